#include "hullwire/core/scene/step/close_bounds.h"

#include <algorithm>
#include <limits>

#include "hullwire/core/shapes/solid_bounds.h"

namespace hullwire {
namespace {

// Past this many, fitting costs more than the pairs that it spares.
constexpr uint32_t kMostFittedVertices = 32;

}  // namespace

void CloseBounds::Cover(size_t slots) {
  balls_.resize(slots);
  slabs_.resize(slots);
}

void CloseBounds::Place(uint32_t slot, const Shape& shape, const Pose& pose, double margin,
                        bool sweeps, double travel) {
  const double reach = shape.summary().reach, grown_by = margin + travel;
  double slack = BoundsSlack(shape, pose.position, grown_by);
  if (!shape.is_convex() && HasTerrain(shape)) slack = std::numeric_limits<double>::infinity();
  balls_[slot] = {pose.position, reach + grown_by + slack};

  // Slabs are compared in floats.
  slack += kRoughSeparation * (reach + grown_by);
  const Polytope* const hull = shape.polytope();
  Slabs& slabs = slabs_[slot];
  if (hull == nullptr || hull->vertex_count > kMostFittedVertices || sweeps) {
    const auto radius = static_cast<float>(reach + grown_by + slack);
    std::ranges::fill(slabs.low, -radius);
    std::ranges::fill(slabs.high, radius);
    return;
  }
  const auto [x, y, z] = ToMatrix(Cast<double>(pose.rotation));
  fits_[fit_count_++] = {hull,
                         &slabs,
                         {Cast<float>(x), Cast<float>(y), Cast<float>(z)},
                         static_cast<float>(margin + slack)};
  if (fit_count_ == kAtOnce) Flush();
}

void CloseBounds::Flush() {
  kernels_.fit_slabs(fits_, fit_count_);
  fit_count_ = 0;
}

void CloseBounds::DropParted(Column<SlotPair>& pairs) const {
  constexpr size_t kRun = 4 * kAtOnce;
  const Ball* const balls = balls_.data();
  const Slabs* const slabs = slabs_.data();
  SlotPair* const all = pairs.data();
  size_t kept = 0;
  for (size_t first = 0; first < pairs.size(); first += kRun) {
    SlotPair close[kRun];
    size_t count = 0;
    for (const SlotPair pair : std::span(all + first, std::min(kRun, pairs.size() - first))) {
      const Ball &a = balls[pair.a], &b = balls[pair.b];
      close[count] = pair;
      count += LengthSquared(b.centre - a.centre) <= (a.radius + b.radius) * (a.radius + b.radius);
    }
    SlabPair tried[kRun];
    for (size_t i = 0; i < count; ++i) {
      const auto [a, b] = close[i];
      tried[i] = {slabs + a, slabs + b, Cast<float>(balls[b].centre - balls[a].centre), 0};
    }
    kernels_.try_slabs(tried, count);
    for (size_t i = 0; i < count; ++i) {
      all[kept] = close[i];
      kept += tried[i].overlaps;
    }
  }
  pairs.resize(kept);
}

}  // namespace hullwire
