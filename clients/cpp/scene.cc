#include "hullwire/client/scene.h"

#include <mutex>
#include <utility>

#include "hullwire/client/internal/archives.h"
#include "hullwire/client/internal/feed.h"
#include "hullwire/client/internal/responses.h"
#include "hullwire/client/internal/scene_link.h"
#include "hullwire/client/internal/scene_state.h"

namespace hullwire::client {
namespace {

using internal::SceneState;
using Trust = internal::Numbering::Trust;

template <class Request, class Response>
absl::Status Ask(const SceneState& scene, const internal::Method& method, const Request& header,
                 const Request& request, Response& response, absl::Time deadline) {
  internal::ClearKeepingMemory(response);
  const absl::Status status =
      scene.connection->Call(method, request, response, deadline, scene.routing_key, &header);
  return scene.Translate(status.ok() ? internal::StatusOf(response) : status);
}

// Whether the daemon, or something on the way, failed without saying that it changed nothing.
bool LeavesDoubt(const absl::Status& status) {
  return absl::IsUnavailable(status) || absl::IsDeadlineExceeded(status) ||
         absl::IsCancelled(status) || absl::IsInternal(status) || absl::IsUnknown(status);
}

absl::Status StepNumbered(SceneState& scene, v1::StepRequest& header,
                          const v1::StepRequest& request, v1::StepResponse& response,
                          absl::Time deadline) {
  const std::lock_guard lock(scene.stepping);
  internal::Numbering& numbering = scene.numbering;
  if (numbering.trust == Trust::kUnknown) {
    if (absl::Status status = scene.AskForTick(deadline); !status.ok()) return status;
  }
  header.set_tick(numbering.next);
  absl::Status status = Ask(scene, internal::kStep, header, request, response, deadline);
  if (absl::IsAborted(status) && numbering.trust == Trust::kOneInDoubt) {
    // The step in doubt did take that number, and this is another.
    numbering.trust = Trust::kSure;
    header.set_tick(++numbering.next);
    status = Ask(scene, internal::kStep, header, request, response, deadline);
  }
  if (status.ok()) {
    ++numbering.next;
    numbering.trust = Trust::kSure;
  } else if (absl::IsAborted(status)) {
    numbering.trust = Trust::kUnknown;
  } else if (LeavesDoubt(status)) {
    numbering.trust = Trust::kOneInDoubt;
  }
  return status;
}

}  // namespace

bool IsSceneLost(const absl::Status& status) {
  return status.GetPayload(internal::kSceneLostPayload).has_value();
}

bool IsTicksLost(const absl::Status& status) {
  return status.GetPayload(internal::kTicksLostPayload).has_value();
}

absl::Status QueriesStatus(const v1::StepResponse& response) {
  return response.answers().has_error() ? internal::ToStatus(response.answers().error())
                                        : absl::OkStatus();
}

Scene::Scene(std::shared_ptr<const internal::Connection> connection, const v1::SceneInfo& info)
    : state_(std::make_shared<SceneState>(std::move(connection), info)) {}

const std::string& Scene::name() const { return state_->name; }
uint64_t Scene::instance() const { return state_->instance; }
uint64_t Scene::epoch() const { return state_->epoch; }
uint64_t Scene::tick() const { return state_->tick; }

absl::StatusOr<v1::SceneInfo> Scene::Info(const CallOptions& call) const {
  v1::GetSceneResponse response;
  absl::Status status = state_->Get(false, response, state_->connection->Deadline(call));
  if (!status.ok()) return status;
  return response.info();
}

absl::StatusOr<v1::GetSceneResponse> Scene::Bodies(const CallOptions& call) const {
  v1::GetSceneResponse response;
  absl::Status status = state_->Get(true, response, state_->connection->Deadline(call));
  if (!status.ok()) return status;
  return response;
}

absl::Status Scene::Delete(const CallOptions& call) const {
  v1::DeleteSceneRequest request;
  request.set_scene(name());
  request.set_instance(instance());
  v1::DeleteSceneResponse response;
  return state_->Translate(state_->connection->Call(internal::kDeleteScene, request, response,
                                                    state_->connection->Deadline(call),
                                                    state_->routing_key));
}

absl::StatusOr<v1::StepResponse> Scene::Step(const v1::StepRequest& request,
                                             const CallOptions& call) const {
  v1::StepResponse response;
  if (absl::Status status = Step(request, response, call); !status.ok()) return status;
  return response;
}

absl::Status Scene::Step(const v1::StepRequest& request, v1::StepResponse& response,
                         const CallOptions& call) const {
  const absl::Time deadline = state_->connection->Deadline(call);
  v1::StepRequest header;
  absl::Status status = state_->FillHeader(request, header);
  if (!status.ok()) return status;
  if (numbered_ && request.tick() == 0) {
    status = StepNumbered(*state_, header, request, response, deadline);
  } else {
    status = Ask(*state_, request.tick() == 0 ? internal::kUnnumberedStep : internal::kStep, header,
                 request, response, deadline);
    const std::lock_guard lock(state_->stepping);
    state_->numbering.trust = Trust::kUnknown;
  }
  if (status.ok()) state_->tick = response.tick();
  return status;
}

StepStream Scene::StreamStep() const {
  const internal::Method& method =
      numbered_ ? internal::kStreamStep : internal::kUnnumberedStreamStep;
  return {std::make_unique<internal::Pipeline>(state_->connection, method, state_->routing_key),
          std::make_unique<internal::SceneLink>(state_, numbered_)};
}

Scene Scene::Unnumbered() const {
  Scene copy = *this;
  copy.numbered_ = false;
  return copy;
}

absl::StatusOr<v1::QueryResponse> Scene::Query(const v1::QueryRequest& request,
                                               const CallOptions& call) const {
  v1::QueryResponse response;
  if (absl::Status status = Query(request, response, call); !status.ok()) return status;
  return response;
}

absl::Status Scene::Query(const v1::QueryRequest& request, v1::QueryResponse& response,
                          const CallOptions& call) const {
  v1::QueryRequest header;
  if (absl::Status status = state_->FillHeader(request, header); !status.ok()) return status;
  return Ask(*state_, internal::kQuery, header, request, response,
             state_->connection->Deadline(call));
}

QueryStream Scene::StreamQuery() const {
  return {std::make_unique<internal::Pipeline>(state_->connection, internal::kStreamQuery,
                                               state_->routing_key),
          std::make_unique<internal::SceneLink>(state_, numbered_)};
}

absl::StatusOr<Watcher> Scene::Watch(const WatchOptions& options, const CallOptions& call) const {
  v1::WatchRequest request;
  request.set_scene(name());
  request.set_instance(instance());
  request.set_epoch(epoch());
  request.set_include_bodies(options.include_bodies);
  auto feed =
      std::make_unique<internal::Feed>(state_->connection, internal::kWatch, state_->routing_key,
                                       request, internal::Feed::Restart::kAlways);
  const absl::Status status = feed->Await(state_->connection->Deadline(call));
  if (!status.ok()) return state_->Translate(status);
  return Watcher(state_, std::move(feed));
}

absl::Status Scene::Export(std::ostream& archive, const ExportOptions& options,
                           const CallOptions& call) const {
  v1::ExportSceneRequest request;
  request.set_scene(name());
  request.set_include_history(options.include_history);
  const absl::Status status = internal::Download(state_->connection, request, archive, call);
  // The request has no instance or epoch. A scene that is still ours afterwards was so throughout.
  return status.ok() ? Info(call).status() : state_->Translate(status);
}

}  // namespace hullwire::client
