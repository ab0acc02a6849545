#include "hullwire/client/internal/feed.h"

#include <utility>

#include "absl/time/clock.h"
#include "hullwire/client/internal/encoding.h"

namespace hullwire::client::internal {

Feed::Feed(std::shared_ptr<const Connection> connection, const Method& method,
           std::string routing_key, const google::protobuf::MessageLite& request, Restart restart)
    : connection_(std::move(connection)),
      method_(method),
      routing_key_(std::move(routing_key)),
      restart_(restart),
      retries_(*connection_),
      failure_(Encode(request, request_)) {}

absl::Status Feed::Await(absl::Time deadline) {
  if (failure_.ok() && !exchange_) {
    if (!connection_->AwaitDaemon(absl::Now() + connection_->reconnect_timeout(), deadline)) {
      return failure_ = connection_->Unreachable();
    }
    exchange_.emplace(*connection_, method_, routing_key_);
  }
  while (failure_.ok() && !has_next_ && !finished_) {
    if (!exchange_->ended()) {
      if (exchange_->can_write()) exchange_->WriteLast(request_);
      if (!exchange_->Advance(deadline)) return connection_->TimedOut();
      has_next_ = exchange_->Take(next_);
      continue;
    }
    const grpc::Status status = exchange_->final_status();
    finished_ = status.ok();
    if (finished_) break;
    const bool safe = restart_ == Restart::kAlways || !started_;
    const Retries::Verdict verdict =
        safe ? retries_.After(status, deadline) : Retries::Verdict::kGiveUp;
    if (verdict == Retries::Verdict::kNotYet) return connection_->TimedOut();
    if (verdict == Retries::Verdict::kAgain) {
      exchange_.emplace(*connection_, method_, routing_key_);
    } else {
      failure_ = connection_->Translate(status, /*in_doubt=*/false);
    }
  }
  return failure_;
}

absl::Status Feed::Read(google::protobuf::MessageLite& response) {
  has_next_ = false;
  started_ = true;
  retries_.Reset();
  return DecodeInto(next_, response);
}

}  // namespace hullwire::client::internal
