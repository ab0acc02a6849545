#include "server/scenes/scene_registry.h"

#include <cmath>
#include <utility>

#include "absl/strings/escaping.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "hullwire/core/base/number_text.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

// A token holds the last name listed, so it stays good whatever is added or deleted.
constexpr absl::string_view kTokenPrefix = "after-";

SceneLimits SceneLimitsOf(const Limits& limits) {
  QueryLimits step = limits.query;
  step.max_work = limits.max_step_work;
  return {limits.max_scene_bodies, limits.max_ignored_per_body,
          static_cast<double>(limits.max_history_seconds), limits.max_history_bytes, step};
}

absl::Status CheckIdleSeconds(double seconds) {
  if (seconds >= 0 && std::isfinite(seconds)) return absl::OkStatus();
  return absl::InvalidArgumentError(absl::StrCat("options.idle_seconds is ", NumberText(seconds),
                                                 "; it must be finite, and 0 or more"));
}

}  // namespace

SceneRegistry::SceneRegistry(const Limits& limits, InstructionSet instruction_set)
    : limits_(limits), scene_limits_(SceneLimitsOf(limits)), instruction_set_(instruction_set) {}

absl::StatusOr<LiveScenePtr> SceneRegistry::Create(absl::string_view name,
                                                   const SceneSettings& settings) {
  HULLWIRE_RETURN_IF_ERROR(CheckName(name));
  HULLWIRE_RETURN_IF_ERROR(CheckIdleSeconds(settings.idle_seconds));
  auto core = Scene::Create(settings.options, scene_limits_, instruction_set_);
  if (!core.ok()) return ToStatus(core.error());

  const std::lock_guard making(making_mutex_);
  if (const std::lock_guard lock(mutex_); LiveScenePtr existing = Lookup(name)) {
    if (existing->settings() != settings) {
      return absl::AlreadyExistsError(
          absl::StrCat("scene ", Quoted(name), " already exists, with other options"));
    }
    existing->MarkUsed();
    return existing;
  }
  HULLWIRE_RETURN_IF_ERROR(CheckVacancy(name));
  auto scene = std::make_shared<LiveScene>(std::string(name), settings, *std::move(core),
                                           Timekeeper::kUndecided);
  Insert(scene);
  return scene;
}

absl::StatusOr<LiveScenePtr> SceneRegistry::Restore(const SceneImage& image, Collider& collider,
                                                    FunctionRef<absl::Status()> commit) {
  constexpr absl::string_view kWhere = "in the archive, ";
  if (const absl::Status idle = CheckIdleSeconds(image.idle_seconds); !idle.ok()) {
    return Prefixed(kWhere, idle);
  }
  auto core = Scene::Restore(image.saved, scene_limits_, collider);
  if (!core.ok()) return Prefixed(kWhere, ToStatus(core.error()));
  auto scene = std::make_shared<LiveScene>(image.name,
                                           SceneSettings{image.saved.options, image.idle_seconds},
                                           *std::move(core), image.timekeeper);

  const std::lock_guard making(making_mutex_);
  HULLWIRE_RETURN_IF_ERROR(CheckVacancy(image.name));
  HULLWIRE_RETURN_IF_ERROR(commit());
  scene->MarkUsed();
  Insert(scene);
  return scene;
}

absl::Status SceneRegistry::CheckVacancy(absl::string_view name) const {
  HULLWIRE_RETURN_IF_ERROR(CheckName(name));
  const std::lock_guard lock(mutex_);
  if (Lookup(name) != nullptr) {
    return absl::AlreadyExistsError(absl::StrCat("scene ", Quoted(name), " already exists"));
  }
  if (scenes_.size() < limits_.max_scenes) return absl::OkStatus();
  return absl::ResourceExhaustedError(
      absl::StrCat("the server is at its limit of ", limits_.max_scenes, " scenes"));
}

absl::StatusOr<LiveScenePtr> SceneRegistry::Find(absl::string_view name, uint64_t instance) const {
  const std::lock_guard lock(mutex_);
  return Require(name, instance);
}

absl::StatusOr<ScenePage> SceneRegistry::List(int32_t page_size, absl::string_view page_token,
                                              absl::string_view prefix) const {
  if (page_size < 0 || std::cmp_greater(page_size, limits_.max_page_size)) {
    return absl::InvalidArgumentError(
        absl::StrCat("page_size is ", page_size, "; it must be from 0 to ", limits_.max_page_size));
  }
  std::string after;
  if (absl::string_view rest = page_token;
      !rest.empty() &&
      !(absl::ConsumePrefix(&rest, kTokenPrefix) && absl::WebSafeBase64Unescape(rest, &after))) {
    return absl::InvalidArgumentError(
        absl::StrCat("page_token ", Quoted(page_token), " is not from an earlier response"));
  }
  const size_t count = page_size == 0 ? limits_.max_page_size : page_size;

  ScenePage page;
  std::vector<LiveScenePtr> listed;
  {
    const std::lock_guard lock(mutex_);
    auto next = after < prefix ? scenes_.lower_bound(prefix) : scenes_.upper_bound(after);
    const auto more = [&] {
      return next != scenes_.end() && absl::StartsWith(next->first, prefix);
    };
    for (; more() && listed.size() < count; ++next) listed.push_back(next->second);
    if (more()) {
      page.next_token =
          absl::StrCat(kTokenPrefix, absl::WebSafeBase64Escape(listed.back()->name()));
    }
  }
  for (const LiveScenePtr& scene : listed) {
    // One that has ended meanwhile is left out.
    if (auto info = scene->Describe(); info.ok()) page.scenes.push_back(*std::move(info));
  }
  return page;
}

absl::Status SceneRegistry::Delete(absl::string_view name, uint64_t instance) {
  std::unique_lock lock(mutex_);
  const absl::StatusOr<LiveScenePtr> scene = Require(name, instance);
  if (!scene.ok()) return scene.status();
  scenes_.erase(name);
  lock.unlock();
  (*scene)->Close();
  return absl::OkStatus();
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

absl::Status SceneRegistry::CheckName(absl::string_view name) const {
  if (name.empty()) return absl::InvalidArgumentError("scene is empty; it must be a name");
  if (name.size() <= limits_.max_name_bytes) return absl::OkStatus();
  return absl::InvalidArgumentError(
      absl::StrCat("scene has ", name.size(), " bytes; the limit is ", limits_.max_name_bytes));
}

LiveScenePtr SceneRegistry::Lookup(absl::string_view name) const {
  const auto found = scenes_.find(name);
  return found == scenes_.end() || found->second->has_ended() ? nullptr : found->second;
}

absl::StatusOr<LiveScenePtr> SceneRegistry::Require(absl::string_view name,
                                                    uint64_t instance) const {
  HULLWIRE_RETURN_IF_ERROR(CheckName(name));
  LiveScenePtr scene = Lookup(name);
  if (scene == nullptr) {
    return absl::NotFoundError(absl::StrCat("scene ", Quoted(name), " does not exist"));
  }
  HULLWIRE_RETURN_IF_ERROR(scene->CheckInstance(instance));
  return scene;
}

void SceneRegistry::Insert(const LiveScenePtr& scene) {
  const std::lock_guard lock(mutex_);
  scenes_.erase(scene->name());  // one that has ended, whose name the key would go on borrowing
  scenes_.emplace(scene->name(), scene);
}

}  // namespace hullwire::server
