#pragma once

#include <grpcpp/server.h>

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "server/access/access.h"
#include "server/config/settings.h"
#include "server/http/gateway.h"
#include "server/http/listener/listener.h"
#include "server/http/routes.h"
#include "server/services/service.h"

namespace hullwire::server {

// Absent without --http-listen.
absl::StatusOr<std::optional<ListeningSocket>> OpenHttpSocket(const HttpSettings& http);

// All that --http-listen serves, put together. It borrows its arguments, and must be destroyed
// before the gRPC server shuts down.
class HttpFront {
 public:
  // It offers those of the server's services that are named.
  HttpFront(const Settings& settings, const ServiceEnvironment& environment, grpc::Server& server,
            std::span<const std::string> services);

  absl::Status Start(ListeningSocket socket);

 private:
  absl::Status RefreshTls();
  std::shared_ptr<const TlsCredentials> CurrentTls();

  const Access& access_;
  const Log& log_;
  // The last that were tried, and the last that worked.
  std::shared_ptr<const Certificates> certificates_;
  std::shared_ptr<const TlsCredentials> tls_;
  Gateway gateway_;
  Routes routes_;
  HttpListener listener_;
};

}  // namespace hullwire::server
