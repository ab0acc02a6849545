#include "hullwire/client/internal/scene_state.h"

#include <utility>

#include "absl/strings/cord.h"
#include "absl/strings/escaping.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"

namespace hullwire::client::internal {
namespace {

constexpr char kReplaced[] = "another scene has its name now";

}  // namespace

SceneState::SceneState(std::shared_ptr<const Connection> to, const v1::SceneInfo& info)
    : connection(std::move(to)),
      name(info.name()),
      routing_key(RoutingKey(name)),
      instance(info.instance()),
      epoch(info.epoch()),
      tick(info.tick()),
      numbering{.next = info.tick() + 1} {}

absl::Status SceneState::Translate(const absl::Status& status) const {
  if (absl::IsNotFound(status) && absl::StartsWith(status.message(), "scene \"")) {
    return Lost("it was deleted or expired, or the daemon restarted");
  }
  if (absl::IsFailedPrecondition(status) && absl::StartsWith(status.message(), "instance ")) {
    return Lost(kReplaced);
  }
  if (absl::IsFailedPrecondition(status) && absl::StartsWith(status.message(), "epoch ")) {
    return TicksLost();
  }
  return status;
}

absl::Status SceneState::Get(bool include_bodies, v1::GetSceneResponse& response,
                             absl::Time deadline) const {
  v1::GetSceneRequest request;
  request.set_scene(name);
  request.set_include_bodies(include_bodies);
  const absl::Status status = connection->Call(kGetScene, request, response, deadline, routing_key);
  if (!status.ok()) return Translate(status);
  if (response.info().instance() != instance) return Lost(kReplaced);
  return response.info().epoch() == epoch ? absl::OkStatus() : TicksLost();
}

absl::Status SceneState::AskForTick(absl::Time deadline) {
  v1::GetSceneResponse response;
  if (absl::Status status = Get(false, response, deadline); !status.ok()) return status;
  tick = response.info().tick();
  numbering = {.next = tick + 1, .restarts = numbering.restarts + 1};
  return absl::OkStatus();
}

absl::Status SceneState::Lost(const char* cause) const {
  absl::Status status =
      absl::NotFoundError(absl::StrCat("the scene was lost: \"", absl::Utf8SafeCHexEscape(name),
                                       "\" is gone with its bodies; ", cause));
  status.SetPayload(kSceneLostPayload, absl::Cord());
  return status;
}

absl::Status SceneState::TicksLost() const {
  absl::Status status = absl::FailedPreconditionError(
      absl::StrCat("ticks were lost: \"", absl::Utf8SafeCHexEscape(name),
                   "\" went back to a checkpoint; open it again, and go on from its tick"));
  status.SetPayload(kTicksLostPayload, absl::Cord());
  return status;
}

absl::Status SceneState::OtherScene() const {
  return absl::InvalidArgumentError(absl::StrCat("scene: leave it empty, or name this handle's, \"",
                                                 absl::Utf8SafeCHexEscape(name), "\""));
}

}  // namespace hullwire::client::internal
