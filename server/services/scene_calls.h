// The bodies of SceneService's methods that are too long to lie in it.
#pragma once

#include <optional>

#include "absl/status/statusor.h"
#include "server/scenes/durable/scene_directory.h"
#include "server/services/call.h"
#include "server/services/workspaces.h"
#include "server/store/shape_store.h"

namespace hullwire::server {

// Each outlives the service.
struct SceneBackend {
  const Limits& limits;
  SceneDirectory& scenes;
  ShapeStore& store;
  Workspaces& workspaces;
  Counter& steps;
};

// One call's steps or queries.
class SceneSession {
 public:
  SceneSession(const SceneBackend& backend, Call& call) : backend_(backend), call_(call) {}

  absl::StatusOr<grpc::Slice> Step(const grpc::Slice& request);
  absl::StatusOr<grpc::Slice> Query(const grpc::Slice& request);
  // Of a stream's request, also one that never got here.
  void NoteRefusal() { was_refused_ = true; }

 private:
  absl::StatusOr<grpc::Slice> TryStep(const grpc::Slice& request);
  absl::StatusOr<grpc::Slice> TryQuery(const grpc::Slice& request);
  // UNAVAILABLE ends a stream, since its client may have to go to another replica.
  absl::StatusOr<grpc::Slice> EndIfUnavailable(absl::StatusOr<grpc::Slice> response);
  // A stream keeps the first scene that it reaches, and ends with it.
  absl::Status Reach(absl::string_view name, uint64_t instance, uint64_t epoch);
  // Into the workspace's `shapes` and `answers`.
  absl::Status Resolve(absl::string_view queries, FunctionRef<bool()> cancelled,
                       Workspace& workspace);
  absl::Status Answer(absl::string_view queries, const SceneReader& reader,
                      FunctionRef<bool()> cancelled, Workspace& workspace) const;
  grpc::Slice Respond(std::optional<absl::string_view> queries, bool may_be_retried,
                      const SceneReader& reader, Workspace& workspace);

  const SceneBackend& backend_;
  Call& call_;
  LiveScenePtr scene_;
  std::optional<Audience::Seat> seat_;
  bool was_refused_ = false;
};

absl::Status ServeWatch(const SceneBackend& backend, const OpenCalls& calls, Call& call);
absl::Status ServeExport(const SceneBackend& backend, Call& call);
absl::Status ServeImport(const SceneBackend& backend, Call& call);

// What watchers are sent for a step; see StepMessages::announce.
SharedBytes Announce(const LiveScene& scene, const SceneReader& reader, const StepInput& input,
                     const StepResult& result, bool with_bodies);

}  // namespace hullwire::server
