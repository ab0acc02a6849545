// The first stage, one pair per lane: puts B in A's frame, and settles what two balls can.
#pragma once

#include "hullwire/core/kernels/scratch.h"
#include "hullwire/core/kernels/stages/pair_list.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire::HULLWIRE_ISA {

inline Quaternion<Doubles> Widen(const Quaternion<Floats>& q) {
  return {Widen(q.x), Widen(q.y), Widen(q.z), Widen(q.w)};
}

inline Vec3s Narrow(const Vector3<Doubles>& v) { return {Narrow(v.x), Narrow(v.y), Narrow(v.z)}; }

inline Matrix3<Floats> Narrow(const Matrix3<Doubles>& m) {
  return {Narrow(m.x), Narrow(m.y), Narrow(m.z)};
}

// Half of the contract's bound, which grows with a gap.
inline Floats ToleranceAt(Floats distance, const PairReport<Floats>& report) {
  return report.tolerance + DistanceBound<Floats>(0, 0, Max(distance, 0)) * 0.5F;
}

// Sorts the pairs that remain open into `boxes` and `hulls`.
[[gnu::flatten]] inline void PlacePairs(PairBlock& block, KernelScratch& scratch, PairList& boxes,
                                        PairList& hulls) {
  PairList all;
  for (uint32_t pair = 0; pair < block.count; ++pair) all.Add(pair);
  all.ForEachGroup([&](const uint8_t* pairs, uint32_t filled) {
    // In doubles, so that each entry of the result is right to its last float bit, however small.
    const auto turn_a =
        Widen(Gather<Quaternion>([&](uint32_t lane) { return block.rotation_a[pairs[lane]]; }));
    const auto turn_b =
        Widen(Gather<Quaternion>([&](uint32_t lane) { return block.rotation_b[pairs[lane]]; }));
    const auto [a_to_b, margin] = GatherPairs(block.offsets, pairs);
    const Matrix3<Doubles> a_to_world = ToMatrix(turn_a);
    const Matrix3<Doubles> b_to_a = ToMatrix(Conjugate(turn_a) * turn_b);
    const Vector3<Doubles> b_origin_in_a =
        RotateBack(a_to_world, {Widen(a_to_b.x), Widen(a_to_b.y), Widen(a_to_b.z)});
    const RigidTransform<Floats> b_in_a{Narrow(b_to_a), Narrow(b_origin_in_a)};

    const auto a = Gather<Balls>([&](uint32_t lane) { return &block.a[pairs[lane]]->balls; });
    const auto b = Gather<Balls>([&](uint32_t lane) { return &block.b[pairs[lane]]->balls; });
    const Floats scale = a.reach + b.reach;
    const Floats tolerance = DistanceBound<Floats>(a.reach, b.reach, 0) * 0.5F;
    ScatterPairs<PairPlacement>({b_in_a, Narrow(-RotateBack(b_to_a, b_origin_in_a)), scale},
                                scratch.placements, pairs);
    const Vec3s between = Apply(b_in_a, b.centre) - a.centre;
    const Floats length = Sqrt(LengthSquared(between));
    ScatterPairs<PairReport>({Narrow(a_to_world), margin, tolerance, scale + length},
                             scratch.reports, pairs);
    const Floats noise = (scale + length) * kSureSeparation;
    const Vec3s axis = between * Select(length > noise, Floats(1) / Max(length, noise), 0);
    ScatterPairs<CentreAxis>(
        {axis, Dot(axis, b_in_a.translation), RotateBack(b_in_a.rotation, axis), margin + noise},
        scratch.centre_axes, pairs);

    const uint32_t misses = Bits(length - (a.outer_radius + b.outer_radius) > margin + noise);
    const uint32_t hits = block.detail == BlockDetail::kFlags
                              ? Bits(length - (a.inner_radius + b.inner_radius) < margin - noise)
                              : 0;
    for (uint32_t lane = 0; lane < filled; ++lane) {
      const uint32_t pair = pairs[lane];
      const bool open = !HasBit(misses | hits, lane);
      const bool both_boxes = block.a[pair]->is_box & block.b[pair]->is_box;
      block.outcomes[pair] = HasBit(hits, lane) ? PairOutcome::kHit : PairOutcome::kMiss;
      boxes.AddIf(open & both_boxes, pair);
      hulls.AddIf(open & !both_boxes, pair);
    }
  });
}

}  // namespace hullwire::HULLWIRE_ISA
