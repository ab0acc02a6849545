#pragma once

#include "hullwire/core/query/collider.h"
#include "invocation.h"

namespace hullwire::bench {

void ServePairs(Invocation& invocation, Collider& collider);
void ServeCooking(Invocation& invocation, Collider& collider);
void ServeSteps(Invocation& invocation, Collider& collider);
void ServePile(Invocation& invocation, Collider& collider);
void ServeRays(Invocation& invocation, Collider& collider);
void ServeSelfCollision(Invocation& invocation, Collider& collider);

}  // namespace hullwire::bench
