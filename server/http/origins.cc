#include "server/http/origins.h"

#include <arpa/inet.h>

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

// In lower case, without a port or a last dot.
std::string NameIn(absl::string_view host) {
  const size_t colon = host.rfind(':');
  if (colon != absl::string_view::npos &&
      std::ranges::all_of(host.substr(colon + 1), absl::ascii_isdigit)) {
    host = host.substr(0, colon);
  }
  return absl::AsciiStrToLower(absl::StripSuffix(host, "."));
}

bool IsAddress(const std::string& name) {
  in6_addr parsed{};
  if (name.starts_with('[') && name.ends_with(']')) {
    return inet_pton(AF_INET6, name.substr(1, name.size() - 2).c_str(), &parsed) == 1;
  }
  return inet_pton(AF_INET, name.c_str(), &parsed) == 1;
}

// As a browser writes it.
std::string Canonical(absl::string_view origin) {
  const std::string lower = absl::AsciiStrToLower(absl::StripSuffix(origin, "/"));
  return std::string(absl::StripSuffix(lower, lower.starts_with("https:") ? ":443" : ":80"));
}

}  // namespace

Origins::Origins(std::vector<std::string> hosts, std::vector<std::string> origins)
    : hosts_(std::move(hosts)), origins_(std::move(origins)) {
  hosts_.emplace_back("localhost");
  for (std::string& host : hosts_) host = NameIn(host);
  for (std::string& origin : origins_) origin = Canonical(origin);
}

absl::Status Origins::CheckHost(const HttpRequest& request) const {
  const absl::string_view host = request.header("host").value_or("");
  if (host.empty()) return absl::InvalidArgumentError("the request has no Host header");
  const std::string name = NameIn(host);
  if (IsAddress(name) || std::ranges::count(hosts_, name) > 0) return absl::OkStatus();
  return absl::PermissionDeniedError(absl::StrCat(
      "Host is ", Quoted(host), ", which is no name of this server; --http-host adds one"));
}

absl::Status Origins::CheckOrigin(const HttpRequest& request) const {
  const auto origin = request.header("origin");
  if (!origin || IsInvited(request)) return absl::OkStatus();
  const auto is_own = [&](const char* scheme) {
    return Canonical(*origin) ==
           Canonical(absl::StrCat(scheme, request.header("host").value_or("")));
  };
  // A proxy in front may have taken TLS off.
  if (is_own("https://") || (!request.is_tls && is_own("http://"))) return absl::OkStatus();
  return absl::PermissionDeniedError(absl::StrCat(
      "Origin is ", Quoted(*origin), ", which may not call this server; --http-origin adds one"));
}

bool Origins::IsInvited(const HttpRequest& request) const {
  const auto origin = request.header("origin");
  return origin && std::ranges::count(origins_, Canonical(*origin)) > 0;
}

}  // namespace hullwire::server
