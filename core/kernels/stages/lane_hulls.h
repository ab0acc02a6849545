// The support vertices of a group of polytopes, one per lane.
#pragma once

#include <cstdint>

#include "hullwire/core/kernels/stages/support.h"

namespace hullwire::HULLWIRE_ISA {

struct LaneVertex {
  Vec3s position;
  Words index;
};

// Small polytopes are turned into lanes once, and then searched side by side. Larger ones are
// scanned one by one. Both ways give the same vertex.
class LaneHulls {
 public:
  LaneHulls(const Polytope* const* of_pairs, const uint8_t* pairs) {
    for (uint32_t lane = 0; lane < kLanes; ++lane) {
      hulls_[lane] = of_pairs[pairs[lane]];
      most_ = hulls_[lane]->vertex_count > most_ ? hulls_[lane]->vertex_count : most_;
    }
    if (most_ > kWidestLanes) return;
    small_ = Gather<SmallHull>([&](uint32_t lane) { return hulls_[lane]->vertices; });
  }

  // Lowest along `direction`. Only the lanes in `wanted` need be right.
  LaneVertex LowestAlong(const Vec3s& direction, uint32_t wanted) {
    return most_ > kWidestLanes ? ScanEach(direction, wanted) : SearchAll(direction);
  }

 private:
  // Polytope::vertices, where the stride is the least.
  template <class T>
  struct SmallHull {
    T x[kWidestLanes], y[kWidestLanes], z[kWidestLanes];
  };

  LaneVertex SearchAll(const Vec3s& direction) const {
    LaneVertex lowest{{small_.x[0], small_.y[0], small_.z[0]}, SplatWord(0)};
    Floats least = Dot(direction, lowest.position);
    for (uint32_t i = 1; i < most_; ++i) {
      const Vec3s vertex{small_.x[i], small_.y[i], small_.z[i]};
      const Floats height = Dot(direction, vertex);
      const Mask lower = height < least;
      lowest = {Select(lower, vertex, lowest.position), Select(lower, SplatWord(i), lowest.index)};
      least = Min(height, least);
    }
    return lowest;
  }

  LaneVertex ScanEach(const Vec3s& direction, uint32_t wanted) {
    alignas(64) float directions[3 * kLanes];
    for (int axis = 0; axis < 3; ++axis) Store(directions + axis * kLanes, direction[axis]);
    ForEachBit(wanted, [&](uint32_t lane) {
      const Polytope& hull = *hulls_[lane];
      indices_[lane] = LowestVertex(hull, ReadColumns(directions, kLanes, lane)).index;
      for (size_t axis = 0; axis < 3; ++axis) {
        positions_[axis * kLanes + lane] =
            hull.vertices[axis * hull.vertex_stride + indices_[lane]];
      }
    });
    return {LoadColumns(positions_, kLanes, 0), Load(indices_)};
  }

  const Polytope* hulls_[kLanes];
  uint32_t most_ = 0;
  SmallHull<Floats> small_;
  alignas(64) float positions_[3 * kLanes] = {};
  alignas(64) uint32_t indices_[kLanes] = {};
};

}  // namespace hullwire::HULLWIRE_ISA
