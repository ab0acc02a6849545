#include "server/http/routes.h"

#include <algorithm>
#include <utility>

#include "absl/strings/str_cat.h"
#include "server/http/errors.h"
#include "server/http/page.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

constexpr auto kGuards = std::to_array<std::pair<const char*, const char*>>({
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
     "font-src 'self'; connect-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'; "
     "frame-ancestors 'none'; require-trusted-types-for 'script'"},
    {"X-Content-Type-Options", "nosniff"},
    {"X-Frame-Options", "DENY"},
    // Under no-referrer, a browser would give the page's own calls the origin "null".
    {"Referrer-Policy", "same-origin"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Vary", "Origin"},
});

bool IsRead(const HttpRequest& request) {
  return request.method == "GET" || request.method == "HEAD";
}

HttpResponse Probe(const HttpRequest& request, const absl::Status& state) {
  if (!IsRead(request)) return WrongMethod(request, "GET, HEAD");
  return {state.ok() ? 200U : 503U,
          {{"Content-Type", "text/plain; charset=utf-8"}},
          absl::StrCat(state.ok() ? "ok" : state.message(), "\n")};
}

HttpResponse Preflight() {
  return {204,
          {{"Access-Control-Allow-Methods", "GET, POST"},
           {"Access-Control-Allow-Headers",
            "Authorization, Content-Type, Connect-Protocol-Version, Connect-Timeout-Ms, "
            "Hullwire-Scene, X-User-Agent"},
           {"Access-Control-Max-Age", "600"}}};
}

}  // namespace

Routes::Routes(Origins origins, RouteChecks checks, Gateway& gateway, Metrics& metrics)
    : origins_(std::move(origins)),
      checks_(std::move(checks)),
      gateway_(gateway),
      metrics_(metrics) {
  for (size_t i = 0; i < responses_.size(); ++i) {
    responses_[i] = &metrics.AddCounter({"hullwire_http_responses_total",
                                         "HTTP responses, by status.",
                                         {{"status", absl::StrCat(200 + i)}},
                                         i != 0});
  }
}

std::optional<HttpResponse> Routes::OnHead(const HttpRequest& request) {
  std::optional<HttpResponse> response = Route(request);
  if (!response) return std::nullopt;
  return Finish(request, *std::move(response));
}

HttpResponse Routes::OnBody(const HttpRequest& request, absl::StatusOr<std::string> body) {
  return Finish(
      request, body.ok() ? gateway_.Call(request, *std::move(body)) : ErrorResponse(body.status()));
}

std::optional<HttpResponse> Routes::Route(const HttpRequest& request) const {
  if (request.path == "/healthz") return Probe(request, absl::OkStatus());
  if (request.path == "/readyz") return Probe(request, checks_.readiness());

  absl::Status admission = origins_.CheckHost(request);
  admission.Update(origins_.CheckOrigin(request));
  if (!admission.ok()) return ErrorResponse(admission);
  // A browser sends no credentials with this.
  if (request.method == "OPTIONS" && origins_.IsInvited(request)) return Preflight();
  if (!request.certificate_check.ok()) return ErrorResponse(request.certificate_check);
  // It is the page that asks for a token.
  if (std::optional<HttpResponse> file = ServePage(request)) return file;

  const bool is_metrics = request.path == "/metrics";
  if (!is_metrics && !gateway_.Has(request.path)) {
    return ErrorResponse(
        absl::UnimplementedError(absl::StrCat(Quoted(request.path), " is no path of this server")),
        404);
  }
  // The services check again, with roles. This way a stranger's body is never kept or parsed.
  admission = checks_.authenticate(request.header("authorization").value_or(""));
  if (!admission.ok()) return ErrorResponse(admission);
  if (!is_metrics) return gateway_.Refusal(request);
  if (!IsRead(request)) return WrongMethod(request, "GET, HEAD");
  return HttpResponse{
      200, {{"Content-Type", "text/plain; version=0.0.4; charset=utf-8"}}, metrics_.Expose()};
}

HttpResponse Routes::Finish(const HttpRequest& request, HttpResponse response) const {
  responses_[response.status - 200]->Add();
  HttpHeaders& headers = response.headers;
  if (std::ranges::count(headers, "Cache-Control", &HttpHeaders::value_type::first) == 0) {
    headers.emplace_back("Cache-Control", "no-store");
  }
  headers.insert(headers.end(), kGuards.begin(), kGuards.end());
  if (origins_.IsInvited(request)) {
    headers.emplace_back("Access-Control-Allow-Origin", *request.header("origin"));
    // Without it, a browser presents no client certificate.
    headers.emplace_back("Access-Control-Allow-Credentials", "true");
  }
  return response;
}

}  // namespace hullwire::server
