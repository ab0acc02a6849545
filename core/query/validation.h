// Checks of a query's input. Each error starts with the field's path in the contract.
#pragma once

#include <string_view>

#include "hullwire/core/base/result.h"
#include "hullwire/core/math/transform.h"
#include "hullwire/core/query/collide_query.h"

namespace hullwire {

Status CheckQuery(const CollideQuery& query, const QueryLimits& limits);

Status CheckPose(std::string_view field, const Pose& pose);
Status CheckPoses(std::string_view field, const Poses& poses);
// Its fields' paths start with "bodies".
Status CheckPlacements(const Placements& bodies);

}  // namespace hullwire
