#pragma once

#include <google/protobuf/message_lite.h>
#include <grpcpp/channel.h>
#include <grpcpp/client_context.h>
#include <grpcpp/security/credentials.h>
#include <grpcpp/support/byte_buffer.h>
#include <grpcpp/support/status.h>

#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "absl/time/time.h"
#include "hullwire/client/internal/address.h"
#include "hullwire/client/internal/methods.h"
#include "hullwire/client/options.h"

namespace hullwire::client::internal {

gpr_timespec ToGrpcTime(absl::Time time);

// The way to the daemon failed, and not the request. A proxy resets a stream whose replica has
// died, which gRPC reports as CANCELLED; this client never reads the status of a call that it
// cancelled.
bool IsBreak(const grpc::Status& status);

// The value of the metadata key by which a proxy keeps a scene on one replica.
std::string RoutingKey(const std::string& scene);

// A channel to one daemon, and what every call on it shares. Any thread may use it.
class Connection {
 public:
  // Returns once the daemon has answered.
  static absl::StatusOr<std::shared_ptr<const Connection>> Open(const ClientOptions& options);

  Connection(const ClientOptions& options, Address address, std::string authorization,
             const std::shared_ptr<grpc::ChannelCredentials>& credentials);

  const std::string& address() const { return address_.text; }
  const std::shared_ptr<grpc::Channel>& channel() const { return channel_; }
  absl::Duration reconnect_timeout() const { return reconnect_timeout_; }
  absl::Time Deadline(const CallOptions& call) const;
  void AddMetadata(grpc::ClientContext& context, const std::string& routing_key) const;

  // One call, retried if `method` allows. It adds to what `response` holds; see Encode for
  // `header`.
  absl::Status Call(const Method& method, const google::protobuf::MessageLite& request,
                    google::protobuf::MessageLite& response, absl::Time deadline,
                    const std::string& routing_key = "",
                    const google::protobuf::MessageLite* header = nullptr) const;

  // False if the daemon still refuses at `patience`, or has not answered at `deadline`.
  bool AwaitDaemon(absl::Time patience, absl::Time deadline) const;
  // Why the channel, which once was ready, is not.
  absl::Status Unreachable() const;
  // Keeps the daemon's own errors, and puts the transport's in a user's terms. `in_doubt`: the
  // call changes something, and may have done so.
  absl::Status Translate(const grpc::Status& status, bool in_doubt) const;
  absl::Status TimedOut() const;

 private:
  grpc::Status CallOnce(const Method& method, const grpc::ByteBuffer& request,
                        grpc::ByteBuffer& response, absl::Time deadline,
                        const std::string& routing_key) const;
  // How to word it that nothing answers.
  using Absence = absl::Status (Connection::*)(const std::string& detail) const;
  absl::Status WhyNotReady(Absence absence) const;
  absl::Status NoDaemon(const std::string& detail) const;
  absl::Status NotBack(const std::string& detail) const;

  Address address_;
  std::string authorization_;
  bool tls_;
  absl::Duration timeout_;
  absl::Duration connect_timeout_;
  absl::Duration reconnect_timeout_;
  std::shared_ptr<grpc::Channel> channel_;
};

}  // namespace hullwire::client::internal
