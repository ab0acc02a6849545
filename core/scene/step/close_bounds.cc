#include "hullwire/core/scene/step/close_bounds.h"

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

#include "hullwire/core/shapes/solid_bounds.h"

namespace hullwire {
namespace {

// Past this many, fitting costs more than the pairs that it spares.
constexpr uint32_t kMostFittedVertices = 32;

}  // namespace

void CloseBounds::SetBox(uint32_t slot, const WorldBounds& box) {
  boxes_.Set(slot, box, bodies_.traits(slot).type == BodyType::kStatic);
}

void CloseBounds::Place(uint32_t slot, double margin, const Pose* start) {
  const Shape& shape = bodies_.shape(slot);
  const Pose pose = bodies_.pose(slot);
  const double reach = shape.summary().reach;
  const double grown_by =
      start != nullptr ? margin + Length(pose.position - start->position) : margin;
  // Slabs are compared in floats.
  const double slack =
      BoundsSlack(shape, pose.position, grown_by) + kRoughSeparation * (reach + grown_by);
  Slabs& slabs = slabs_[slot];
  const Polytope* const hull = shape.polytope();
  if (hull != nullptr && hull->vertex_count <= kMostFittedVertices && start == nullptr) {
    fits_[fit_count_++] = {hull, &slabs, pose.rotation, static_cast<float>(margin + slack)};
    if (fit_count_ == kAtOnce) Flush();
    return;
  }
  const float radius = !shape.is_convex() && HasTerrain(shape)
                           ? std::numeric_limits<float>::infinity()
                           : static_cast<float>(reach + grown_by + slack);
  std::ranges::fill(slabs.low, -radius);
  std::ranges::fill(slabs.high, radius);
  SetBox(slot, start != nullptr ? SolidBounds(shape, *start, pose, margin)
                                : SolidBounds(shape, pose, margin));
}

void CloseBounds::Flush() {
  const size_t count = std::exchange(fit_count_, 0);
  kernels_.fit_slabs(fits_, count);
  for (const SlabFit& fit : std::span(fits_, count)) {
    const auto slot = static_cast<uint32_t>(fit.slabs - slabs_.data());
    const auto& [low, high] = *fit.slabs;
    const Vec3d position = bodies_.position(slot);
    SetBox(slot,
           {position + Vec3d{low[0], low[1], low[2]}, position + Vec3d{high[0], high[1], high[2]}});
  }
}

void CloseBounds::DropParted(Column<SlotPair>& pairs) const {
  constexpr size_t kRun = 2 * kAtOnce;
  const Slabs* const slabs = slabs_.data();
  SlotPair* const all = pairs.data();
  size_t kept = 0;
  for (size_t first = 0; first < pairs.size(); first += kRun) {
    const size_t count = std::min(kRun, pairs.size() - first);
    SlabPair tried[kRun];
    for (size_t i = 0; i < count; ++i) {
      const auto [a, b] = all[first + i];
      tried[i] = {slabs + a, slabs + b, Cast<float>(bodies_.position(b) - bodies_.position(a)), 0};
    }
    kernels_.try_slabs(tried, count);
    for (size_t i = 0; i < count; ++i) {
      all[kept] = all[first + i];
      kept += tried[i].overlaps;
    }
  }
  pairs.resize(kept);
}

}  // namespace hullwire
