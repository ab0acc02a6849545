#include "hullwire/core/dynamics/contacts/wheel_cast.h"

#include <algorithm>
#include <limits>
#include <tuple>

#include "hullwire/core/dynamics/tolerances.h"
#include "hullwire/core/query/ray/cast_ray.h"

namespace hullwire::dynamics {
namespace {

constexpr uint64_t kWorkPerCast = 300;

WheelGround FindGround(const Wheels::Item& item, const Actors& actors, const BroadPhase& boxes,
                       PairFilter meet, RayEffort& effort) {
  const Wheel& wheel = item.saved.wheel;
  const ActorState& state = actors.states[item.slot];
  const Transform place = ToTransform(state.pose);
  const Vec3d up = Rotate(place.rotation, Normalized(Cast<double>(wheel.up)));
  // Further than it reaches now, so that it lands within the interval.
  const double length =
      double{wheel.travel} + wheel.radius + std::min(state.lookahead, wheel.radius);
  const Ray ray = Ray::Of(Apply(place, Cast<double>(wheel.mount)), up * -length);

  WheelGround ground{kNoActor, 0, {0, 0, 0}, {0, 0, 0}, up};
  double nearest = 1;
  BodyId nearest_id = std::numeric_limits<BodyId>::max();
  boxes.ForEachAlong({ray.origin, ray.displacement}, 1, [&](uint32_t slot) {
    const Actor& actor = actors.fixed[slot];
    if (slot == item.slot || !actor.solid || !meet(item.slot, slot)) return 1.0;
    const Transform other = ToTransform(actors.states[slot].pose);
    const std::optional<RayHit> hit = NearestHit(*actor.shape, ray.InFrame(other), 1, effort);
    if (!hit || std::tie(nearest, nearest_id) < std::tie(hit->fraction, actor.id)) return 1.0;
    nearest = hit->fraction;
    nearest_id = actor.id;
    ground = {slot, nearest * length - wheel.radius, ray.At(nearest),
              Rotate(other.rotation, hit->normal), up};
    return 1.0;
  });
  if (Dot(ground.normal, up) < kSteepestGroundCosine) ground.slot = kNoActor;
  return ground;
}

}  // namespace

Status CastWheels(std::span<Wheels::Item* const> wheels, const Actors& actors,
                  const BroadPhase& boxes, PairFilter meet, InstructionSet instruction_set,
                  StepBudget& budget, Column<WheelGround>& grounds) {
  grounds.clear();
  if (wheels.empty()) return {};
  const auto may_go_on = [&](uint64_t work) { return work <= budget.left().max_work; };
  Allowance allowance(may_go_on);
  RayEffort effort{allowance, KernelsFor(instruction_set)};
  for (const Wheels::Item* item : wheels) {
    if (effort.Spend(kWorkPerCast)) break;
    grounds.push_back(FindGround(*item, actors, boxes, meet, effort));
  }
  return budget.Spend(effort.work);
}

}  // namespace hullwire::dynamics
