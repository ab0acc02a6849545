#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "absl/status/statusor.h"
#include "hullwire/core/base/function_ref.h"
#include "server/config/limits.h"
#include "server/scenes/live_scene.h"

namespace hullwire::server {

using LiveScenePtr = std::shared_ptr<LiveScene>;

// The scenes in the daemon's memory, by name. Errors name the contract's fields. Any thread may
// call it, and finding a scene never waits for another's work.
class SceneRegistry {
 public:
  SceneRegistry(const Limits& limits, InstructionSet instruction_set);

  absl::Status CheckName(absl::string_view name) const;
  // These two make a scene that is yet to be admitted.
  absl::StatusOr<LiveScenePtr> Make(absl::string_view name, const SceneSettings& settings) const;
  absl::StatusOr<LiveScenePtr> Rebuild(const SceneImage& image, const SceneLineage& lineage,
                                       Collider& collider) const;

  // So many `others` count towards the limit too.
  absl::Status CheckRoom(size_t others) const;
  // The caller sees to it that no scene has the name, not even one that has ended, and that none is
  // being admitted under it. `commit` is called once nothing else can fail. If it does, the scene
  // is not admitted.
  absl::Status Admit(const LiveScenePtr& scene, size_t others, FunctionRef<absl::Status()> commit);
  // When it returns, the scene uses no shape any more.
  void Delete(const LiveScenePtr& scene);
  void DropEnded(absl::string_view name);

  // A scene that has ended counts as absent.
  LiveScenePtr Find(absl::string_view name) const;
  // In byte order of their names, from this one on.
  std::vector<LiveScenePtr> List(absl::string_view first, size_t count) const;
  size_t size() const;

  // Also lets go of those that have ended. It must be called a few times a second.
  void ExpireIdle(SceneClock::time_point now);
  void EndWatches(const absl::Status& why);

 private:
  // Needs `mutex_`.
  absl::Status CheckRoomLocked(size_t others) const;

  const Limits limits_;
  const SceneLimits scene_limits_;
  const InstructionSet instruction_set_;
  mutable std::mutex mutex_;
  // A key borrows its scene's name.
  std::map<absl::string_view, LiveScenePtr> scenes_;
  size_t being_admitted_ = 0;
};

}  // namespace hullwire::server
