// Checks of a scene query's input. Each error starts with the field's path within the query.
#pragma once

#include <cstddef>
#include <string_view>

#include "hullwire/core/base/result.h"
#include "hullwire/core/scene/queries/queries.h"

namespace hullwire {

// `item` is what there are `count` of, such as "ray".
Status CheckView(const View& view, size_t count, std::string_view item);
Status CheckRays(const Rays& rays, const QueryLimits& limits);
Status CheckSlides(const Slides& slides, const QueryLimits& limits);
Status CheckProbes(const Probes& probes, const QueryLimits& limits);

}  // namespace hullwire
