#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "hullwire/core/base/function_ref.h"
#include "server/config/limits.h"
#include "server/scenes/live_scene.h"

namespace hullwire::server {

using LiveScenePtr = std::shared_ptr<LiveScene>;

struct ScenePage {
  // In byte order of their names.
  std::vector<SceneInfo> scenes;
  // Empty on the last page.
  std::string next_token;
};

// The daemon's scenes by name. Errors name the contract's fields. Any thread may call it, and
// finding a scene never waits for another's work.
class SceneRegistry {
 public:
  SceneRegistry(const Limits& limits, InstructionSet instruction_set);

  // Or the one that exists with these settings.
  absl::StatusOr<LiveScenePtr> Create(absl::string_view name, const SceneSettings& settings);
  // `commit` is called once nothing else can fail. If it does, there is no scene.
  absl::StatusOr<LiveScenePtr> Restore(const SceneImage& image, Collider& collider,
                                       FunctionRef<absl::Status()> commit);
  // Whether a new scene could take this name just now.
  absl::Status CheckVacancy(absl::string_view name) const;

  // An instance of 0 matches any.
  absl::StatusOr<LiveScenePtr> Find(absl::string_view name, uint64_t instance = 0) const;
  // Only those whose names start with `prefix`.
  absl::StatusOr<ScenePage> List(int32_t page_size, absl::string_view page_token,
                                 absl::string_view prefix = "") const;
  size_t size() const {
    const std::lock_guard lock(mutex_);
    return scenes_.size();
  }
  // When it returns, the scene uses no shape any more.
  absl::Status Delete(absl::string_view name, uint64_t instance);

  // It must be called a few times a second.
  void ExpireIdle(SceneClock::time_point now);
  void EndWatches(const absl::Status& why);

 private:
  absl::Status CheckName(absl::string_view name) const;
  // These need `mutex_`. A scene that has ended counts as absent.
  LiveScenePtr Lookup(absl::string_view name) const;
  absl::StatusOr<LiveScenePtr> Require(absl::string_view name, uint64_t instance) const;
  // Needs `making_mutex_`.
  void Insert(const LiveScenePtr& scene);

  const Limits limits_;
  const SceneLimits scene_limits_;
  const InstructionSet instruction_set_;
  // Held from the check of a vacancy until it is filled, and taken before the next.
  std::mutex making_mutex_;
  mutable std::mutex mutex_;
  // A key borrows its scene's name.
  std::map<absl::string_view, LiveScenePtr> scenes_;
};

}  // namespace hullwire::server
