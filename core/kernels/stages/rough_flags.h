// The first stage for flags, one pair per lane. Placing B in floats alone is half the work, and
// enough for all but the pairs within kRoughSeparation of their margin.
#pragma once

#include <cstdint>

#include "hullwire/core/kernels/scratch.h"
#include "hullwire/core/kernels/stages/pair_list.h"
#include "hullwire/core/kernels/stages/support.h"
#include "hullwire/core/kernels/stages/trial_axes.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire::HULLWIRE_ISA {

// Within these, no product of two quaternions' terms leaves the range of floats.
inline Mask HasUsualLength(const Quaternion<Floats>& q) {
  const Floats squared = (q.x * q.x + q.y * q.y) + (q.z * q.z + q.w * q.w);
  return (squared > 1e-6F) & (squared < 1e6F);
}

// The greatest of two boxes' fifteen gaps. Those of edge axes are not scaled to unit length, which
// only brings them nearer to zero.
inline Floats RoughBoxGap(const Vec3s& half_a, const Vec3s& half_b,
                          const RigidTransform<Floats>& b_in_a) {
  const Matrix3<Floats>& turn = b_in_a.rotation;
  const Vec3s& offset = b_in_a.translation;
  const Matrix3<Floats> shadow{Abs(turn.x), Abs(turn.y), Abs(turn.z)};
  const Vec3s on_a = Abs(offset) - (half_a + Rotate(shadow, half_b));
  const Vec3s on_b = Abs(RotateBack(turn, offset)) - (half_b + RotateBack(shadow, half_a));
  Floats greatest = Max(Max(Max(on_a.x, on_a.y), on_a.z), Max(Max(on_b.x, on_b.y), on_b.z));
#pragma GCC unroll 3
  for (int i = 0; i < 3; ++i) {
#pragma GCC unroll 3
    for (int j = 0; j < 3; ++j) {
      const int i1 = (i + 1) % 3, i2 = (i + 2) % 3, j1 = (j + 1) % 3, j2 = (j + 2) % 3;
      const Floats gap = Abs(offset[i2] * turn[j][i1] - offset[i1] * turn[j][i2]) -
                         (half_a[i1] * shadow[j][i2] + half_a[i2] * shadow[j][i1]) -
                         (half_b[j1] * shadow[j2][i] + half_b[j2] * shadow[j1][i]);
      // Parallel edges add nothing to the faces.
      const Mask parallel = shadow[j][i1] + shadow[j][i2] < kRoughSeparation / 8;
      greatest = Select(parallel, greatest, Max(gap, greatest));
    }
  }
  return greatest;
}

// Settles boxes, and what two balls can. Returns the hulls that remain, with their centre axes.
[[gnu::flatten, gnu::noinline]] inline PairList PlaceRoughly(PairList& pairs, PairBlock& block,
                                                             KernelScratch& scratch,
                                                             PairList& doubtful) {
  PairList hulls;
  pairs.ForEachGroup([&](const PairIndex* group, uint32_t filled) {
    const auto turn_a =
        Gather<Quaternion>([&](uint32_t lane) { return block.rotation_a[group[lane]]; });
    const auto turn_b =
        Gather<Quaternion>([&](uint32_t lane) { return block.rotation_b[group[lane]]; });
    const auto [a_to_b, margin] = GatherPairs(block.offsets, group);
    const RigidTransform<Floats> b_in_a{ToMatrix(Conjugate(turn_a) * turn_b),
                                        RotateBack(ToMatrix(turn_a), a_to_b)};
    const auto a = Gather<Balls>([&](uint32_t lane) { return &block.a[group[lane]]->balls; });
    const auto b = Gather<Balls>([&](uint32_t lane) { return &block.b[group[lane]]->balls; });
    const Vec3s between = Apply(b_in_a, b.centre) - a.centre;
    const Floats length = Sqrt(LengthSquared(between)), span = a.reach + b.reach + length;
    const Floats noise = span * kRoughSeparation, inner_radius = a.inner_radius + b.inner_radius;

    uint32_t misses = Bits(length - (a.outer_radius + b.outer_radius) > margin + noise);
    uint32_t hits = Bits(length - inner_radius < margin - noise);
    const uint32_t boxes = Bits(a.is_box * b.is_box > 0);
    if (boxes != 0) {
      const Floats gap = RoughBoxGap(
          Gather<BoxSize>([&](uint32_t lane) { return &block.a[group[lane]]->box; }).half_extents,
          Gather<BoxSize>([&](uint32_t lane) { return &block.b[group[lane]]->box; }).half_extents,
          b_in_a);
      misses |= boxes & Bits(gap > margin + noise);
      hits |= boxes & Bits(gap < -noise);
    }
    const uint32_t usual = Bits(HasUsualLength(turn_a) & HasUsualLength(turn_b));
    const uint32_t open = ~(misses | hits);
    SetOutcomes(group, hits, PairOutcome::kHit, PairOutcome::kMiss, block);
    doubtful.AddRareLanes(group, filled, ~usual | (open & boxes));
    if ((usual & open & ~boxes) == 0) return;

    hulls.AddLanes(group, filled, usual & open & ~boxes);
    Scatter<RigidTransform>(b_in_a,
                            [&](uint32_t lane) { return &scratch.placements[group[lane]].b_in_a; });
    const Vec3s axis = between * Select(length > noise, Floats(1) / Max(length, noise), 0);
    ScatterPairs(ToTrialAxis(axis, b_in_a, margin + noise), scratch.trial_axes, group);
    const Floats to_units = Floats(1) / span;
    ScatterPairs<InnerBall>(
        {between * to_units, inner_radius * to_units, to_units, margin * to_units, {0, 0}},
        scratch.inner_balls, group);
  });
  return hulls;
}

}  // namespace hullwire::HULLWIRE_ISA
