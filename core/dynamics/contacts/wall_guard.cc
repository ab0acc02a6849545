#include "hullwire/core/dynamics/contacts/wall_guard.h"

#include <algorithm>

#include "hullwire/core/dynamics/tolerances.h"
#include "hullwire/core/shapes/placed_bounds.h"
#include "hullwire/core/shapes/round_shapes.h"

namespace hullwire::dynamics {
namespace {

bool IsGuarded(const Actor& actor) { return actor.solid && IsSwept(actor.detection); }

}  // namespace

WallGuard::WallGuard(const SimulationOptions& options, const Actors& actors)
    : options_(options), actors_(actors), point_(CookPoint()) {}

void WallGuard::AskWalls(uint32_t tag, uint32_t slot, const Sweep& sweep, const BroadPhase& boxes,
                         PairFilter meet) {
  const auto [low, high] = PlacedBounds(sweep.shape, sweep.start, sweep.margin);
  boxes.ForEachAlong({(low + high) / 2, sweep.way, (high - low) / 2}, 1, [&](uint32_t other) {
    const Actor& wall = actors_.fixed[other];
    if (wall.type == BodyType::kStatic && wall.solid && meet(slot, other)) {
      queries_.Add(tag, *wall.shape, actors_.states[other].pose, sweep.shape, sweep.start,
                   sweep.margin);
      queries_.SweepLastBy(sweep.way);
    }
    return 1.0;
  });
}

// The whole shape, as it is turned now, against the parts that it does not touch yet.
Status WallGuard::StopShapes(std::span<const uint32_t> awake, std::span<Stride> strides,
                             const BroadPhase& boxes, PairFilter meet, StepBudget& budget) {
  const double offset = options_.contact_offset;
  queries_.Clear();
  for (const uint32_t i : suspects_) {
    if (Length(strides[i].shift) <= offset) continue;
    AskWalls(i, awake[i],
             {*actors_.fixed[awake[i]].shape, actors_.states[awake[i]].pose, strides[i].shift, 0},
             boxes, meet);
  }
  Status status = queries_.Run(Detail::kDeepest, budget, SweepFilter::kNewParts);
  if (!status.ok() || queries_.size() == 0) return status;

  shares_.resize(awake.size());
  std::fill(shares_.begin(), shares_.end(), 1.0);
  for (size_t query = 0; query < queries_.size(); ++query) {
    if (!queries_.hit(query)) continue;
    const uint32_t i = queries_.tag(query), row = queries_.rows(query).first_row;
    const double share = queries_.contacts().fractions[row];
    const double approach = -Dot(strides[i].shift, Cast<double>(queries_.normal(row)));
    // A body that slides along a surface may dip into it.
    if (approach * (1 - share) <= kSlowTravel * offset) continue;
    // Just past the first touch, so that the step reports it.
    shares_[i] = Min(shares_[i], share + kSlop * offset / approach);
  }
  for (uint32_t i = 0; i < awake.size(); ++i) {
    if (shares_[i] < 1) strides[i] = {strides[i].shift * shares_[i], {0, 0, 0, 1}};
  }
  return {};
}

// Turning, a crushing load, or a wall behind one that it touched can still take a body through. A
// ball deep inside a part touches nothing in ordinary contact, so it can be stopped by anything.
Status WallGuard::SweepCores(std::span<const uint32_t> awake, std::span<const Stride> strides,
                             const BroadPhase& boxes, PairFilter meet, StepBudget& budget) {
  const double offset = options_.contact_offset;
  queries_.Clear();
  for (const uint32_t i : suspects_) {
    const Actor& actor = actors_.fixed[awake[i]];
    const ActorState& state = actors_.states[awake[i]];
    for (const auto& [centre, radius] : *actor.cores) {
      if (radius < kHeldGap * offset) break;
      const Vec3d lever = Cast<double>(Rotate(state.axes, centre - actor.centre));
      const Vec3d way = strides[i].shift + (Rotate(strides[i].turn, lever) - lever);
      AskWalls(i, awake[i], {*point_, {state.centre + lever}, way, radius}, boxes, meet);
    }
  }
  Status status = queries_.Run(Detail::kDeepest, budget, SweepFilter::kApproaching);
  if (!status.ok()) return status;

  shares_.resize(awake.size());
  for (const uint32_t i : suspects_) shares_[i] = 1;
  for (size_t query = 0; query < queries_.size(); ++query) {
    if (!queries_.hit(query)) continue;
    double& share = shares_[queries_.tag(query)];
    share = Min(share, queries_.contacts().fractions[queries_.rows(query).first_row]);
  }
  const auto is_clear = [&](uint32_t i) { return shares_[i] == 1; };
  suspects_.resize(std::remove_if(suspects_.begin(), suspects_.end(), is_clear) -
                   suspects_.begin());
  return {};
}

Status WallGuard::Stop(std::span<const uint32_t> awake, std::span<Stride> strides,
                       const BroadPhase& boxes, PairFilter meet, StepBudget& budget) {
  suspects_.clear();
  for (uint32_t i = 0; i < awake.size(); ++i) {
    if (IsGuarded(actors_.fixed[awake[i]])) suspects_.push_back(i);
  }
  Status status = StopShapes(awake, strides, boxes, meet, budget);
  if (status.ok()) status = SweepCores(awake, strides, boxes, meet, budget);
  if (!status.ok()) return status;
  // Without its turn, all of a body's cores go one way, of which any share can be taken.
  for (const uint32_t i : suspects_) strides[i].turn = {0, 0, 0, 1};
  status = SweepCores(awake, strides, boxes, meet, budget);
  for (const uint32_t i : suspects_) strides[i].shift = strides[i].shift * shares_[i];
  return status;
}

}  // namespace hullwire::dynamics
