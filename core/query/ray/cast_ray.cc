#include "hullwire/core/query/ray/cast_ray.h"

#include <algorithm>

#include "hullwire/core/query/ray/convex_ray.h"
#include "hullwire/core/query/ray/surface_ray.h"
#include "hullwire/core/query/ray/tree_ray.h"
#include "hullwire/core/shapes/compound/compound.h"

namespace hullwire {
namespace {

constexpr uint64_t kWorkPerLeaf = 20;

// A ray of no length is the start of one that lies in no likely plane.
Ray StandInFor(const Ray& ray) { return {ray.origin, {0.48, 0.6, 0.64}, 1, 1}; }

// Calls visit(index, leaf) for each leaf of a compound that the ray may hit by `limit`.
template <class Visit>
void ForEachChildAlong(const Shape& shape, const Ray& ray, const double& limit, RayEffort& effort,
                       Visit visit) {
  const Compound& compound = *shape.compound();
  // What is below a height field is outside the tree's bounds.
  for (const uint32_t index : compound.height_field_leaves()) {
    if (effort.Spend(kWorkPerLeaf)) return;
    visit(index, compound.leaves()[index]);
  }
  ForEachLeafAlong(compound.tree(), shape.summary().reach, ray, limit, effort, [&](uint32_t child) {
    const uint32_t index = child & ~kLeafBit;
    const CompoundLeaf& leaf = compound.leaves()[index];
    effort.work += kWorkPerLeaf;
    if (leaf.shape->kind() != ShapeKind::kHeightField) visit(index, leaf);
  });
}

// Leaves are in the order of their parts, so ties go to the lowest part.
RayHit InCompound(const RayHit& hit, uint32_t index, const CompoundLeaf& leaf) {
  return {hit.fraction, Rotate(leaf.in_compound.rotation, hit.normal), leaf.part, index};
}

std::optional<RayHit> Nearest(const Shape& shape, const Ray& ray, double limit, RayEffort& effort) {
  if (shape.is_convex()) return EnterConvex(shape, ray, limit, effort);
  if (shape.surface() != nullptr) return NearestOnSurface(shape, ray, limit, effort);

  std::optional<RayHit> nearest;
  ForEachChildAlong(shape, ray, limit, effort, [&](uint32_t index, const CompoundLeaf& leaf) {
    const auto in_leaf = Nearest(*leaf.shape, ray.InFrame(leaf.in_compound), limit, effort);
    if (!in_leaf) return;
    const RayHit hit = InCompound(*in_leaf, index, leaf);
    if (nearest && !ComesBefore(hit, *nearest)) return;
    nearest = hit;
    limit = hit.fraction;
  });
  return nearest;
}

void AppendAll(const Shape& shape, const Ray& ray, double limit, RayEffort& effort,
               Column<RayHit>& hits) {
  if (shape.is_convex()) {
    if (const auto hit = EnterConvex(shape, ray, limit, effort)) hits.push_back(*hit);
    return;
  }
  if (shape.surface() != nullptr) {
    AppendAllOnSurface(shape, ray, limit, effort, hits);
    return;
  }

  const size_t first = hits.size();
  ForEachChildAlong(shape, ray, limit, effort, [&](uint32_t index, const CompoundLeaf& leaf) {
    size_t next = hits.size();
    AppendAll(*leaf.shape, ray.InFrame(leaf.in_compound), limit, effort, hits);
    for (; next < hits.size(); ++next) hits[next] = InCompound(hits[next], index, leaf);
  });
  std::sort(hits.begin() + first, hits.end(), ComesBefore);
  const RayHit* const end =
      std::unique(hits.begin() + first, hits.end(), [](const RayHit& a, const RayHit& b) {
        return a.fraction == b.fraction && a.part == b.part;
      });
  hits.resize(end - hits.begin());
}

}  // namespace

std::optional<RayHit> NearestHit(const Shape& shape, const Ray& ray, double limit,
                                 RayEffort& effort) {
  std::optional<RayHit> hit = ray.length > 0 ? Nearest(shape, ray, limit, effort)
                                             : Nearest(shape, StandInFor(ray), 0, effort);
  if (hit && hit->fraction == 0) hit->normal = ray.Backwards();
  return hit;
}

void AppendAllHits(const Shape& shape, const Ray& ray, RayEffort& effort, Column<RayHit>& hits) {
  size_t next = hits.size();
  if (ray.length > 0) {
    AppendAll(shape, ray, 1, effort, hits);
  } else {
    AppendAll(shape, StandInFor(ray), 0, effort, hits);
  }
  for (; next < hits.size() && hits[next].fraction == 0; ++next) {
    hits[next].normal = ray.Backwards();
  }
}

}  // namespace hullwire
