// The half of LiveScene that copies it: for descriptions, watchers, exports and checkpoints.
#include <algorithm>
#include <chrono>
#include <cstring>
#include <utility>

#include "absl/strings/str_cat.h"
#include "server/scenes/live_scene.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

// In ascending order of id. `world_poses` may be null.
void ListBodies(const SceneReader& scene, std::vector<Body>& bodies, BodyPoses* world_poses) {
  const BodyTable& table = scene.bodies;
  std::vector<std::pair<BodyId, uint32_t>> slots;
  slots.reserve(table.body_count());
  for (uint32_t slot = 0; slot < table.slot_count(); ++slot) {
    if (table.is_live(slot)) slots.emplace_back(table.traits(slot).id, slot);
  }
  std::ranges::sort(slots);
  bodies.reserve(slots.size());
  for (const auto& [id, slot] : slots) {
    bodies.push_back(scene.Describe(slot));
    if (world_poses == nullptr) continue;
    const Pose pose = table.pose(slot);
    world_poses->ids.push_back(id);
    std::memcpy(world_poses->positions.Extend(3), &pose.position, sizeof pose.position);
    std::memcpy(world_poses->rotations.Extend(4), &pose.rotation, sizeof pose.rotation);
  }
}

}  // namespace

absl::StatusOr<SceneInfo> LiveScene::Describe(SceneContents* contents) const {
  const std::shared_lock alive(life_mutex_);
  HULLWIRE_RETURN_IF_ERROR(CheckServed());
  if (contents == nullptr) return last_info();
  const size_t memory_bytes = core_->memory_bytes();
  const SceneReader scene = core_->Read();
  ListBodies(scene, contents->bodies, nullptr);
  if (settings_.options.simulation) {
    contents->joints = scene.joints();
    contents->wheels = scene.wheels();
    for (const Body& body : contents->bodies) {
      if (scene.IsAsleep(scene.bodies.SlotOf(body.id))) contents->asleep.push_back(body.id);
    }
  }
  return InfoOf(scene, memory_bytes);
}

absl::StatusOr<SceneSnapshot> LiveScene::Snapshot(Watcher& watcher) {
  const std::shared_lock alive(life_mutex_);
  const std::lock_guard turn(step_mutex_);
  HULLWIRE_RETURN_IF_ERROR(CheckServed());
  const SceneReader scene = core_->Read();
  SceneSnapshot snapshot;
  snapshot.time = scene.time;
  core_->ListPairs(scene, snapshot.result);
  if (watcher.wants_bodies()) ListBodies(scene, snapshot.put, &snapshot.result.changed);
  watcher.Follow();
  return snapshot;
}

absl::StatusOr<SceneImage> LiveScene::Save(bool with_history) {
  LiveCopy copy{SceneCopy(settings_.options, last_info().body_count)};
  {
    const std::shared_lock alive(life_mutex_);
    const std::lock_guard turn(step_mutex_);
    HULLWIRE_RETURN_IF_ERROR(CheckServed());
    Fill(copy, with_history ? SceneCopy::kAllSteps : 0);
  }
  return ImageOf(copy);
}

std::optional<LiveCopy> LiveScene::CopyForCheckpoint(std::optional<uint64_t> stored_tick,
                                                     bool is_last) {
  constexpr std::chrono::milliseconds kPatience{50};
  LiveCopy copy{SceneCopy(settings_.options, last_info().body_count)};
  const std::shared_lock alive(life_mutex_);
  // ThreadSanitizer does not see a lock that is timed by the steady clock.
  const std::unique_lock turn(step_mutex_, std::chrono::system_clock::now() + kPatience);
  if (!turn.owns_lock() || has_ended()) return std::nullopt;
  const SceneClock::time_point start = SceneClock::now();
  Fill(copy, stored_tick ? last_info().tick - *stored_tick + 1 : SceneCopy::kAllSteps);
  if (custody_ != nullptr) custody_->NoteCopied();
  if (is_last) {
    audience_.End(absl::UnavailableError(
        absl::StrCat("scene ", Quoted(name_), " is being handed over; try again")));
  }
  copy.pause = SceneClock::now() - start;
  return copy;
}

void LiveScene::Fill(LiveCopy& copy, size_t max_steps) const {
  copy.core.Take(core_->Read(), max_steps);
  copy.info = last_info();
  copy.timekeeper = ledger_.timekeeper();
  copy.clock = ledger_.ServerTime(SceneClock::now());
  copy.last_step = ledger_.last_step();
}

}  // namespace hullwire::server
