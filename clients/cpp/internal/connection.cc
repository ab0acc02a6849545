#include "hullwire/client/internal/connection.h"

#include <grpcpp/create_channel.h>
#include <grpcpp/generic/generic_stub.h>
#include <grpcpp/security/credentials.h>

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "hullwire/client/internal/encoding.h"

namespace hullwire::client::internal {
namespace {

constexpr absl::Duration kReconnectWait = absl::Milliseconds(250);

grpc::ChannelArguments ChannelSettings(const Address& address) {
  grpc::ChannelArguments settings;
  settings.SetMaxReceiveMessageSize(-1);
  if (address.local) settings.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  // Otherwise a new client would inherit another's failure, and its wait before trying again.
  settings.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);
  settings.SetInt(GRPC_ARG_INITIAL_RECONNECT_BACKOFF_MS, 100);
  settings.SetInt(GRPC_ARG_MAX_RECONNECT_BACKOFF_MS, 2000);
  settings.SetInt(GRPC_ARG_ENABLE_RETRIES, 0);
  // HTTP/2 frames and windows are left to gRPC, which sizes them from the link. Fixing them at 4
  // and 8 MiB makes batches of 8,192 pairs no faster.
  return settings;
}

}  // namespace

gpr_timespec ToGrpcTime(absl::Time time) {
  if (time == absl::InfiniteFuture()) return gpr_inf_future(GPR_CLOCK_REALTIME);
  const timespec parts = absl::ToTimespec(time);
  return {parts.tv_sec, static_cast<int32_t>(parts.tv_nsec), GPR_CLOCK_REALTIME};
}

Connection::Connection(Address address, absl::Duration timeout)
    : address_(std::move(address)),
      timeout_(timeout),
      channel_(grpc::CreateCustomChannel(address_.target, grpc::InsecureChannelCredentials(),
                                         ChannelSettings(address_))) {}

absl::StatusOr<std::shared_ptr<const Connection>> Connection::Open(const ClientOptions& options) {
  absl::StatusOr<Address> address = ChooseAddress(options.address);
  if (!address.ok()) return address.status();
  auto connection = std::make_shared<const Connection>(*std::move(address), options.timeout);

  const gpr_timespec deadline = ToGrpcTime(absl::Now() + options.connect_timeout);
  while (true) {
    const grpc_connectivity_state state = connection->channel_->GetState(/*try_to_connect=*/true);
    if (state == GRPC_CHANNEL_READY) return connection;
    if (state == GRPC_CHANNEL_TRANSIENT_FAILURE || state == GRPC_CHANNEL_SHUTDOWN) {
      return connection->NoDaemon("");
    }
    if (!connection->channel_->WaitForStateChange(state, deadline)) {
      return connection->NoDaemon(
          absl::StrCat("no answer in ", absl::FormatDuration(options.connect_timeout)));
    }
  }
}

absl::Time Connection::Deadline(const CallOptions& call) const {
  return absl::Now() + call.timeout.value_or(timeout_);
}

absl::Status Connection::Call(const std::string& method,
                              const google::protobuf::MessageLite& request,
                              google::protobuf::MessageLite& response, absl::Time deadline) const {
  grpc::ByteBuffer sent;
  if (absl::Status status = Encode(request, sent); !status.ok()) return status;
  Reconnect(deadline);

  grpc::CompletionQueue queue;
  grpc::ClientContext context;
  context.set_deadline(ToGrpcTime(deadline));
  grpc::ByteBuffer received;
  grpc::Status status;
  const auto call = grpc::GenericStub(channel_).PrepareUnaryCall(&context, method, sent, &queue);
  call->StartCall();
  call->Finish(&received, &status, &status);
  void* tag = nullptr;
  bool ok = false;
  queue.Next(&tag, &ok);
  return status.ok() ? DecodeInto(received, response) : Translate(status);
}

void Connection::Reconnect(absl::Time deadline) const {
  if (channel_->GetState(/*try_to_connect=*/false) != GRPC_CHANNEL_TRANSIENT_FAILURE) return;
  grpc::experimental::ChannelResetConnectionBackoff(channel_.get());
  channel_->WaitForConnected(ToGrpcTime(std::min(deadline, absl::Now() + kReconnectWait)));
}

absl::Status Connection::Translate(const grpc::Status& status) const {
  if (status.error_code() == grpc::StatusCode::DEADLINE_EXCEEDED) return TimedOut();
  if (status.error_code() == grpc::StatusCode::UNAVAILABLE &&
      channel_->GetState(/*try_to_connect=*/false) != GRPC_CHANNEL_READY) {
    return NoDaemon(status.error_message());
  }
  return {static_cast<absl::StatusCode>(status.error_code()), status.error_message()};
}

absl::Status Connection::TimedOut() const {
  return absl::DeadlineExceededError(
      absl::StrCat("the daemon at ", address(), " did not answer in time"));
}

absl::Status Connection::NoDaemon(const std::string& detail) const {
  std::string message = absl::StrCat("no daemon at ", address());
  if (!detail.empty()) absl::StrAppend(&message, " (", detail, ")");
  absl::StrAppend(&message, "; start one", address_.local ? "" : " there", " with `hullwired");
  if (address() != kDefaultAddress) absl::StrAppend(&message, " --listen ", address());
  return absl::UnavailableError(absl::StrCat(message, "`"));
}

}  // namespace hullwire::client::internal
