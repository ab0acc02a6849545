#pragma once

#include <memory>
#include <optional>
#include <string>

#include "absl/status/status.h"
#include "hullwire/client/internal/connection.h"
#include "hullwire/client/internal/exchange.h"
#include "hullwire/client/internal/retries.h"

namespace hullwire::client::internal {

// The bytes of a call that has one request and many responses.
class Feed {
 public:
  // Whether a broken call may start over even though some of it has been read.
  enum class Restart { kAlways, kBeforeFirstMessage };

  Feed(std::shared_ptr<const Connection> connection, const Method& method, std::string routing_key,
       const google::protobuf::MessageLite& request, Restart restart);

  // Waits until Read need not. An error other than DEADLINE_EXCEEDED is final.
  absl::Status Await(absl::Time deadline);
  // After Await: adds the next message to `response`. Not if finished.
  absl::Status Read(google::protobuf::MessageLite& response);
  // After Await: the daemon has sent everything.
  bool finished() const { return finished_; }

 private:
  std::shared_ptr<const Connection> connection_;
  Method method_;
  std::string routing_key_;
  grpc::ByteBuffer request_;
  Restart restart_;
  Retries retries_;
  std::optional<Exchange> exchange_;

  grpc::ByteBuffer next_;
  bool has_next_ = false;
  bool started_ = false;
  bool finished_ = false;
  absl::Status failure_;
};

}  // namespace hullwire::client::internal
