// One pair per lane: puts B in A's frame, and settles what two balls can.
#pragma once

#include "hullwire/core/kernels/scratch.h"
#include "hullwire/core/kernels/stages/pair_list.h"
#include "hullwire/core/kernels/stages/trial_axes.h"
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
[[gnu::flatten, gnu::noinline]] inline void PlacePairs(PairList& all, PairBlock& block,
                                                       KernelScratch& scratch, PairList& boxes,
                                                       PairList& hulls) {
  all.ForEachGroup([&](const PairIndex* pairs, uint32_t filled) {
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
    const Vec3s a_origin_in_b = Narrow(-RotateBack(b_to_a, b_origin_in_a));
    ScatterPairs<PairPlacement>({b_in_a, a_origin_in_b, scale}, scratch.placements, pairs);
    const Vec3s between = Apply(b_in_a, b.centre) - a.centre;
    const Floats length = Sqrt(LengthSquared(between));
    ScatterPairs<PairReport>({Narrow(a_to_world), margin, tolerance, scale + length},
                             scratch.reports, pairs);
    const Floats noise = (scale + length) * kSureSeparation;
    const Vec3s axis = between * Select(length > noise, Floats(1) / Max(length, noise), 0);
    ScatterPairs(ToTrialAxis(axis, b_in_a, margin + noise), scratch.trial_axes, pairs);

    const uint32_t open = ~Bits(length - (a.outer_radius + b.outer_radius) > margin + noise);
    const uint32_t both_boxes = Bits(a.is_box * b.is_box > 0);
    SetOutcomes(pairs, 0, PairOutcome::kHit, PairOutcome::kMiss, block);
    if (both_boxes != 0) boxes.AddLanes(pairs, filled, open & both_boxes);
    if (both_boxes == (1U << kLanes) - 1) return;
    hulls.AddLanes(pairs, filled, open & ~both_boxes);
    ScatterPairs<RigidTransform>({Transposed(b_in_a.rotation), a_origin_in_b}, scratch.a_in_b,
                                 pairs);
  });
}

}  // namespace hullwire::HULLWIRE_ISA
