#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "absl/status/status.h"
#include "hullwire/client/internal/connection.h"
#include "hullwire/client/internal/exchange.h"
#include "hullwire/client/internal/retries.h"

namespace hullwire::client::internal {

// A Stream's bytes: one response for each request, in order, over as many calls as that takes.
class Pipeline {
 public:
  Pipeline(std::shared_ptr<const Connection> connection, const Method& method,
           std::string routing_key = "");

  absl::Time Deadline(const CallOptions& call) const { return connection_->Deadline(call); }
  // Takes `request` unless it fails. `follows`: the daemon refuses it if the one before it failed.
  absl::Status Send(grpc::ByteBuffer& request, absl::Time deadline, bool follows = false);
  absl::Status Receive(grpc::ByteBuffer& response, absl::Time deadline);

  size_t pending() const { return responses_.size() + unanswered_.size(); }
  bool ended() const { return !end_.ok(); }
  // The request that Receive last answered was one of several that were sent a second time.
  bool repeated_among_others() const {
    return received_ > repeated_from_ && received_ <= repeated_until_;
  }

 private:
  // Each makes some progress. False if there was none by the deadline.
  bool Advance(absl::Time deadline);
  bool Open(absl::Time deadline);
  bool Recover(absl::Time deadline);

  std::shared_ptr<const Connection> connection_;
  Method method_;
  std::string routing_key_;
  Retries retries_;
  std::optional<Exchange> exchange_;

  // Kept to be sent again. The first `written_` have gone out on this exchange.
  std::deque<grpc::ByteBuffer> unanswered_;
  size_t written_ = 0;
  std::deque<grpc::ByteBuffer> responses_;
  // Requests are counted from 0. All from `chain_from_` on follow that one.
  size_t received_ = 0;
  size_t chain_from_ = 0;
  size_t repeated_from_ = 0;
  size_t repeated_until_ = 0;
  // Why the stream ended; OK until it does.
  absl::Status end_;
};

}  // namespace hullwire::client::internal
