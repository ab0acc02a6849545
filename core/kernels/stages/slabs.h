// Bounds along sixteen axes of the world, one per lane. Fitted once for a body, they part most of
// its pairs that a box does not.
#pragma once

#include <cstddef>

#include "hullwire/core/kernels/hull_slabs.h"
#include "hullwire/core/kernels/stages/placement.h"
#include "hullwire/core/kernels/stages/support.h"

namespace hullwire::HULLWIRE_ISA {

// As three columns: x, y and z, and others spread between them. None is longer than 1.
inline constexpr float kSlabAxes[3][kSlabs] = {
    {1, 0, 0, -0.25F, 0.358F, -0.389F, -0.22F, 0.825F, 0.509F, 0.291F, -0.832F, -0.527F, -0.655F,
     0.84F, 0.802F, 0.458F},
    {0, 1, 0, -0.506F, 0.447F, -0.844F, 0.67F, 0.498F, -0.236F, -0.778F, 0.448F, 0.842F, 0.003F,
     0.288F, -0.423F, 0.826F},
    {0, 0, 1, -0.824F, -0.819F, -0.367F, -0.708F, 0.265F, -0.827F, -0.555F, 0.324F, -0.109F,
     -0.755F, -0.458F, 0.419F, -0.327F}};

inline Vec3s LoadSlabAxes(uint32_t first) {
  return {Load(kSlabAxes[0] + first), Load(kSlabAxes[1] + first), Load(kSlabAxes[2] + first)};
}

inline void FitTurned(const SlabFit& fit, const Matrix3<float>& turn) {
  constexpr uint32_t kRegisters = kSlabs / kLanes;
  const Matrix3<Floats> rotation{Splat(turn.x), Splat(turn.y), Splat(turn.z)};
  Vec3s in_hull[kRegisters];
  Floats low[kRegisters], high[kRegisters];
  ForEachRegister<kSlabs>([&](uint32_t first) {
    in_hull[first / kLanes] = RotateBack(rotation, LoadSlabAxes(first));
    low[first / kLanes] = kInfinity;
    high[first / kLanes] = -kInfinity;
  });
  const Polytope& hull = *fit.hull;
  // Into the padding, since loops of fewer different lengths are predicted better.
  for (size_t eight = 0; eight < hull.vertex_count; eight += 8) {
#pragma GCC unroll 8
    for (size_t vertex = eight; vertex < eight + 8; ++vertex) {
      const Vec3s position = Splat(VertexOf(hull, vertex));
      ForEachRegister<kSlabs>([&](uint32_t first) {
        const uint32_t i = first / kLanes;
        const Floats height = Dot(in_hull[i], position);
        low[i] = Min(height, low[i]);
        high[i] = Max(height, high[i]);
      });
    }
  }
  ForEachRegister<kSlabs>([&](uint32_t first) {
    Store(fit.slabs->low + first, low[first / kLanes] - fit.margin);
    Store(fit.slabs->high + first, high[first / kLanes] + fit.margin);
  });
}

[[gnu::flatten]] inline void FitSlabs(const SlabFit* fits, size_t count) {
  for (size_t first = 0; first < count; first += kLanes) {
    const auto fit_of = [&](uint32_t lane) {
      return fits + (first + lane < count ? first + lane : first);
    };
    const auto rotation = Gather<Quaternion>([&](uint32_t lane) {
      const Polytope& hull = *fit_of(lane)->hull;
      for (int axis = 0; axis < 3; ++axis)
        __builtin_prefetch(hull.vertices + axis * hull.vertex_stride);
      return &fit_of(lane)->rotation;
    });
    RigidTransform<float> turns[kLanes];
    Scatter<RigidTransform>({Narrow(ToMatrix(Widen(rotation))), {0, 0, 0}},
                            [&](uint32_t lane) { return turns + lane; });
    for (uint32_t lane = 0; lane < kLanes && first + lane < count; ++lane) {
      FitTurned(fits[first + lane], turns[lane].rotation);
    }
  }
}

[[gnu::flatten]] inline void TrySlabs(SlabPair* pairs, size_t count) {
  for (SlabPair* pair = pairs; pair != pairs + count; ++pair) {
    const Vec3s a_to_b = Splat(pair->a_to_b);
    const Slabs &a = *pair->a, &b = *pair->b;
    Mask parted = Floats(0) > 0;
    ForEachRegister<kSlabs>([&](uint32_t first) {
      const Floats shift = Dot(LoadSlabAxes(first), a_to_b);
      parted = parted | (shift > Load(a.high + first) - Load(b.low + first)) |
               (shift < Load(a.low + first) - Load(b.high + first));
    });
    pair->overlaps = Bits(parted) == 0 ? 1 : 0;
  }
}

}  // namespace hullwire::HULLWIRE_ISA
