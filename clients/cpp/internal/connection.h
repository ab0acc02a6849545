#pragma once

#include <google/protobuf/message_lite.h>
#include <grpcpp/channel.h>
#include <grpcpp/support/status.h>

#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "hullwire/client/internal/address.h"
#include "hullwire/client/options.h"

namespace hullwire::client::internal {

gpr_timespec ToGrpcTime(absl::Time time);

// A channel to one daemon, and what every call on it shares. Any thread may use it.
class Connection {
 public:
  // Returns once the daemon has answered.
  static absl::StatusOr<std::shared_ptr<const Connection>> Open(const ClientOptions& options);

  Connection(Address address, absl::Duration timeout);

  const std::string& address() const { return address_.text; }
  const std::shared_ptr<grpc::Channel>& channel() const { return channel_; }
  absl::Time Deadline(const CallOptions& call) const;

  absl::Status Call(const std::string& method, const google::protobuf::MessageLite& request,
                    google::protobuf::MessageLite& response, absl::Time deadline) const;

  // gRPC fails calls on a broken channel without polling it, and so would take seconds to notice
  // a daemon that is back. This gives such a channel one brief try.
  void Reconnect(absl::Time deadline) const;

  // Keeps the daemon's own errors, and puts the transport's in a user's terms.
  absl::Status Translate(const grpc::Status& status) const;
  absl::Status TimedOut() const;

 private:
  absl::Status NoDaemon(const std::string& detail) const;

  Address address_;
  absl::Duration timeout_;
  std::shared_ptr<grpc::Channel> channel_;
};

}  // namespace hullwire::client::internal
