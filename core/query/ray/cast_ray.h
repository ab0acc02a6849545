// Rays against one shape of any kind, in its frame.
//
// Shapes are closed: a ray that touches one hits it, but for a point, which no ray hits, and a
// triangle in whose plane it runs. A ray that starts in a solid or on a surface hits at the
// fraction 0, with the normal against its direction. A ray of no length hits what holds its origin,
// and has a normal of zeros. Once the effort's allowance is spent, the answers mean nothing.
#pragma once

#include <optional>

#include "hullwire/core/base/column.h"
#include "hullwire/core/query/ray/ray.h"
#include "hullwire/core/shapes/shape.h"

namespace hullwire {

// The first of all hits, if it is at most at the fraction `limit`, which is from 0 to 1.
std::optional<RayHit> NearestHit(const Shape& shape, const Ray& ray, double limit,
                                 RayEffort& effort);

// Appends, nearest first, each place where the ray enters a solid or a compound's child, or crosses
// a mesh that has no inside. Triangles that share the place make one hit.
void AppendAllHits(const Shape& shape, const Ray& ray, RayEffort& effort, Column<RayHit>& hits);

}  // namespace hullwire
