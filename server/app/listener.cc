#include "server/app/listener.h"

#include <grpcpp/security/server_credentials.h>
#include <grpcpp/server_builder.h>
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"

namespace hullwire::server {
namespace {

absl::Status CannotListen(const Address& address, absl::string_view cause) {
  return absl::UnavailableError(absl::StrCat("cannot listen on ", ToString(address), ": ", cause));
}

// 0, or why not.
int TryBind(const addrinfo& candidate) {
  const int probe = socket(candidate.ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
  if (probe < 0) return errno;
  const int yes = 1;
  setsockopt(probe, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  const int error = bind(probe, candidate.ai_addr, candidate.ai_addrlen) == 0 ? 0 : errno;
  close(probe);
  return error;
}

absl::Status CheckAddressIsFree(const Address& address) {
  addrinfo wanted{};
  wanted.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  const int code =
      getaddrinfo(address.host.c_str(), absl::StrCat(address.port).c_str(), &wanted, &found);
  if (code != 0) return CannotListen(address, gai_strerror(code));

  bool any_bound = false;
  int error = 0;
  for (const addrinfo* each = found; each != nullptr && error != EADDRINUSE; each = each->ai_next) {
    error = TryBind(*each);
    any_bound |= error == 0;
  }
  freeaddrinfo(found);
  if (any_bound && error != EADDRINUSE) return absl::OkStatus();
  return CannotListen(address, std::generic_category().message(error));
}

void BoundConnections(const Limits& limits, grpc::ServerBuilder& builder) {
  // Or a client whose machine has gone would keep its streams for two hours, and an idle connection
  // for good.
  builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_TIME_MS, 60'000);
  builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_TIMEOUT_MS, 60'000);
  builder.AddChannelArgument(GRPC_ARG_KEEPALIVE_PERMIT_WITHOUT_CALLS, 1);
  // Or a client that pings more often than every five minutes would be cut off.
  builder.AddChannelArgument(GRPC_ARG_HTTP2_MIN_RECV_PING_INTERVAL_WITHOUT_DATA_MS, 100);
  // Refusals pile up on a connection that is not read. It lies above the limits, so that a client
  // still hears of those.
  constexpr size_t kRefusalsUnderWay = 512;
  builder.AddChannelArgument(
      GRPC_ARG_MAX_CONCURRENT_STREAMS,
      static_cast<int>(limits.max_streams + limits.max_unary_calls + kRefusalsUnderWay));
}

}  // namespace

absl::StatusOr<std::vector<SocketFile>> ClaimAddresses(std::span<const Address> addresses) {
  std::vector<SocketFile> claims;
  for (const Address& address : addresses) {
    if (address.path.empty()) {
      HULLWIRE_RETURN_IF_ERROR(CheckAddressIsFree(address));
      continue;
    }
    absl::StatusOr<SocketFile> claim = SocketFile::Claim(address.path);
    if (!claim.ok()) return CannotListen(address, claim.status().message());
    claims.push_back(*std::move(claim));
  }
  return claims;
}

absl::StatusOr<Listener> Listen(std::span<const Address> addresses, const Limits& limits,
                                const Access& access,
                                std::span<const std::unique_ptr<Service>> services,
                                const grpc::ResourceQuota& quota) {
  Listener listener{{}, nullptr, nullptr, {addresses.begin(), addresses.end()}};
  grpc::ServerBuilder builder;
  builder.SetResourceQuota(quota);
  std::vector<int> ports(addresses.size());
  for (size_t i = 0; i < addresses.size(); ++i) {
    const bool tls = access.certificates() != nullptr && addresses[i].path.empty();
    const std::shared_ptr<grpc::ServerCredentials> credentials =
        tls ? listener.tls_ports.emplace_back(access).MakeCredentials()
            : grpc::InsecureServerCredentials();
    // gRPC takes it for a URI.
    builder.AddListeningPort(absl::StrReplaceAll(ToString(addresses[i]), {{"%", "%25"}}),
                             credentials, &ports[i]);
  }
  // Or a second daemon would silently take half of the connections.
  builder.AddChannelArgument(GRPC_ARG_ALLOW_REUSEPORT, 0);
  BoundConnections(limits, builder);
  builder.SetMaxReceiveMessageSize(static_cast<int>(limits.max_message_bytes));
  // gRPC inflates a message before it checks the size, and floats hardly compress.
  builder.SetCompressionAlgorithmSupportStatus(GRPC_COMPRESS_DEFLATE, false);
  builder.SetCompressionAlgorithmSupportStatus(GRPC_COMPRESS_GZIP, false);
  for (const std::unique_ptr<Service>& service : services) builder.RegisterService(service.get());

  listener.dispatcher = std::make_unique<Dispatcher>(builder);
  listener.server = builder.BuildAndStart();
  if (!listener.server) {
    const auto unbound =
        std::min<size_t>(std::ranges::find(ports, 0) - ports.begin(), ports.size() - 1);
    return CannotListen(addresses[unbound], "gRPC could not bind it; --log-level debug shows why");
  }
  listener.dispatcher->Start(*listener.server);
  for (const std::unique_ptr<Service>& service : services) {
    listener.dispatcher->Serve(service->queued_methods());
  }
  for (size_t i = 0; i < ports.size(); ++i) {
    listener.addresses[i].port = static_cast<uint16_t>(ports[i]);
  }
  return listener;
}

}  // namespace hullwire::server
