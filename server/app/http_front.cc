#include "server/app/http_front.h"

#include <grpcpp/support/channel_arguments.h>

#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"

namespace hullwire::server {
namespace {

Origins OriginsOf(const HttpSettings& http) {
  std::vector<std::string> hosts = http.hosts;
  hosts.push_back(http.listen->host);
  return {std::move(hosts), http.origins};
}

RouteChecks ChecksOf(const Access& access, const OpenCalls& calls) {
  return {[&access](absl::string_view header) { return access.Authorize(header, Role::kRead); },
          [&calls] { return calls.draining() ? OpenCalls::ShuttingDown() : absl::OkStatus(); }};
}

std::shared_ptr<grpc::Channel> ChannelTo(grpc::Server& server) {
  grpc::ChannelArguments arguments;
  // The services keep to --max-message-bytes.
  arguments.SetMaxReceiveMessageSize(-1);
  return server.InProcessChannel(arguments);
}

}  // namespace

absl::StatusOr<std::optional<ListeningSocket>> OpenHttpSocket(const HttpSettings& http) {
  if (!http.listen) return std::optional<ListeningSocket>();
  absl::StatusOr<ListeningSocket> socket = ListeningSocket::Open(*http.listen);
  if (!socket.ok()) return socket.status();
  return std::optional(*std::move(socket));
}

HttpFront::HttpFront(const Settings& settings, const ServiceEnvironment& environment,
                     grpc::Server& server, std::span<const std::string> services)
    : access_(environment.access),
      log_(environment.log),
      gateway_(ChannelTo(server), services, settings.limits),
      routes_(OriginsOf(settings.http), ChecksOf(access_, environment.calls), gateway_,
              environment.metrics),
      listener_(routes_, settings,
                access_.certificates() != nullptr ? [this] { return CurrentTls(); }
                                                  : HttpListener::CurrentTls()) {
  environment.metrics.AddGauge({"hullwire_http_connections", "Open HTTP connections."}, [this] {
    return static_cast<double>(listener_.connection_count());
  });
}

absl::Status HttpFront::Start(ListeningSocket socket) {
  HULLWIRE_RETURN_IF_ERROR(RefreshTls());
  const std::string url =
      absl::StrCat(tls_ != nullptr ? "https://" : "http://", ToString(socket.address()));
  HULLWIRE_RETURN_IF_ERROR(listener_.Start(std::move(socket)));
  log_.Write(LogLevel::kInfo, absl::StrCat("serving HTTP on ", url));
  return absl::OkStatus();
}

absl::Status HttpFront::RefreshTls() {
  std::shared_ptr<const Certificates> current = access_.certificates();
  if (current == certificates_) return absl::OkStatus();
  certificates_ = std::move(current);
  auto loaded = TlsCredentials::Load(certificates_->chain_pem, certificates_->key_pem,
                                     certificates_->client_ca_pem);
  if (loaded.ok()) tls_ = *std::move(loaded);
  return loaded.status();
}

std::shared_ptr<const TlsCredentials> HttpFront::CurrentTls() {
  if (const absl::Status status = RefreshTls(); !status.ok()) {
    log_.Write(LogLevel::kError, absl::StrCat(status.message(), "; it keeps the earlier ones"));
  }
  return tls_;
}

}  // namespace hullwire::server
