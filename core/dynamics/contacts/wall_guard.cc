#include "hullwire/core/dynamics/contacts/wall_guard.h"

#include <algorithm>

#include "hullwire/core/dynamics/tolerances.h"
#include "hullwire/core/shapes/placed_bounds.h"
#include "hullwire/core/shapes/round_shapes.h"

namespace hullwire::dynamics {
namespace {

bool IsGuarded(const Actor& actor) {
  return actor.solid && (actor.detection == Detection::kContinuous ||
                         actor.detection == Detection::kContinuousDynamic);
}

// From its centre to its core's.
Vec3d CoreLever(const Actor& actor, const ActorState& state) {
  return Cast<double>(Rotate(state.axes, actor.core_centre - actor.centre));
}

Vec3d CoreWay(const Actor& actor, const ActorState& state, const Stride& stride) {
  const Vec3d lever = CoreLever(actor, state);
  return stride.shift + (Rotate(stride.turn, lever) - lever);
}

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
  for (uint32_t i = 0; i < awake.size(); ++i) {
    const Actor& actor = actors_.fixed[awake[i]];
    if (!IsGuarded(actor) || Length(strides[i].shift) <= offset) continue;
    AskWalls(i, awake[i], {*actor.shape, actors_.states[awake[i]].pose, strides[i].shift, 0}, boxes,
             meet);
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

// Turning, or a wall behind one that it touched, can still take a body through. A ball deep inside
// it touches nothing in ordinary contact, so it can be stopped by anything.
Status WallGuard::StopCores(std::span<const uint32_t> awake, std::span<Stride> strides,
                            const BroadPhase& boxes, PairFilter meet, StepBudget& budget) {
  const double offset = options_.contact_offset;
  queries_.Clear();
  for (uint32_t i = 0; i < awake.size(); ++i) {
    const Actor& actor = actors_.fixed[awake[i]];
    const ActorState& state = actors_.states[awake[i]];
    if (!IsGuarded(actor) || !actor.has_core || actor.core_radius < kHeldGap * offset) continue;
    const Vec3d way = CoreWay(actor, state, strides[i]);
    if (Length(way) <= Min(kSlowTravel * offset, actor.core_radius / 8.0)) continue;
    const Pose start{state.centre + CoreLever(actor, state)};
    AskWalls(i, awake[i], {*point_, start, way, actor.core_radius}, boxes, meet);
  }
  Status status = queries_.Run(Detail::kDeepest, budget, SweepFilter::kApproaching);
  if (!status.ok() || queries_.size() == 0) return status;

  shares_.resize(awake.size());
  std::fill(shares_.begin(), shares_.end(), 1.0);
  for (size_t query = 0; query < queries_.size(); ++query) {
    if (!queries_.hit(query)) continue;
    double& share = shares_[queries_.tag(query)];
    share = Min(share, queries_.contacts().fractions[queries_.rows(query).first_row]);
  }
  for (uint32_t i = 0; i < awake.size(); ++i) {
    if (shares_[i] == 1) continue;
    const Vec3d way = CoreWay(actors_.fixed[awake[i]], actors_.states[awake[i]], strides[i]);
    strides[i] = {way * shares_[i], {0, 0, 0, 1}};
  }
  return {};
}

Status WallGuard::Stop(std::span<const uint32_t> awake, std::span<Stride> strides,
                       const BroadPhase& boxes, PairFilter meet, StepBudget& budget) {
  const Status status = StopShapes(awake, strides, boxes, meet, budget);
  return status.ok() ? StopCores(awake, strides, boxes, meet, budget) : status;
}

}  // namespace hullwire::dynamics
