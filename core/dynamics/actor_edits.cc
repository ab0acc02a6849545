#include "hullwire/core/dynamics/actor_edits.h"

#include <string>
#include <utility>

#include "hullwire/core/dynamics/contacts/pair_outlook.h"

namespace hullwire::dynamics {
namespace {

bool Overlap(const WorldBounds& a, const WorldBounds& b) {
  return a.min.x <= b.max.x && a.min.y <= b.max.y && a.min.z <= b.max.z && b.min.x <= a.max.x &&
         b.min.y <= a.max.y && b.min.z <= a.max.z;
}

}  // namespace

// What rests on a dynamic body is of its island. What rests on any other is found by its bounds.
void ActorEdits::Disturb(uint32_t slot) {
  const Actor& actor = world_.actors.fixed[slot];
  world_.Wake(slot);
  if (actor.solid && !actor.is_dynamic() && world_.islands.any_asleep()) {
    disturbed_.push_back(world_.neighbours.Reach(slot));
  }
  world_.joints.ForEachOf(slot, [&](JointId, const Joints::Item& joint) {
    world_.Wake(joint.slot == slot ? joint.other_slot : joint.slot);
  });
}

void ActorEdits::Replace(uint32_t slot, Actor actor) {
  Disturb(slot);
  if (world_.actors.fixed[slot].shape != nullptr) world_.islands.Forget(slot);
  ActorState& state = world_.actors.states.Edit(slot);
  Actor& old = world_.actors.fixed.Edit(slot);
  world_.looking_all_ahead += LooksAllAhead(actor) ? 1 : 0;
  world_.looking_all_ahead -= LooksAllAhead(old) ? 1 : 0;
  state.active &= actor.is_dynamic();
  state.velocity = actor.settings().velocity;
  state.spin = actor.settings().angular_velocity;
  old = std::move(actor);
  world_.neighbours.Renew(slot);
}

void ActorEdits::Remove(uint32_t slot) {
  std::vector<uint32_t> ids;
  const auto note = [&](uint32_t id, const auto&) { ids.push_back(id); };
  world_.joints.ForEachOf(slot, note);
  for (const JointId id : std::exchange(ids, {})) world_.RemoveJoint(id);
  world_.wheels.ForEachOf(slot, note);
  for (const WheelId id : ids) world_.wheels.Remove(id);
  Replace(slot, {});
  world_.actors.states.Edit(slot) = {};
}

Status ActorEdits::Put(uint32_t slot, const ActorDefinition& definition, const Pose& pose) {
  if (definition.carried && world_.joints.HasAnyOf(slot)) {
    return Error{
        ErrorCode::kFailedPrecondition,
        "parent makes body " + std::to_string(definition.id) +
            " descend from a dynamic body, but it has a joint; remove that in an earlier step"};
  }
  Result<Actor> actor = maker_.Make(definition);
  if (!actor.ok()) return actor.error();
  Replace(slot, *std::move(actor));
  world_.actors.states.Edit(slot).SetPose(pose, world_.actors.fixed[slot]);
  Disturb(slot);
  return {};
}

void ActorEdits::Move(uint32_t slot, const Pose& pose) {
  const Actor& actor = world_.actors.fixed[slot];
  if (actor.shape == nullptr) return;
  ActorState& state = world_.actors.states.Edit(slot);
  const Vec3d way = pose.position - state.pose.position;
  if (actor.type != BodyType::kKinematic || seconds_ == 0 ||
      Length(way) > world_.options.max_speed * seconds_) {
    Disturb(slot);
    state.SetPose(pose, actor);
    world_.neighbours.Renew(slot);
    Disturb(slot);
    return;
  }
  const Vec3d turn = TurnOf(Normalized(Cast<double>(pose.rotation)) *
                            Conjugate(Normalized(Cast<double>(state.pose.rotation))));
  movers_.push_back({slot, state.pose, pose, turn});
  state.active = true;
  state.velocity = Cast<float>(way / seconds_);
  state.spin = Cast<float>(turn / seconds_);
  world_.joints.ForEachOf(slot, [&](JointId, const Joints::Item& joint) {
    world_.WakeIfAsleep(joint.slot == slot ? joint.other_slot : joint.slot);
  });
}

void ActorEdits::Finish(WorkerPool* pool) {
  const auto wake_within = [&](const WorldBounds& region, bool wheeled_only) {
    world_.neighbours.boxes(pool).ForEachOverlap(region, [&](uint32_t slot) {
      const ActorState& state = world_.actors.states[slot];
      if (state.island != 0 && (!wheeled_only || state.wheel_reach > 0) &&
          Overlap(world_.neighbours.Reach(slot), region)) {
        world_.Wake(slot);
      }
      return true;
    });
  };
  for (const WorldBounds& region : disturbed_) wake_within(region, false);
  // A wheel has no manifold by which its ground's motion would be noticed.
  if (world_.wheels.empty() || !world_.islands.any_asleep()) return;
  for (const Mover& mover : movers_) {
    if (world_.actors.fixed[mover.slot].solid)
      wake_within(world_.neighbours.Reach(mover.slot), true);
  }
}

}  // namespace hullwire::dynamics
