#pragma once

#include <cstdint>
#include <optional>

#include "hullwire/core/kernels/hull_ray.h"
#include "hullwire/core/math/select.h"
#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/ray/ray.h"
#include "hullwire/core/shapes/shape.h"

namespace hullwire {

// As EnterConvex. What follows are its steps, for a caller that takes them for many rays at once.
std::optional<RayHit> EnterHull(const Shape& hull, const Ray& ray, double limit, RayEffort& effort);

// Whether it is a hull whose planes say where a ray enters it.
inline bool IsClipped(const Shape& shape) {
  // Past this many, a search among the vertices is quicker than a look at every plane.
  constexpr uint32_t kMaxFaces = 512;
  // Planes that are a little out move a corner by up to the outer radius over the inner times as
  // much. Up to this ratio, that stays within the contract's bound on points.
  constexpr float kMaxSlimness = 16;
  const Polytope* const hull = shape.polytope();
  return shape.kind() == ShapeKind::kHull && hull != nullptr && hull->face_count <= kMaxFaces &&
         hull->balls.inner_radius * kMaxSlimness >= hull->balls.outer_radius;
}

// The fractions between which a ray is level with a hull's ball. A search starts there, so a far
// origin costs it nothing.
struct BallStretch {
  double start;
  double end;
  // Whether the ray meets the ball by its limit.
  bool exists;
};

inline BallStretch StretchInBall(const Shape& hull, const Ray& ray, double limit) {
  const Polytope* const polytope = hull.polytope();
  const double reach = hull.summary().reach;
  const Vec3d centre = polytope != nullptr ? Cast<double>(polytope->balls.centre) : Vec3d{0, 0, 0};
  const double radius = (polytope != nullptr ? polytope->balls.outer_radius : reach) +
                        DistanceBound(reach, reach, 0.0);
  const Vec3d to_centre = centre - ray.origin, direction = ray.displacement * ray.per_length;
  const double middle = Dot(to_centre, direction);
  const double start = NotBelowZero((middle - radius) * ray.per_length);
  const double end = (middle + radius) * ray.per_length;
  const bool is_beside = LengthSquared(to_centre - direction * middle) > radius * radius;
  return {start, end, static_cast<bool>((start <= Min(end, limit)) & !is_beside)};
}

inline HullRay ToHullRay(const Shape& hull, const Ray& ray, double start) {
  return {hull.polytope(), Cast<float>(ray.At(start)),
          Cast<float>(ray.displacement * ray.per_length), 0, 0};
}

// Infinite for a miss.
inline double FractionOf(const HullRay& clipped, const Ray& ray, double start) {
  return start + clipped.way * ray.per_length;
}

inline RayHit ToHit(const HullRay& clipped, const Ray& ray, double start) {
  const float* const plane = clipped.hull->planes + clipped.face;
  const size_t stride = clipped.hull->face_stride;
  return {FractionOf(clipped, ray, start), {plane[0], plane[stride], plane[2 * stride]}};
}

}  // namespace hullwire
