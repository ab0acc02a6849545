#include "hullwire/client/internal/scene_link.h"

#include <mutex>
#include <utility>

#include "absl/strings/str_cat.h"
#include "hullwire/client/internal/encoding.h"

namespace hullwire::client::internal {

using Trust = Numbering::Trust;

SceneLink::SceneLink(std::shared_ptr<SceneState> state, bool numbered)
    : state_(std::move(state)), numbered_(numbered) {}

SceneLink::~SceneLink() {
  if (sent_.empty()) return;
  const std::lock_guard lock(state_->stepping);
  state_->numbering.trust = Trust::kUnknown;
}

absl::Status SceneLink::Send(const v1::QueryRequest& request, Pipeline& pipeline,
                             absl::Time deadline) {
  v1::QueryRequest header;
  grpc::ByteBuffer bytes;
  absl::Status status = state_->FillHeader(request, header);
  if (status.ok()) status = Encode(request, bytes, &header);
  return status.ok() ? Translate(pipeline.Send(bytes, deadline)) : status;
}

absl::Status SceneLink::Send(const v1::StepRequest& request, Pipeline& pipeline,
                             absl::Time deadline) {
  v1::StepRequest header;
  if (absl::Status status = state_->FillHeader(request, header); !status.ok()) return status;
  const std::lock_guard lock(state_->stepping);
  Numbering& numbering = state_->numbering;
  if (numbered_ && request.tick() == 0) {
    if (numbering.trust != Trust::kSure && !pipeline.ended()) {
      if (absl::Status status = state_->AskForTick(deadline); !status.ok()) return status;
    }
    header.set_tick(numbering.next);
    header.set_follows_previous(!sent_.empty() && sent_.back().tick != 0 &&
                                sent_.back().restarts == numbering.restarts);
  }
  grpc::ByteBuffer bytes;
  if (absl::Status status = Encode(request, bytes, &header); !status.ok()) return status;
  const absl::Status sent = pipeline.Send(bytes, deadline, header.follows_previous());
  if (!sent.ok()) return Translate(sent);
  sent_.push_back({header.tick(), numbering.restarts});
  if (header.tick() != 0) {
    ++numbering.next;
  } else {
    numbering.trust = Trust::kUnknown;
  }
  return absl::OkStatus();
}

absl::Status SceneLink::Settle(const v1::QueryResponse& /*response*/, const absl::Status& status,
                               const Pipeline& /*pipeline*/) const {
  return Translate(status);
}

absl::Status SceneLink::Settle(const v1::StepResponse& response, const absl::Status& status,
                               const Pipeline& pipeline) {
  const SentStep step = sent_.front();
  sent_.pop_front();
  if (status.ok()) {
    state_->tick = response.tick();
    return status;
  }
  const std::lock_guard lock(state_->stepping);
  Numbering& numbering = state_->numbering;
  if (absl::IsAborted(status) && pipeline.repeated_among_others()) {
    if (step.restarts == numbering.restarts) numbering.trust = Trust::kUnknown;
    // The daemon remembers the answer to its last step alone, and refuses an older one's repeat.
    return absl::UnavailableError(
        "the connection broke with several steps unanswered; this one may or may not have taken "
        "effect");
  }
  if (step.tick != 0 && step.restarts != numbering.restarts && absl::IsAborted(status)) {
    return absl::AbortedError(
        absl::StrCat("step ", step.tick, " was not applied, since one before it was refused"));
  }
  if (step.tick != 0 && response.has_error() && !absl::IsAborted(status)) {
    // A refused step uses no tick, so the next one that is sent takes its number.
    if (step.restarts == numbering.restarts) {
      numbering.next = step.tick;
      ++numbering.restarts;
    }
  } else {
    numbering.trust = Trust::kUnknown;
  }
  return Translate(status);
}

}  // namespace hullwire::client::internal
