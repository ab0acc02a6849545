#include "server/scenes/scene_registry.h"

#include <cmath>
#include <string>
#include <utility>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "hullwire/core/base/number_text.h"
#include "server/store/status.h"

namespace hullwire::server {
namespace {

SceneLimits SceneLimitsOf(const Limits& limits) {
  QueryLimits step = limits.query;
  step.max_work = limits.max_step_work;
  return {limits.max_scene_bodies,
          limits.max_ignored_per_body,
          static_cast<double>(limits.max_history_seconds),
          limits.max_history_bytes,
          limits.max_joints,
          static_cast<double>(limits.max_simulated_seconds),
          step};
}

absl::Status CheckIdleSeconds(double seconds) {
  if (seconds >= 0 && std::isfinite(seconds)) return absl::OkStatus();
  return absl::InvalidArgumentError(absl::StrCat("options.idle_seconds is ", NumberText(seconds),
                                                 "; it must be finite, and 0 or more"));
}

}  // namespace

SceneRegistry::SceneRegistry(const Limits& limits, InstructionSet instruction_set)
    : limits_(limits), scene_limits_(SceneLimitsOf(limits)), instruction_set_(instruction_set) {}

absl::Status SceneRegistry::CheckName(absl::string_view name) const {
  if (name.empty()) return absl::InvalidArgumentError("scene is empty; it must be a name");
  if (name.size() <= limits_.max_name_bytes) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("scene has ", name.size(), " bytes; the limit is ", limits_.max_name_bytes));
}

absl::StatusOr<LiveScenePtr> SceneRegistry::Make(absl::string_view name,
                                                 const SceneSettings& settings) const {
  HULLWIRE_RETURN_IF_ERROR(CheckName(name));
  HULLWIRE_RETURN_IF_ERROR(CheckIdleSeconds(settings.idle_seconds));
  auto core = Scene::Create(settings.options, scene_limits_, instruction_set_);
  if (!core.ok()) return ToStatus(core.error());
  return std::make_shared<LiveScene>(std::string(name), settings, *std::move(core),
                                     Timekeeper::kUndecided, SceneLineage());
}

absl::StatusOr<LiveScenePtr> SceneRegistry::Rebuild(const SceneImage& image,
                                                    const SceneLineage& lineage,
                                                    Collider& collider) const {
  HULLWIRE_RETURN_IF_ERROR(CheckIdleSeconds(image.idle_seconds));
  auto core = Scene::Restore(image.saved, scene_limits_, collider);
  if (!core.ok()) return ToStatus(core.error());
  const SceneSettings settings{image.saved.options, image.idle_seconds, image.durable};
  return std::make_shared<LiveScene>(image.name, settings, *std::move(core), image.timekeeper,
                                     lineage);
}

absl::Status SceneRegistry::CheckRoom(size_t others) const {
  const std::lock_guard lock(mutex_);
  return CheckRoomLocked(others);
}

absl::Status SceneRegistry::CheckRoomLocked(size_t others) const {
  if (scenes_.size() + being_admitted_ + others < limits_.max_scenes) return absl::OkStatus();
  return absl::ResourceExhaustedError(
      absl::StrCat("the server is at its limit of ", limits_.max_scenes, " scenes"));
}

absl::Status SceneRegistry::Admit(const LiveScenePtr& scene, size_t others,
                                  FunctionRef<absl::Status()> commit) {
  std::unique_lock lock(mutex_);
  HULLWIRE_RETURN_IF_ERROR(CheckRoomLocked(others));
  ++being_admitted_;
  const absl::Cleanup done = [&] {
    if (!lock.owns_lock()) lock.lock();
    --being_admitted_;
  };
  lock.unlock();
  HULLWIRE_RETURN_IF_ERROR(commit());
  scene->MarkUsed();
  lock.lock();
  scenes_.emplace(scene->name(), scene);
  return absl::OkStatus();
}

void SceneRegistry::Delete(const LiveScenePtr& scene) {
  {
    const std::lock_guard lock(mutex_);
    const auto found = scenes_.find(scene->name());
    if (found != scenes_.end() && found->second == scene) scenes_.erase(found);
  }
  scene->Close();
}

void SceneRegistry::DropEnded(absl::string_view name) {
  std::unique_lock lock(mutex_);
  const auto found = scenes_.find(name);
  if (found == scenes_.end() || !found->second->has_ended()) return;
  const LiveScenePtr ended = found->second;
  lock.unlock();
  Delete(ended);
}

LiveScenePtr SceneRegistry::Find(absl::string_view name) const {
  const std::lock_guard lock(mutex_);
  const auto found = scenes_.find(name);
  return found == scenes_.end() || found->second->has_ended() ? nullptr : found->second;
}

std::vector<LiveScenePtr> SceneRegistry::List(absl::string_view first, size_t count) const {
  std::vector<LiveScenePtr> listed;
  const std::lock_guard lock(mutex_);
  for (auto next = scenes_.lower_bound(first); next != scenes_.end() && listed.size() < count;
       ++next) {
    listed.push_back(next->second);
  }
  return listed;
}

size_t SceneRegistry::size() const {
  const std::lock_guard lock(mutex_);
  return scenes_.size();
}

void SceneRegistry::ExpireIdle(SceneClock::time_point now) {
  std::vector<LiveScenePtr> ended;
  {
    const std::lock_guard lock(mutex_);
    for (const auto& [name, scene] : scenes_) {
      scene->EndIfIdle(now);
      if (scene->has_ended()) ended.push_back(scene);
    }
    for (const LiveScenePtr& scene : ended) scenes_.erase(scene->name());
  }
  for (const LiveScenePtr& scene : ended) scene->Close();
}

void SceneRegistry::EndWatches(const absl::Status& why) {
  const std::lock_guard lock(mutex_);
  for (const auto& [name, scene] : scenes_) scene->audience().EndWatches(why);
}

}  // namespace hullwire::server
