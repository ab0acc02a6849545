#pragma once

#include "invocation.h"

namespace hullwire::bench {

void ServePairs(Invocation& invocation);
void ServeSteps(Invocation& invocation);
void ServePile(Invocation& invocation);
void ServeRays(Invocation& invocation);

}  // namespace hullwire::bench
