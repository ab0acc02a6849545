#include "server/services/inspector/rigging.h"

#include <algorithm>

#include "hullwire/core/dynamics/world.h"
#include "server/wire/simulation.h"

namespace hullwire::server {
namespace {

template <class Saved>
std::vector<Saved> Some(const dynamics::Attachments<Saved>& all, uint32_t chosen, size_t most) {
  std::vector<Saved> some;
  some.reserve(std::min(all.size(), most));
  const auto take = [&](uint32_t /*id*/, const dynamics::Attached<Saved>& item) {
    if (some.size() < most) some.push_back(item.saved);
  };
  if (chosen != kNoSlot) all.ForEachOf(chosen, take);
  all.ForEach([&](uint32_t id, const dynamics::Attached<Saved>& item) {
    if (chosen == kNoSlot || (item.slot != chosen && item.other_slot != chosen)) take(id, item);
  });
  return some;
}

}  // namespace

void Rigging::Copy(const SceneReader& scene, uint32_t chosen, size_t most) {
  if (scene.world == nullptr) return;
  const dynamics::WorldState& state = scene.world->state();
  joint_count_ = state.joints.size();
  wheel_count_ = state.wheels.size();
  if (most == 0) return;
  joints_ = Some(state.joints, chosen, most);
  wheels_ = Some(state.wheels, chosen, most);
}

void Rigging::Fill(inspector::v1::GetFrameResponse& response) const {
  for (const SavedJoint& saved : joints_) server::Fill(saved.joint, *response.add_joints());
  for (const SavedWheel& saved : wheels_) {
    server::Fill(saved.wheel, *response.add_wheels());
    response.add_wheel_extensions(saved.wheel.travel - saved.compression);
  }
  response.set_joint_count(static_cast<uint32_t>(joint_count_));
  response.set_wheel_count(static_cast<uint32_t>(wheel_count_));
}

}  // namespace hullwire::server
