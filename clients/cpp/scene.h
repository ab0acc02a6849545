#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <string>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "hullwire/client/options.h"
#include "hullwire/client/stream.h"
#include "hullwire/client/watcher.h"
#include "hullwire/v1/scenes.pb.h"

namespace hullwire::client {

namespace internal {
class Connection;
}  // namespace internal

using StepStream = Stream<v1::StepRequest, v1::StepResponse>;
using QueryStream = Stream<v1::QueryRequest, v1::QueryResponse>;

// The handle's scene is gone, even if another has its name now. The code is NOT_FOUND.
bool IsSceneLost(const absl::Status& status);

// The handle's scene went back to a checkpoint, so steps that succeeded may be undone. Every call
// but Delete now fails so. Open the scene again, and go on from the new handle's tick. The code is
// FAILED_PRECONDITION.
bool IsTicksLost(const absl::Status& status);

// A step can succeed though the queries that came with it failed. This says whether they did.
absl::Status QueriesStatus(const v1::StepResponse& response);

// A handle on one scene of the daemon, from Client::CreateScene, OpenScene or ImportScene. It fills
// in each request's `scene`, `instance`, `epoch` and `tick`. Any thread may call it; copies share
// their count of steps, and take turns to step. Destroying it leaves the scene on the daemon.
class Scene {
 public:
  const std::string& name() const;
  uint64_t instance() const;
  uint64_t epoch() const;
  // The last step that this handle knows of.
  uint64_t tick() const;

  absl::StatusOr<v1::SceneInfo> Info(const CallOptions& call = {}) const;
  // Its info, and every body, joint and wheel as of that step.
  absl::StatusOr<v1::GetSceneResponse> Bodies(const CallOptions& call = {}) const;
  // Not retried.
  absl::Status Delete(const CallOptions& call = {}) const;

  // All or nothing. After a timeout or a lost connection, the same request again is applied at most
  // once in all. ABORTED: someone else stepped the scene; the next step follows on from theirs.
  absl::StatusOr<v1::StepResponse> Step(const v1::StepRequest& request,
                                        const CallOptions& call = {}) const;
  // Reuses the memory of `response`.
  absl::Status Step(const v1::StepRequest& request, v1::StepResponse& response,
                    const CallOptions& call = {}) const;
  // The steps that were sent behind a refused one fail too, as ABORTED. After a broken connection
  // the unanswered are sent again. If several had been applied, they fail as UNAVAILABLE.
  StepStream StreamStep() const;
  // For a scene with several writers: a copy whose steps take whichever tick is next, and so are
  // never retried.
  Scene Unnumbered() const;

  absl::StatusOr<v1::QueryResponse> Query(const v1::QueryRequest& request,
                                          const CallOptions& call = {}) const;
  absl::Status Query(const v1::QueryRequest& request, v1::QueryResponse& response,
                     const CallOptions& call = {}) const;
  QueryStream StreamQuery() const;

  // Returns once the first snapshot has arrived, so the watcher sees every later step.
  absl::StatusOr<Watcher> Watch(const WatchOptions& options = {},
                                const CallOptions& call = {}) const;

  // After an error, discard what was written. The timeout is for each piece of the archive.
  absl::Status Export(std::ostream& archive, const ExportOptions& options = {},
                      const CallOptions& call = {}) const;

 private:
  friend class Client;
  Scene(std::shared_ptr<const internal::Connection> connection, const v1::SceneInfo& info);

  std::shared_ptr<internal::SceneState> state_;
  bool numbered_ = true;
};

}  // namespace hullwire::client
