#pragma once

#include <array>
#include <functional>
#include <optional>

#include "server/http/exchange.h"
#include "server/http/gateway.h"
#include "server/http/origins.h"
#include "server/telemetry/metrics.h"

namespace hullwire::server {

// What the routes ask of the rest of the daemon. Any thread may call these.
struct RouteChecks {
  // Whether an Authorization header, which may be empty, admits to anything at all.
  std::function<absl::Status(absl::string_view)> authenticate;
  // Why the daemon should get no new work, or OK.
  std::function<absl::Status()> readiness;
};

// Decides who may have which path, and what serves it.
class Routes final : public HttpHandler {
 public:
  Routes(Origins origins, RouteChecks checks, Gateway& gateway, Metrics& metrics);

  std::optional<HttpResponse> OnHead(const HttpRequest& request) override;
  HttpResponse OnBody(const HttpRequest& request, absl::StatusOr<std::string> body) override;

 private:
  std::optional<HttpResponse> Route(const HttpRequest& request) const;
  HttpResponse Finish(const HttpRequest& request, HttpResponse response) const;

  Origins origins_;
  RouteChecks checks_;
  Gateway& gateway_;
  const Metrics& metrics_;
  // By HTTP status, from 200.
  std::array<Counter*, 400> responses_{};
};

}  // namespace hullwire::server
