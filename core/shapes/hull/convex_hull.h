#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "hullwire/core/base/result.h"
#include "hullwire/core/math/vector.h"
#include "hullwire/core/shapes/cook_meter.h"
#include "hullwire/core/shapes/polyhedron.h"

namespace hullwire {

// The distance from the origin to the farthest point.
double Reach(std::span<const Vec3> points);

// The hull of one or more finite points, as docs/hulls.md describes it. A hull of more than
// `vertex_limit` vertices is refused, unless `max_vertices` is not 0 and so allows simplifying it.
Result<PolyhedronFaces> ConvexHull(std::vector<Vec3> points, size_t max_vertices,
                                   size_t vertex_limit, CookMeter& meter);

}  // namespace hullwire
