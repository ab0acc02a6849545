// The distance between polytopes that are apart, by GJK with one pair per lane. After each step the
// pairs that go on are packed into full groups again. An answer counts only if the gap along its
// normal, a lower bound, meets the distance between its two points.
#pragma once

#include <bit>
#include <cstdint>

#include "hullwire/core/kernels/scratch.h"
#include "hullwire/core/kernels/stages/lane_simplex.h"
#include "hullwire/core/kernels/stages/pair_list.h"
#include "hullwire/core/kernels/stages/placement.h"
#include "hullwire/core/kernels/stages/trial_axes.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire::HULLWIRE_ISA {

// Twice what large hulls need; only rounding can lead a search in circles.
inline constexpr int kMaxGapSteps = 32;

// From a near pair's first two vertices the way to the origin is mostly sideways, and overshoots.
// So where it turns far from the centre axis, it leans back.
inline Vec3s LeanBack(const Vec3s& normal, const Vec3s& centre_axis, Floats& leans) {
  const Mask overshoots = Dot(normal, centre_axis) < 0.95F;
  leans = Where(overshoots, 1);
  return Select(overshoots, ToUnit(normal + centre_axis * 2), normal);
}

// Adds the last trial's support points to simplices that have at most kPoints, and makes the next
// trial axes. Returns the pairs that need them.
template <int kPoints>
[[gnu::flatten, gnu::noinline]] PairList GrowSimplices(PairList& pairs, PairBlock& block,
                                                       KernelScratch& scratch, PairList& unsure) {
  PairList open;
  pairs.ForEachGroup([&](const PairIndex* group, uint32_t filled) {
    const RigidTransform<Floats> b_in_a = GatherPairs(scratch.placements, group).b_in_a;
    const TrialResult<Floats> trial =
        GatherPairs(kPoints == 0 ? scratch.centre_results : scratch.trial_results, group);
    GapSearch<Floats> search;
    if (kPoints == 0) {
      const PairReport<Floats> report = GatherPairs(scratch.reports, group);
      search.to_units = Floats(1) / report.span;
      search.sure_miss = report.margin + report.span * kSureSeparation;
      search.sure_hit = block.detail == BlockDetail::kFlags
                            ? report.margin * search.to_units - kSureSeparation
                            : 0;
    } else {
      search = GatherPairs(scratch.gap_searches, group);
    }
    const LanePoint lowest{(Apply(b_in_a, trial.on_b) - trial.on_a) * search.to_units, trial.on_a,
                           trial.vertices};
    const SimplexStep next = kPoints == 0   ? StartAt(lowest)
                             : kPoints == 1 ? JoinTwo(search.simplex.points[0], lowest)
                                            : AddTip(search.simplex, lowest);
    search.simplex = next.simplex;
    search.distance = Sqrt(LengthSquared(Blend(search.simplex, &LanePoint::position)));
    search.leans = 0;
    Vec3s normal = ToUnit(next.direction);
    if (kPoints == 0) {
      normal = LeanBack(normal, -GatherPairs(scratch.trial_axes, group).back_in_a, search.leans);
    }
    ScatterPairs(search, scratch.gap_searches, group);
    ScatterPairs(ToTrialAxis(normal, b_in_a, search.sure_miss), scratch.trial_axes, group);

    const uint32_t hits = Bits(search.distance < search.sure_hit);
    const uint32_t going = Bits((search.distance > kSureSeparation) & !next.encloses_origin &
                                (LengthSquared(next.direction) > kLeastSquare));
    if (block.detail == BlockDetail::kFlags) {
      SetOutcomes(group, hits, PairOutcome::kHit, PairOutcome::kMiss, block);
    }
    open.AddLanes(group, filled, going & ~hits);
    unsure.AddRareLanes(group, filled, ~going & ~hits);
  });
  return open;
}

// Moves the pairs whose last trial found nothing nearer to `converged`, and returns the others.
inline PairList DropConverged(const PairList& pairs, const KernelScratch& scratch,
                              PairList& converged) {
  PairList open;
  for (const uint32_t pair : pairs) {
    const GapSearch<float>& search = scratch.gap_searches[pair];
    const TrialResult<float>& trial = scratch.trial_results[pair];
    bool closed = search.distance - trial.gap * search.to_units <= kLevelTolerance / 2;
    for (const SimplexPoint<float>& point : search.simplex.points) {
      closed |= std::bit_cast<uint32_t>(point.vertices) == std::bit_cast<uint32_t>(trial.vertices);
    }
    closed &= search.leans == 0;
    converged.AddIf(closed, pair);
    open.AddIf(!closed, pair);
  }
  return open;
}

// The manifold of a pair that is `apart` is its closest point alone, which has no id yet.
[[gnu::flatten, gnu::noinline]] inline void ReportGaps(PairList& pairs, PairBlock& block,
                                                       KernelScratch& scratch, PairList& apart,
                                                       PairList& unsure) {
  pairs.ForEachGroup([&](const PairIndex* group, uint32_t filled) {
    const GapSearch<Floats> search = GatherPairs(scratch.gap_searches, group);
    const PairReport<Floats> report = GatherPairs(scratch.reports, group);
    const Vec3s normal = -GatherPairs(scratch.trial_axes, group).back_in_a;
    const Floats gap = GatherPairs(scratch.trial_results, group).gap;

    const Floats in_units = gap * search.to_units;
    const Floats tolerance = ToleranceAt(gap, report) * search.to_units;
    const Vec3s aside = Blend(search.simplex, &LanePoint::position) - normal * in_units;
    const uint32_t exact =
        Bits((in_units > kSureSeparation) & (search.distance - in_units <= tolerance) &
             (Sqrt(LengthSquared(aside)) <= tolerance * 8));
    const uint32_t found = exact & Bits(gap <= report.margin);
    SetOutcomes(group, found, PairOutcome::kHit, PairOutcome::kMiss, block);
    unsure.AddRareLanes(group, filled, ~exact);
    if (block.detail == BlockDetail::kFlags) return;

    apart.AddLanes(group, filled, found);
    const Vec3s point = Rotate(report.a_to_world, Blend(search.simplex, &LanePoint::on_a));
    ScatterSome<PairAxis>({normal, gap}, block.axes, group, found);
    ScatterPairs<PairManifold>({{point, point, point, point},
                                {gap, gap, gap, gap},
                                {0, 0, 0, 0},
                                Rotate(report.a_to_world, normal),
                                1},
                               block.manifolds, group);
  });
}

// For pairs whose centre axes have been tried. Settles those that are clearly apart, and lists in
// `apart` those that need a contact. Returns the others.
inline PairList FindGaps(PairList pairs, PairBlock& block, KernelScratch& scratch,
                         PairList& apart) {
  PairList converged, unsure;
  for (int step = 0; step < kMaxGapSteps && pairs.size() > 0; ++step) {
    const PairList tried = step == 0   ? GrowSimplices<0>(pairs, block, scratch, unsure)
                           : step == 1 ? GrowSimplices<1>(pairs, block, scratch, unsure)
                                       : GrowSimplices<3>(pairs, block, scratch, unsure);
    pairs = DropConverged(TryLaterAxes(tried, block, scratch), scratch, converged);
  }
  unsure.Append(pairs);
  ReportGaps(converged, block, scratch, apart, unsure);
  return unsure;
}

}  // namespace hullwire::HULLWIRE_ISA
