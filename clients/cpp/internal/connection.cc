#include "hullwire/client/internal/connection.h"

#include <grpcpp/create_channel.h>
#include <grpcpp/generic/generic_stub.h>

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/time/clock.h"
#include "hullwire/client/internal/credentials.h"
#include "hullwire/client/internal/encoding.h"
#include "hullwire/client/internal/retries.h"
#include "hullwire/v1/server.pb.h"

namespace hullwire::client::internal {
namespace {

constexpr absl::Duration kBriefWait = absl::Milliseconds(250);
// A gRPC server drops a client that pings more often than every five minutes.
constexpr int kKeepaliveMilliseconds = 330'000;

grpc::ChannelArguments ChannelSettings(const ClientOptions& options, const Address& address) {
  grpc::ChannelArguments settings;
  settings.SetMaxReceiveMessageSize(-1);
  if (address.local) settings.SetInt(GRPC_ARG_ENABLE_HTTP_PROXY, 0);
  // Otherwise a new client would inherit another's failure, and its wait before trying again.
  settings.SetInt(GRPC_ARG_USE_LOCAL_SUBCHANNEL_POOL, 1);
  settings.SetInt(GRPC_ARG_INITIAL_RECONNECT_BACKOFF_MS, 100);
  settings.SetInt(GRPC_ARG_MAX_RECONNECT_BACKOFF_MS, 500);
  settings.SetInt(GRPC_ARG_ENABLE_RETRIES, 0);
  // So that the watcher of a quiet scene notices a host that vanished.
  settings.SetInt(GRPC_ARG_KEEPALIVE_TIME_MS, kKeepaliveMilliseconds);
  settings.SetInt(GRPC_ARG_HTTP2_MAX_PINGS_WITHOUT_DATA, 0);
  if (options.tls && !options.tls->server_name.empty()) {
    settings.SetSslTargetNameOverride(options.tls->server_name);
  }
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

bool IsBreak(const grpc::Status& status) {
  const grpc::StatusCode code = status.error_code();
  return code == grpc::StatusCode::UNAVAILABLE || code == grpc::StatusCode::CANCELLED ||
         (code == grpc::StatusCode::INTERNAL &&
          absl::StrContains(status.error_message(), "RST_STREAM"));
}

std::string RoutingKey(const std::string& scene) {
  constexpr char kDigits[] = "0123456789ABCDEF";
  std::string key;
  for (const unsigned char byte : scene) {
    if (absl::ascii_isalnum(byte) || byte == '-' || byte == '.' || byte == '_' || byte == '~') {
      key += static_cast<char>(byte);
    } else {
      key += {'%', kDigits[byte >> 4], kDigits[byte & 15]};
    }
  }
  return key;
}

Connection::Connection(const ClientOptions& options, Address address, std::string authorization,
                       const std::shared_ptr<grpc::ChannelCredentials>& credentials)
    : address_(std::move(address)),
      authorization_(std::move(authorization)),
      tls_(options.tls.has_value()),
      timeout_(options.timeout),
      connect_timeout_(options.connect_timeout),
      reconnect_timeout_(options.reconnect_timeout),
      channel_(grpc::CreateCustomChannel(address_.target, credentials,
                                         ChannelSettings(options, address_))) {}

absl::StatusOr<std::shared_ptr<const Connection>> Connection::Open(const ClientOptions& options) {
  absl::StatusOr<Address> address = ChooseAddress(options.address);
  if (!address.ok()) return address.status();
  absl::StatusOr<std::string> authorization = ChooseAuthorization(options.token);
  if (!authorization.ok()) return authorization.status();
  const auto credentials = ReadCredentials(options.tls);
  if (!credentials.ok()) return credentials.status();
  auto connection = std::make_shared<const Connection>(options, *std::move(address),
                                                       *std::move(authorization), *credentials);

  const gpr_timespec deadline = ToGrpcTime(absl::Now() + options.connect_timeout);
  while (true) {
    const grpc_connectivity_state state = connection->channel_->GetState(/*try_to_connect=*/true);
    if (state == GRPC_CHANNEL_READY) return connection;
    if (state == GRPC_CHANNEL_TRANSIENT_FAILURE || state == GRPC_CHANNEL_SHUTDOWN) {
      return connection->WhyNotReady(&Connection::NoDaemon);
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

void Connection::AddMetadata(grpc::ClientContext& context, const std::string& routing_key) const {
  if (!authorization_.empty()) context.AddMetadata("authorization", authorization_);
  if (!routing_key.empty()) context.AddMetadata("hullwire-scene", routing_key);
}

absl::Status Connection::Call(const Method& method, const google::protobuf::MessageLite& request,
                              google::protobuf::MessageLite& response, absl::Time deadline,
                              const std::string& routing_key,
                              const google::protobuf::MessageLite* header) const {
  grpc::ByteBuffer sent;
  if (absl::Status status = Encode(request, sent, header); !status.ok()) return status;
  if (!AwaitDaemon(absl::Now() + reconnect_timeout_, deadline)) return Unreachable();
  for (Retries retries(*this);;) {
    grpc::ByteBuffer received;
    const grpc::Status status = CallOnce(method, sent, received, deadline, routing_key);
    if (status.ok()) return DecodeInto(received, response);
    if (method.repeat == Repeat::kNever ||
        retries.After(status, deadline) != Retries::Verdict::kAgain) {
      return Translate(status, method.repeat != Repeat::kSafe);
    }
  }
}

grpc::Status Connection::CallOnce(const Method& method, const grpc::ByteBuffer& request,
                                  grpc::ByteBuffer& response, absl::Time deadline,
                                  const std::string& routing_key) const {
  grpc::CompletionQueue queue;
  grpc::ClientContext context;
  context.set_deadline(ToGrpcTime(deadline));
  AddMetadata(context, routing_key);
  grpc::Status status;
  const auto call =
      grpc::GenericStub(channel_).PrepareUnaryCall(&context, method.path, request, &queue);
  call->StartCall();
  call->Finish(&response, &status, &status);
  void* tag = nullptr;
  bool ok = false;
  queue.Next(&tag, &ok);
  return status;
}

bool Connection::AwaitDaemon(absl::Time patience, absl::Time deadline) const {
  grpc_connectivity_state state = channel_->GetState(/*try_to_connect=*/true);
  if (state == GRPC_CHANNEL_READY) return true;
  // Nothing polls a broken channel, so it would take seconds to notice a daemon that is back.
  if (state == GRPC_CHANNEL_TRANSIENT_FAILURE) {
    grpc::experimental::ChannelResetConnectionBackoff(channel_.get());
    patience = std::max(patience, absl::Now() + kBriefWait);
  }
  const absl::Time while_silent = std::max(patience, absl::Now() + connect_timeout_);
  for (; state != GRPC_CHANNEL_READY; state = channel_->GetState(/*try_to_connect=*/true)) {
    const absl::Time end = state == GRPC_CHANNEL_TRANSIENT_FAILURE ? patience : while_silent;
    if (!channel_->WaitForStateChange(state, ToGrpcTime(std::min(end, deadline)))) return false;
  }
  return true;
}

absl::Status Connection::Unreachable() const { return WhyNotReady(&Connection::NotBack); }

absl::Status Connection::WhyNotReady(Absence absence) const {
  if (channel_->GetState(/*try_to_connect=*/false) != GRPC_CHANNEL_TRANSIENT_FAILURE) {
    return (this->*absence)("no answer in time");
  }
  // Only a failed call tells why a channel is broken.
  grpc::ByteBuffer empty;
  grpc::ByteBuffer ignored;
  Encode(v1::GetServerInfoRequest(), empty).IgnoreError();
  const std::string cause =
      CallOnce(kGetServerInfo, empty, ignored, absl::Now() + kBriefWait, "").error_message();
  const auto mentions = [lower = absl::AsciiStrToLower(cause)](const char* words) {
    return absl::StrContains(lower, words);
  };
  if (cause.empty() || mentions("connection refused") || mentions("no such file")) {
    return (this->*absence)("");
  }
  if (mentions("failed to connect to remote host") || mentions("dns resolution")) {
    return (this->*absence)(cause);
  }
  // All that gRPC says when it cannot use what the PEM files hold.
  if (tls_ && mentions("empty address list")) {
    return absl::InvalidArgumentError(
        "a TLS certificate or key is damaged, or the key is not the certificate's");
  }
  return absl::UnavailableError(
      tls_ ? absl::StrCat("no TLS connection to ", address(), " (", cause,
                          "); check the CA, the server's name and the client's certificate")
           : absl::StrCat("cannot talk to ", address(), " (", cause,
                          "); it may need TLS, or be no hullwire daemon"));
}

absl::Status Connection::Translate(const grpc::Status& status, bool in_doubt) const {
  const char* doubt = in_doubt ? "; the request may or may not have taken effect" : "";
  if (status.error_code() == grpc::StatusCode::DEADLINE_EXCEEDED) {
    return absl::DeadlineExceededError(absl::StrCat(TimedOut().message(), doubt));
  }
  if (IsBreak(status)) {
    // Over a sound connection it is the daemon's or the proxy's own answer.
    const bool connected = channel_->GetState(/*try_to_connect=*/false) == GRPC_CHANNEL_READY;
    return absl::UnavailableError(
        absl::StrCat(connected ? "" : "lost the connection to ", "the daemon at ", address(),
                     connected ? " is unavailable (" : " (", status.error_message(), ")", doubt));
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

absl::Status Connection::NotBack(const std::string& detail) const {
  return absl::UnavailableError(absl::StrCat("lost the connection to the daemon at ", address(),
                                             ", and it has not come back",
                                             detail.empty() ? "" : " (" + detail + ")"));
}

}  // namespace hullwire::client::internal
