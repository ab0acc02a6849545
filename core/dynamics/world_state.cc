#include "hullwire/core/dynamics/world_state.h"

#include <algorithm>

namespace hullwire::dynamics {

void WorldState::NoteJoint(const Joints::Item& joint) {
  for (const uint32_t slot : {joint.slot, joint.other_slot}) {
    Wake(slot);
    // Its pair with the other may begin or cease to count.
    if (slot != kNoActor && actors.fixed[slot].is_dynamic()) neighbours.Renew(slot);
  }
}

void WorldState::PutJoint(const Joints::Item& joint) {
  const JointId id = joint.saved.joint.id;
  if (const Joints::Item* old = joints.Find(id)) NoteJoint(*old);
  NoteJoint(joint);
  joints.Put(id, joint);
}

void WorldState::RemoveJoint(JointId id) {
  NoteJoint(*joints.Find(id));
  joints.Remove(id);
}

void WorldState::RefitWheels(uint32_t slot) {
  float reach = 0;
  wheels.ForEachOf(slot, [&](WheelId, const Wheels::Item& item) {
    const Wheel& wheel = item.saved.wheel;
    reach = std::max(reach, Length(wheel.mount) + wheel.travel + wheel.radius);
  });
  Wake(slot);
  actors.states.Edit(slot).wheel_reach = reach;
  neighbours.Renew(slot);
}

bool WorldState::AreJointed(uint32_t a, uint32_t b) const {
  return joints.HasAnyBetween(a, b,
                              [](const Joints::Item& item) { return !item.saved.joint.collide; });
}

void WorldState::Commit() {
  actors.fixed.Commit();
  actors.states.Commit();
  joints.Commit();
  wheels.Commit();
  islands.Commit();
  committed_looking_all_ahead_ = looking_all_ahead;
}

void WorldState::Undo() {
  for (const auto& entry : actors.states.log()) neighbours.Renew(entry.slot);
  actors.fixed.Undo();
  actors.states.Undo();
  joints.Undo();
  wheels.Undo();
  islands.Undo();
  looking_all_ahead = committed_looking_all_ahead_;
}

size_t WorldState::memory_bytes() const {
  return actors.fixed.memory_bytes() + actors.states.memory_bytes() + joints.memory_bytes() +
         wheels.memory_bytes() + islands.memory_bytes() + neighbours.memory_bytes();
}

}  // namespace hullwire::dynamics
