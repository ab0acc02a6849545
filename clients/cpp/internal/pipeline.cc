#include "hullwire/client/internal/pipeline.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"

namespace hullwire::client::internal {

Pipeline::Pipeline(std::shared_ptr<const Connection> connection, const Method& method,
                   std::string routing_key)
    : connection_(std::move(connection)),
      method_(method),
      routing_key_(std::move(routing_key)),
      retries_(*connection_) {}

absl::Status Pipeline::Send(grpc::ByteBuffer& request, absl::Time deadline, bool follows) {
  while (!ended() && !(exchange_ && exchange_->can_write() && written_ == unanswered_.size())) {
    if (!Advance(deadline)) return connection_->TimedOut();
  }
  if (ended()) return end_;
  if (!follows) chain_from_ = received_ + pending();
  exchange_->Write(request);
  unanswered_.emplace_back().Swap(&request);
  ++written_;
  return absl::OkStatus();
}

absl::Status Pipeline::Receive(grpc::ByteBuffer& response, absl::Time deadline) {
  if (pending() == 0) {
    return ended() ? end_ : absl::FailedPreconditionError("Receive has no request to wait for");
  }
  while (responses_.empty() && !ended()) {
    if (!Advance(deadline)) return connection_->TimedOut();
  }
  ++received_;
  if (responses_.empty()) {
    unanswered_.pop_front();
    return end_;
  }
  response.Swap(&responses_.front());
  responses_.pop_front();
  return absl::OkStatus();
}

bool Pipeline::Advance(absl::Time deadline) {
  if (!exchange_) return Open(deadline);
  if (exchange_->ended()) return Recover(deadline);
  if (written_ < unanswered_.size() && exchange_->can_write()) {
    exchange_->Write(unanswered_[written_++]);
  }
  if (!exchange_->Advance(deadline)) return false;
  if (grpc::ByteBuffer response; exchange_->Take(response)) {
    if (written_ == 0) {
      end_ = absl::InternalError("the daemon answered a request that was never sent");
      return true;
    }
    responses_.emplace_back().Swap(&response);
    unanswered_.pop_front();
    --written_;
    retries_.Reset();
  }
  return true;
}

bool Pipeline::Open(absl::Time deadline) {
  if (connection_->AwaitDaemon(absl::Now() + connection_->reconnect_timeout(), deadline)) {
    exchange_.emplace(*connection_, method_, routing_key_);
  } else {
    end_ = connection_->Unreachable();
  }
  return true;
}

bool Pipeline::Recover(absl::Time deadline) {
  const grpc::Status status = exchange_->final_status();
  const size_t first_unanswered = received_ + responses_.size();
  // A chain is applied from its first step on, or refused whole.
  const bool safe = method_.repeat == Repeat::kSafe || unanswered_.empty() ||
                    (method_.repeat == Repeat::kLastOnly && chain_from_ <= first_unanswered);
  const Retries::Verdict verdict =
      safe ? retries_.After(status, deadline) : Retries::Verdict::kGiveUp;
  if (verdict == Retries::Verdict::kNotYet) return false;
  if (verdict == Retries::Verdict::kAgain) {
    exchange_.emplace(*connection_, method_, routing_key_);
    written_ = 0;
    if (unanswered_.size() > 1) {
      if (repeated_until_ <= received_) repeated_from_ = first_unanswered;
      repeated_until_ = received_ + pending();
    }
  } else if (status.ok()) {
    end_ = absl::UnavailableError(
        absl::StrCat("the daemon at ", connection_->address(), " ended the stream"));
  } else {
    end_ = connection_->Translate(status, method_.repeat != Repeat::kSafe && !unanswered_.empty());
  }
  return true;
}

}  // namespace hullwire::client::internal
