#include "hullwire/core/query/ray/hull_ray.h"

#include "hullwire/core/query/sweep/straight_sweep.h"

namespace hullwire {
namespace {

// Sweeps a point against the vertices, which hold for a hull of any thinness.
std::optional<RayHit> SweepPoint(const Shape& hull, const Ray& ray, double start, double end,
                                 uint64_t& work) {
  const Shape point(ShapeKind::kPoint, {}, Convex{.kind = CoreKind::kPoint});
  const PoseChange at_rest{}, chord{{ray.At(start)}, {ray.At(end)}};
  const PairMotion motion(hull, at_rest, point, chord);
  const std::optional<Impact> impact =
      CastStraight({MovingPart::Whole(hull), MovingPart::Whole(point), motion}, 0, {0, 1}, work);
  if (!impact) return std::nullopt;
  return RayHit{start + impact->fraction * (end - start),
                impact->fraction > 0 ? impact->normal : ray.Backwards()};
}

}  // namespace

std::optional<RayHit> EnterHull(const Shape& hull, const Ray& ray, double limit,
                                RayEffort& effort) {
  const auto [start, end, exists] = StretchInBall(hull, ray, limit);
  if (!exists) return std::nullopt;
  std::optional<RayHit> hit;
  if (IsClipped(hull)) {
    effort.work += hull.polytope()->face_count;
    HullRay clipped = ToHullRay(hull, ray, start);
    effort.kernels.clip_rays(&clipped, 1);
    hit = ToHit(clipped, ray, start);
  } else {
    hit = SweepPoint(hull, ray, start, Min(end, 1), effort.work);
  }
  return hit && hit->fraction <= limit ? hit : std::nullopt;
}

}  // namespace hullwire
