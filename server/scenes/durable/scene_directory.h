#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "hullwire/core/base/function_ref.h"
#include "server/scenes/durable/claims.h"

namespace hullwire::server {

struct ScenePage {
  // In byte order of their names.
  std::vector<SceneInfo> scenes;
  // Empty on the last page.
  std::string next_token;
};

// Every scene by name, whether it is in memory, in the store or with another replica. Errors name
// the contract's fields. Any thread may call it. Finding a scene that is in memory never waits.
class SceneDirectory {
 public:
  // Runs its argument in a transaction, with whatever else belongs there.
  using Transaction = FunctionRef<absl::Status(FunctionRef<absl::Status(Connection&)>)>;
  using Cancelled = FunctionRef<bool()>;

  // Borrows `replica` and `shapes`.
  SceneDirectory(Replica& replica, ShapeStore& shapes, const Limits& limits,
                 const ColliderOptions& collider_options);

  // Or the one that exists with these settings.
  absl::StatusOr<LiveScenePtr> Create(absl::string_view name, const SceneSettings& settings,
                                      Cancelled cancelled);
  // `transaction` is called once nothing else can fail. If it does, there is no scene.
  absl::StatusOr<LiveScenePtr> Import(const SceneImage& image, Collider& collider,
                                      Cancelled cancelled, Transaction transaction);
  // Whether a new scene could take this name just now.
  absl::Status CheckVacancy(absl::string_view name, Cancelled cancelled);

  // Loads it, or has it handed over, if need be.
  absl::StatusOr<LiveScenePtr> Find(absl::string_view name, Cancelled cancelled);
  // As Find, but one that another replica holds stays there: FAILED_PRECONDITION.
  absl::StatusOr<LiveScenePtr> FindHere(absl::string_view name, Cancelled cancelled);
  // Of those whose names start with `prefix`.
  absl::StatusOr<ScenePage> List(int32_t page_size, absl::string_view page_token,
                                 absl::string_view prefix);
  // When it returns, the scene uses no shape any more. An instance of 0 matches any.
  absl::Status Delete(absl::string_view name, uint64_t instance, Cancelled cancelled);

  SceneRegistry& in_memory() { return registry_; }
  ConnectionPool& connections() { return connections_; }

 private:
  absl::StatusOr<LiveScenePtr> Reach(absl::string_view name, Claims::Manner manner,
                                     Cancelled cancelled);
  // These need the name's lock.
  absl::Status Add(const LiveScenePtr& scene, const Transaction* transaction);
  absl::Status DeleteLive(const Place& place);
  // How many scenes that are not in memory count towards the limit.
  absl::StatusOr<size_t> CountDormant();

  Replica& replica_;
  const Limits limits_;
  SceneRegistry registry_;
  ConnectionPool connections_;
  SceneLoader loader_;
  Claims claims_{replica_, registry_, connections_, loader_};
};

}  // namespace hullwire::server
