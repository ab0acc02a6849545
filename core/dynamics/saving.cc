#include "hullwire/core/dynamics/saving.h"

#include <algorithm>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "hullwire/core/dynamics/checker.h"
#include "hullwire/core/dynamics/checks.h"
#include "hullwire/core/dynamics/commands.h"

namespace hullwire::dynamics {
namespace {

Error Inconsistent(std::string_view field, size_t index, const std::string& fault) {
  return InvalidArgument(Checker::Indexed(field, index) + fault);
}

// Sets each body's rest, and in `groups` its island by slot, numbered from 1.
Status RestoreRests(const SavedSimulation& saved, SlotFinder slot_of, WorldState& world,
                    std::vector<uint32_t>& groups) {
  std::unordered_map<uint32_t, uint32_t> numbers;
  for (size_t i = 0; i < saved.rests.size(); ++i) {
    const SavedRest& rest = saved.rests[i];
    const uint32_t slot = slot_of(rest.body);
    if (slot == kNoActor || !world.actors.fixed[slot].is_dynamic()) {
      return Inconsistent("rests", i, ".body is no dynamic body");
    }
    world.actors.states.Edit(slot).rest_seconds = rest.seconds;
    if (rest.island == 0) continue;
    groups[slot] = numbers.try_emplace(rest.island, numbers.size() + 1).first->second;
  }
  return {};
}

Status RestoreAttachments(const SavedSimulation& saved, SlotFinder slot_of, WorldState& world) {
  for (size_t i = 0; i < saved.joints.size(); ++i) {
    Result<Joints::Item> joint = Attach(saved.joints[i].joint, slot_of, world.actors);
    if (!joint.ok()) return Inconsistent("joints", i, "." + joint.error().message);
    joint->saved.forces = saved.joints[i].forces;
    world.PutJoint(*joint);
  }
  std::vector<uint32_t> wheeled;
  for (size_t i = 0; i < saved.wheels.size(); ++i) {
    const uint32_t slot = slot_of(saved.wheels[i].wheel.body);
    if (slot == kNoActor) return Inconsistent("wheels", i, ".body is no body");
    if (!world.wheels.HasAnyOf(slot)) wheeled.push_back(slot);
    world.wheels.Put(saved.wheels[i].wheel.id, {saved.wheels[i], slot});
  }
  for (const uint32_t slot : wheeled) world.RefitWheels(slot);
  return {};
}

}  // namespace

void Save(const WorldState& world, SavedSimulation& saved) {
  for (uint32_t slot = 0; slot < world.actors.fixed.size(); ++slot) {
    const Actor& actor = world.actors.fixed[slot];
    const ActorState& state = world.actors.states[slot];
    if (!actor.is_dynamic() || (state.island == 0 && state.rest_seconds == 0)) continue;
    const uint32_t island = state.island != 0 ? world.islands.FirstOfIsland(slot) + 1 : 0;
    saved.rests.push_back({actor.id, state.rest_seconds, island});
  }
  world.joints.ForEach(
      [&](JointId, const Joints::Item& item) { saved.joints.push_back(item.saved); });
  world.wheels.ForEach(
      [&](WheelId, const Wheels::Item& item) { saved.wheels.push_back(item.saved); });
  world.islands.AppendManifolds(saved.manifolds);
}

void PutInOrder(SavedSimulation& saved) {
  std::ranges::sort(saved.rests, {}, &SavedRest::body);
  // So that the same scene has the same saved form, whatever its slots.
  std::unordered_map<uint32_t, uint32_t> numbers;
  for (SavedRest& rest : saved.rests) {
    if (rest.island != 0)
      rest.island = numbers.try_emplace(rest.island, numbers.size() + 1).first->second;
  }
  // A pair's manifolds keep their order.
  std::vector<std::pair<uint64_t, const Manifold*>> order;
  order.reserve(saved.manifolds.size());
  for (const Manifold& manifold : saved.manifolds)
    order.emplace_back(PairKey(manifold.body_a, manifold.body_b), &manifold);
  if (std::ranges::is_sorted(order)) return;
  std::ranges::sort(order);
  std::vector<Manifold> sorted;
  sorted.reserve(order.size());
  for (const auto& entry : order) sorted.push_back(*entry.second);
  saved.manifolds = std::move(sorted);
}

Status Restore(const SavedSimulation& saved, SlotFinder slot_of, size_t max_joints_and_wheels,
               WorldState& world) {
  if (const size_t count = saved.joints.size() + saved.wheels.size();
      count > max_joints_and_wheels) {
    return ResourceExhausted("joints and wheels are " + std::to_string(count) +
                             "; a scene's limit is " + std::to_string(max_joints_and_wheels));
  }
  const Actors& actors = world.actors;
  std::vector<uint32_t> groups(actors.fixed.size());
  Status status = Check(saved);
  if (status.ok()) status = RestoreAttachments(saved, slot_of, world);
  if (status.ok()) status = RestoreRests(saved, slot_of, world, groups);
  if (!status.ok()) return status;

  const auto is_dynamic = [&](uint32_t slot) {
    return slot != kNoActor && actors.fixed[slot].is_dynamic();
  };
  const auto spans_islands = [&](uint32_t a, uint32_t b) {
    return is_dynamic(a) && is_dynamic(b) && groups[a] != groups[b];
  };
  for (size_t i = 0; i < saved.joints.size(); ++i) {
    const Joints::Item& joint = *world.joints.Find(saved.joints[i].joint.id);
    if (spans_islands(joint.slot, joint.other_slot))
      return Inconsistent("joints", i, " joins two islands");
  }
  world.islands.Tidy();
  Column<Touch>& touches = world.islands.next_touches();
  touches.clear();
  for (size_t i = 0; i < saved.manifolds.size(); ++i) {
    const uint32_t a = slot_of(saved.manifolds[i].body_a), b = slot_of(saved.manifolds[i].body_b);
    if (a == kNoActor || b == kNoActor || !actors.fixed[a].solid || !actors.fixed[b].solid ||
        !(is_dynamic(a) || is_dynamic(b)) || spans_islands(a, b)) {
      return Inconsistent("manifolds", i, " is not between two bodies that can touch");
    }
    const auto [greater, lesser] = GreaterFirst(actors, {a, b});
    touches.push_back({greater, lesser, saved.manifolds[i]});
  }
  world.islands.AdoptNextTouches();

  std::vector<uint32_t> of_awake;
  for (const uint32_t slot : world.islands.awake()) of_awake.push_back(groups[slot]);
  world.islands.Sleep(of_awake);
  return {};
}

}  // namespace hullwire::dynamics
