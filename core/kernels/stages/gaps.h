// The distance between polytopes that are apart, by GJK with one pair per lane. An answer counts
// only if the gap along its normal, a lower bound, meets the distance between its two points.
#pragma once

#include <cstdint>

#include "hullwire/core/kernels/scratch.h"
#include "hullwire/core/kernels/stages/lane_hulls.h"
#include "hullwire/core/kernels/stages/lane_simplex.h"
#include "hullwire/core/kernels/stages/pair_list.h"
#include "hullwire/core/kernels/stages/placement.h"
#include "hullwire/core/kernels/stages/support.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire::HULLWIRE_ISA {

// Twice what large hulls need; only rounding can lead a search in circles.
inline constexpr int kMaxGapSteps = 32;

// Lengths are in units of each pair's span, so that their fourth powers are normal floats.
class GapSearch {
 public:
  GapSearch(const uint8_t* pairs, PairBlock& block, KernelScratch& scratch)
      : pairs_(pairs),
        block_(block),
        scratch_(scratch),
        b_in_a_(GatherPairs(scratch.placements, pairs).b_in_a),
        report_(GatherPairs(scratch.reports, pairs)),
        to_units_(Floats(1) / report_.span),
        hulls_a_(block.a, pairs),
        hulls_b_(block.b, pairs),
        normal_(GatherPairs(scratch.centre_axes, pairs).in_a) {}

  // Sorts the first `filled` pairs: those that it cannot settle go to `unsure`.
  void Run(uint32_t filled, PairList& apart, PairList& unsure) {
    const Floats margin = report_.margin * to_units_;
    const Floats sure_hit = block_.detail == BlockDetail::kFlags ? margin - kSureSeparation : 0;
    Mask searching = LaneNumbers() < static_cast<float>(filled);
    Mask missed = Floats(0) > 0, hit = missed, converged = missed;
    for (int step = 0; step < kMaxGapSteps && Bits(searching) != 0; ++step) {
      const LanePoint lowest = LowestPoints(searching);
      gap_ = Select(searching, Dot(normal_, lowest.position), gap_);
      missed = missed | (searching & (gap_ > margin + kSureSeparation));
      searching = searching & !missed;
      if (step > 0) {
        const Mask closed = (distance_ - gap_ <= kLevelTolerance / 2) | simplex_.Holds(lowest);
        converged = converged | (searching & closed);
        searching = searching & !closed;
      }

      if (step > 0 && Bits(searching) == 0) break;

      const SimplexStep next = step == 0 ? StartAt(lowest) : AddTip(simplex_, lowest);
      simplex_ = step == 0 ? next.simplex : Select(searching, next.simplex, simplex_);
      distance_ = Sqrt(LengthSquared(simplex_.Blend(&LanePoint::position)));
      const Floats length_squared = LengthSquared(next.direction);
      normal_ = Select(searching, next.direction * (Floats(1) / Sqrt(length_squared)), normal_);
      hit = hit | (searching & (distance_ < sure_hit));
      searching = searching & !hit & !next.encloses_origin & (distance_ > kSureSeparation) &
                  (length_squared > kLeastSquare);
    }

    const Floats gap = gap_ * report_.span;
    const Mask exact = converged & BoundsMeet(gap), within = gap <= report_.margin;
    const uint32_t found = Bits(exact & within), hits = Bits(hit) | found;
    const uint32_t settled = hits | Bits(missed | exact);
    if (block_.detail != BlockDetail::kFlags) Report(gap, found);
    if (block_.has_parting_axes) {
      ScatterSome<PairAxis>({normal_, gap}, block_.parting_axes, pairs_, Bits(missed));
    }
    float steps[kLanes];
    Store(steps, steps_);
    for (uint32_t lane = 0; lane < filled; ++lane) {
      const uint32_t vertices =
          block_.a[pairs_[lane]]->vertex_count + block_.b[pairs_[lane]]->vertex_count;
      block_.work += static_cast<uint32_t>(steps[lane]) * (12 + vertices / 8);
      block_.outcomes[pairs_[lane]] = HasBit(hits, lane) ? PairOutcome::kHit : PairOutcome::kMiss;
      apart.AddIf(HasBit(found, lane) && block_.detail != BlockDetail::kFlags, pairs_[lane]);
      unsure.AddIf(!HasBit(settled, lane), pairs_[lane]);
    }
  }

 private:
  // A smaller square has lost bits to underflow.
  static constexpr float kLeastSquare = 1e-30F;

  LanePoint LowestPoints(Mask searching) {
    const uint32_t lanes = Bits(searching);
    const LaneVertex of_a = hulls_a_.LowestAlong(-normal_, lanes);
    const LaneVertex of_b = hulls_b_.LowestAlong(RotateBack(b_in_a_.rotation, normal_), lanes);
    steps_ = steps_ + Select(searching, Floats(1), Floats(0));
    return {(Apply(b_in_a_, of_b.position) - of_a.position) * to_units_, of_a.position,
            of_a.index | of_b.index << 16};
  }

  Mask BoundsMeet(Floats gap) const {
    const Floats tolerance = ToleranceAt(gap, report_) * to_units_;
    const Vec3s aside = simplex_.Blend(&LanePoint::position) - normal_ * gap_;
    return (gap_ > kSureSeparation) & (distance_ - gap_ <= tolerance) &
           (Sqrt(LengthSquared(aside)) <= tolerance * 8);
  }

  // The manifold is the closest point alone, which has no id yet.
  void Report(Floats gap, uint32_t lanes) {
    const Vec3s point = Rotate(report_.a_to_world, simplex_.Blend(&LanePoint::on_a));
    ScatterSome<PairAxis>({normal_, gap}, block_.axes, pairs_, lanes);
    ScatterSome<PairManifold>({{point, point, point, point},
                               {gap, gap, gap, gap},
                               {0, 0, 0, 0},
                               Rotate(report_.a_to_world, normal_),
                               1},
                              block_.manifolds, pairs_, lanes);
    const auto& [first, second, third] = simplex_.points;
    ScatterSome<ClosestVertices>(
        {{AsFloats(first.vertices), AsFloats(second.vertices), AsFloats(third.vertices)}, 0},
        scratch_.closest_vertices, pairs_, lanes);
  }

  const uint8_t* pairs_;
  PairBlock& block_;
  KernelScratch& scratch_;
  RigidTransform<Floats> b_in_a_;
  PairReport<Floats> report_;
  Floats to_units_;
  LaneHulls hulls_a_;
  LaneHulls hulls_b_;

  Vec3s normal_;
  LaneSimplex simplex_;
  Floats gap_ = 0;
  Floats distance_ = 0;
  Floats steps_ = 0;
};

// Settles the pairs that are clearly apart, and lists in `apart` those that need a contact. Returns
// the others.
[[gnu::flatten, gnu::noinline]] inline PairList FindGaps(PairList& pairs, PairBlock& block,
                                                         KernelScratch& scratch, PairList& apart) {
  PairList unsure;
  pairs.ForEachGroup([&](const uint8_t* group, uint32_t filled) {
    GapSearch(group, block, scratch).Run(filled, apart, unsure);
  });
  return unsure;
}

}  // namespace hullwire::HULLWIRE_ISA
