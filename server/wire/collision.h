// CollisionService's messages, to and from core's types.
#pragma once

#include <span>

#include "absl/status/status.h"
#include "hullwire/core/query/collide_query.h"
#include "hullwire/core/query/explain.h"
#include "hullwire/v1/collision.pb.h"

namespace hullwire::server {

// Borrows both arguments. `shapes` is what `request.bodies.shapes` stands for.
CollideQuery ToQuery(const v1::CollideRequest& request, std::span<const Shape* const> shapes);

// A stream's answer to a request that failed, and may not even parse.
v1::CollideResponse ToRefusal(absl::string_view request_bytes, const absl::Status& failure);

void Fill(const Explanation& explanation, v1::ExplainResponse& response);

}  // namespace hullwire::server
