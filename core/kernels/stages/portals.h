// Flags of hulls by Snethen's portal refinement, one pair per lane. The pair overlaps if its
// Minkowski difference holds the origin. The portal is a triangle in it that the line from its
// centre to the origin passes through, and each support point along its normal pushes it outward.
//
// It starts on a ball that the difference is known to hold, which spares the search for a first
// portal. Both answers are checked on their own terms, so rounding can only leave a pair in doubt.
#pragma once

#include <cstdint>

#include "hullwire/core/kernels/scratch.h"
#include "hullwire/core/kernels/stages/pair_list.h"
#include "hullwire/core/kernels/stages/trial_axes.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire::HULLWIRE_ISA {

// Only a pair that barely touches needs more.
inline constexpr int kMaxPortalSteps = 12;

// Portals wind counter-clockwise about the ball's centre, seen as a direction.
inline Portal<Floats> FirstPortal(const InnerBall<Floats>& ball, const Vec3s& support) {
  const Vec3s along = ToUnit(ball.centre), aside = ToUnit(Cross(along, support));
  // The three shares make a unit vector, or a little less.
  const Vec3s opposite = ball.centre - (along * 0.7F + Cross(aside, along) * 0.5F) * ball.radius;
  const Vec3s half_side = aside * (ball.radius * 0.5F);
  return {{support, opposite + half_side, opposite - half_side}, {0, 0, 0}};
}

// Puts `support` in the place of the corner that leaves the line within the portal.
inline void Refine(Portal<Floats>& portal, const InnerBall<Floats>& ball, const Vec3s& support) {
  const Vec3s across = Cross(ball.centre, support);
  Mask on_left[3];
  for (int i = 0; i < 3; ++i) on_left[i] = Dot(across, portal.corners[i]) >= 0;
  const Mask first = on_left[1] & !on_left[2], second = on_left[2] & !on_left[0];
  portal.corners[0] = Select(first, support, portal.corners[0]);
  portal.corners[1] = Select(second, support, portal.corners[1]);
  portal.corners[2] = Select(first | second, portal.corners[2], support);
}

// The difference holds the cone from the ball to any point of the portal.
inline Mask SurelyHolds(const Portal<Floats>& portal, const InnerBall<Floats>& ball) {
  const auto& [first, second, third] = portal.corners;
  const Vec3s across_first = Cross(ball.centre, first);
  // The least weight keeps the total from vanishing.
  constexpr float kLeastWeight = 1e-20F;
  const Floats weights[] = {Max(Dot(Cross(ball.centre, second), third), kLeastWeight),
                            Max(-Dot(across_first, third), kLeastWeight),
                            Max(Dot(across_first, second), kLeastWeight)};
  const Vec3s tip = (first * weights[0] + second * weights[1] + third * weights[2]) *
                    (Floats(1) / (weights[0] + weights[1] + weights[2]));
  const Vec3s to_tip = tip - ball.centre;
  const Floats share =
      Min(Max(-Dot(ball.centre, to_tip) / Max(LengthSquared(to_tip), kLeastWeight), 0), 1);
  const Floats room = (Floats(1) - share) * ball.radius + (ball.margin - kRoughSeparation);
  return (room > 0) & (LengthSquared(ball.centre + to_tip * share) < room * room);
}

// Takes in the support points of the last trial, and makes the next trial axes. Returns the pairs
// that need them.
template <bool kFirst>
[[gnu::flatten, gnu::noinline]] PairList PushPortals(PairList& pairs, bool leans, PairBlock& block,
                                                     KernelScratch& scratch, PairList& doubtful) {
  PairList open;
  pairs.ForEachGroup([&](const PairIndex* group, uint32_t filled) {
    const RigidTransform<Floats> b_in_a = GatherPairs(scratch.placements, group).b_in_a;
    const InnerBall<Floats> ball = GatherPairs(scratch.inner_balls, group);
    const TrialResult<Floats> trial =
        GatherPairs(kFirst ? scratch.centre_results : scratch.trial_results, group);
    const Vec3s support = (Apply(b_in_a, trial.on_b) - trial.on_a) * ball.to_units;
    Portal<Floats> portal =
        kFirst ? FirstPortal(ball, support) : GatherPairs(scratch.portals, group);
    if (!kFirst) Refine(portal, ball, support);
    ScatterPairs(portal, scratch.portals, group);

    const auto& [first, second, third] = portal.corners;
    Vec3s normal = ToUnit(Cross(second - first, third - first));
    if (leans) normal = ToUnit(normal + ToUnit(ball.centre) * 0.7F);
    const Floats sure_miss = (ball.margin + kRoughSeparation) / ball.to_units;
    ScatterPairs(ToTrialAxis(normal, b_in_a, sure_miss), scratch.trial_axes, group);

    const uint32_t hits = Bits(SurelyHolds(portal, ball));
    // Once an axis parts the pair at all, it takes their distance to tell.
    const uint32_t going = Bits((trial.gap < 0) & (LengthSquared(normal) > 0.5F));
    SetOutcomes(group, hits, PairOutcome::kHit, PairOutcome::kMiss, block);
    open.AddLanes(group, filled, going & ~hits);
    doubtful.AddRareLanes(group, filled, ~going & ~hits);
  });
  return open;
}

// For pairs whose centre axes have been tried. Adds those that it cannot settle to `doubtful`.
inline void SettleByPortals(PairList pairs, PairBlock& block, KernelScratch& scratch,
                            PairList& doubtful) {
  for (int step = 0; step < kMaxPortalSteps && pairs.size() > 0; ++step) {
    // While corners lie on the ball the normal overshoots, so it leans back to the centre axis.
    const bool leans = step < 2;
    const PairList tried = step == 0 ? PushPortals<true>(pairs, leans, block, scratch, doubtful)
                                     : PushPortals<false>(pairs, leans, block, scratch, doubtful);
    pairs = TryLaterAxes(tried, block, scratch);
  }
  doubtful.Append(pairs);
}

}  // namespace hullwire::HULLWIRE_ISA
