// Bounds along sixteen axes of the world, one per lane. Fitted once for a body, they part most of
// its pairs that a ball or a box does not.
#pragma once

#include <cstddef>

#include "hullwire/core/kernels/hull_slabs.h"
#include "hullwire/core/kernels/stages/support.h"

namespace hullwire::HULLWIRE_ISA {

// The axes of an icosahedron's corners and faces, as three columns. None is longer than 1, and
// every direction is within 23 degrees of one.
inline constexpr float kSlabAxes[3][kSlabs] = {
    {0, 0, 0.5257F, -0.5257F, 0.8506F, 0.8506F, 0.5773F, 0.5773F, 0.5773F, 0.5773F, 0, 0, 0.9341F,
     0.9341F, 0.3568F, -0.3568F},
    {0.5257F, -0.5257F, 0.8506F, 0.8506F, 0, 0, 0.5773F, 0.5773F, -0.5773F, -0.5773F, 0.9341F,
     0.9341F, 0.3568F, -0.3568F, 0, 0},
    {0.8506F, 0.8506F, 0, 0, 0.5257F, -0.5257F, 0.5773F, -0.5773F, 0.5773F, -0.5773F, 0.3568F,
     -0.3568F, 0, 0, 0.9341F, 0.9341F}};

inline Vec3s LoadSlabAxes(uint32_t first) {
  return {Load(kSlabAxes[0] + first), Load(kSlabAxes[1] + first), Load(kSlabAxes[2] + first)};
}

[[gnu::flatten]] inline void FitSlabs(const SlabFit* fits, size_t count) {
  constexpr uint32_t kRegisters = kSlabs / kLanes;
  for (const SlabFit* fit = fits; fit != fits + count; ++fit) {
    const Matrix3<Floats> rotation{Splat(fit->rotation.x), Splat(fit->rotation.y),
                                   Splat(fit->rotation.z)};
    Vec3s in_hull[kRegisters];
    Floats low[kRegisters], high[kRegisters];
    ForEachRegister<kSlabs>([&](uint32_t first) {
      in_hull[first / kLanes] = RotateBack(rotation, LoadSlabAxes(first));
      low[first / kLanes] = kInfinity;
      high[first / kLanes] = -kInfinity;
    });
    const Polytope& hull = *fit->hull;
    // Into the padding, since loops of fewer different lengths are predicted better.
    for (size_t four = 0; four < hull.vertex_count; four += 4) {
#pragma GCC unroll 4
      for (size_t vertex = four; vertex < four + 4; ++vertex) {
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
      Store(fit->slabs->low + first, low[first / kLanes] - fit->margin);
      Store(fit->slabs->high + first, high[first / kLanes] + fit->margin);
    });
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
