#include "server/config/exposure.h"

#include <netdb.h>
#include <netinet/in.h>

#include <algorithm>
#include <string>

#include "absl/strings/str_cat.h"

namespace hullwire::server {
namespace {

bool IsLoopback(const sockaddr& address) {
  if (address.sa_family == AF_INET) {
    return ntohl(reinterpret_cast<const sockaddr_in&>(address).sin_addr.s_addr) >> 24 ==
           IN_LOOPBACKNET;
  }
  const in6_addr& six = reinterpret_cast<const sockaddr_in6&>(address).sin6_addr;
  return IN6_IS_ADDR_LOOPBACK(&six) ||
         (IN6_IS_ADDR_V4MAPPED(&six) && six.s6_addr[12] == IN_LOOPBACKNET);
}

// A name that does not resolve might do so by the time that it is bound.
bool IsExposed(const Address& address) {
  if (!address.path.empty()) return false;
  addrinfo wanted{};
  wanted.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  if (getaddrinfo(address.host.c_str(), nullptr, &wanted, &found) != 0) return true;
  bool exposed = false;
  for (const addrinfo* each = found; each != nullptr; each = each->ai_next) {
    exposed |= !IsLoopback(*each->ai_addr);
  }
  freeaddrinfo(found);
  return exposed;
}

// Empty if there is none.
std::string FirstExposed(const Settings& settings) {
  const auto exposed = std::ranges::find_if(settings.listen, IsExposed);
  if (exposed != settings.listen.end()) return "--listen " + ToString(*exposed);
  const std::optional<Address>& http = settings.http.listen;
  return http && IsExposed(*http) ? "--http-listen " + ToString(*http) : "";
}

}  // namespace

absl::Status CheckExposure(Settings& settings) {
  const AccessSettings& access = settings.access;
  const bool authenticates = !access.tokens_file.empty() || !access.tls_client_ca.empty();
  if (authenticates && !access.tls_cert.empty()) return absl::OkStatus();
  const std::string exposed = FirstExposed(settings);
  if (exposed.empty()) return absl::OkStatus();
  if (!authenticates && !access.insecure) {
    return absl::InvalidArgumentError(
        exposed +
        " is not loopback, and nothing checks who calls: give --tokens-file or "
        "--tls-client-ca, or else --insecure");
  }
  settings.warnings.push_back(
      absl::StrCat(exposed, authenticates ? " has no TLS, so tokens cross the network in the clear"
                                          : " gives every right to anyone who can reach it"));
  return absl::OkStatus();
}

}  // namespace hullwire::server
