#include "hullwire/core/query/ray/surface_ray.h"

#include <algorithm>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/ray/tree_ray.h"
#include "hullwire/core/query/ray/triangle_ray.h"

namespace hullwire {
namespace {

constexpr uint64_t kWorkPerTriangle = 10;
constexpr uint64_t kWorkPerCrossing = 60;

// The ranks of crossings. On an outline, where a ray does both at once, it enters.
constexpr uint32_t kEnters = 0;
constexpr uint32_t kLeavesSolid = 1;

Vec3d NormalFacing(const Ray& ray, const Triangle& triangle) {
  const auto corner = [&](int index) { return Cast<double>(triangle.corners[index]); };
  const Vec3d normal = Cross(corner(1) - corner(0), corner(2) - corner(0));
  // Rounding can open a triangle of no area, and then its neighbours leave it the ray.
  if (LengthSquared(normal) == 0) return ray.Backwards();
  return Normalized(Dot(normal, ray.displacement) > 0 ? Vec3d{0, 0, 0} - normal : normal);
}

// Calls visit(hit) for each triangle that is crossed by `limit`, which it may lower.
template <class Visit>
void ForEachCrossing(const Shape& shape, const Ray& ray, const double& limit, RayEffort& effort,
                     Visit visit) {
  const Surface& surface = *shape.surface();
  const ShapeSummary& summary = shape.summary();
  // So that a ray from the surface of a solid hits it, on whichever side rounding puts its origin.
  const ShearedRay sheared(ray, kCoplanar * summary.reach);
  ForEachLeafAlong(surface.tree(), summary.reach, ray, limit, effort, [&](uint32_t leaf) {
    Triangle triangles[kMaxLeafTriangles];
    const size_t count = surface.ReadLeaf(leaf, triangles);
    effort.work += kWorkPerTriangle * count;
    for (const Triangle& triangle : std::span(triangles, count)) {
      const std::optional<ShearedRay::Crossing> crossing = sheared.Through(triangle);
      if (!crossing || !(crossing->fraction >= 0 && crossing->fraction <= limit)) continue;
      effort.work += kWorkPerCrossing;
      visit(RayHit{crossing->fraction, NormalFacing(ray, triangle), triangle.part,
                   summary.solid && crossing->from_behind ? kLeavesSolid : kEnters});
    }
  });
}

}  // namespace

std::optional<RayHit> NearestOnSurface(const Shape& shape, const Ray& ray, double limit,
                                       RayEffort& effort) {
  if (shape.surface()->Encloses(ray.origin, effort.work)) return RayHit{};
  std::optional<RayHit> nearest;
  ForEachCrossing(shape, ray, limit, effort, [&](const RayHit& hit) {
    if (nearest && !ComesBefore(hit, *nearest)) return;
    nearest = hit;
    limit = hit.fraction;
  });
  return nearest;
}

void AppendAllOnSurface(const Shape& shape, const Ray& ray, double limit, RayEffort& effort,
                        Column<RayHit>& hits) {
  const size_t first = hits.size();
  if (shape.surface()->Encloses(ray.origin, effort.work)) hits.push_back({});
  ForEachCrossing(shape, ray, limit, effort, [&](const RayHit& hit) { hits.push_back(hit); });
  if (hits.size() == first) return;

  RayHit* const begin = hits.begin() + first;
  std::sort(begin, hits.end(), ComesBefore);
  // The nearest stays even if it is the back of a solid's skin, met through a hole or under a rim.
  RayHit* const entries =
      std::remove_if(begin + 1, hits.end(), [](const RayHit& hit) { return hit.rank != kEnters; });
  const RayHit* const end = std::unique(
      begin, entries, [](const RayHit& a, const RayHit& b) { return a.fraction == b.fraction; });
  hits.resize(end - hits.begin());
}

}  // namespace hullwire
