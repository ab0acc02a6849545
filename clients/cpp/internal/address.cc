#include "hullwire/client/internal/address.h"

#include <arpa/inet.h>

#include <algorithm>
#include <cstdlib>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "hullwire/client/options.h"

namespace hullwire::client::internal {
namespace {

constexpr int kHighestPort = 65535;

bool IsHostName(const std::string& host) {
  return std::ranges::all_of(
      host, [](char c) { return absl::ascii_isalnum(c) || c == '.' || c == '-' || c == '_'; });
}

// Brackets around an IPv6 address, which may name its zone after a %.
bool ReadIpv6(const std::string& host, in6_addr& address) {
  if (host.front() != '[' || host.back() != ']') return false;
  return inet_pton(AF_INET6, host.substr(1, host.find_first_of("%]") - 1).c_str(), &address) == 1;
}

bool IsLocal(const std::string& host) {
  if (in6_addr v6{}; ReadIpv6(host, v6)) {
    return IN6_IS_ADDR_LOOPBACK(&v6) || IN6_IS_ADDR_UNSPECIFIED(&v6);
  }
  if (in_addr v4{}; inet_pton(AF_INET, host.c_str(), &v4) == 1) {
    return ntohl(v4.s_addr) >> 24 == IN_LOOPBACKNET || v4.s_addr == INADDR_ANY;
  }
  return absl::EqualsIgnoreCase(host, "localhost");
}

absl::StatusOr<Address> Parse(const std::string& written, const char* source) {
  const std::string text(absl::StripAsciiWhitespace(written));
  const auto refuse = [&](const char* cause) {
    return absl::InvalidArgumentError(absl::StrCat(source, " \"", absl::CHexEscape(text), "\" ",
                                                   cause, "; write HOST:PORT, as in ",
                                                   kDefaultAddress));
  };
  if (text == "unix:") return refuse("has no path");
  if (absl::StartsWith(text, "unix:")) return Address{text, text, true};
  if (absl::StrContains(text, "://")) return refuse("is a URL");

  const size_t colon = text.rfind(':');
  if (colon == std::string::npos || text.back() == ']') return refuse("has no port");
  const std::string host = text.substr(0, colon);
  if (host.empty()) return refuse("has no host");
  if (in6_addr v6{}; !IsHostName(host) && !ReadIpv6(host, v6)) {
    return refuse("has a host that is no name, IPv4 address or [IPv6 address]");
  }
  int port = 0;
  if (!absl::SimpleAtoi(text.substr(colon + 1), &port) || port < 1 || port > kHighestPort) {
    return refuse("has a port that is not a number from 1 to 65535");
  }
  return Address{text, absl::StrCat("dns:///", host, ":", port), IsLocal(host)};
}

}  // namespace

absl::StatusOr<Address> ChooseAddress(const std::string& given) {
  if (!given.empty()) return Parse(given, "the address");
  const char* variable = std::getenv(kAddressVariable);
  if (variable != nullptr && *variable != '\0') return Parse(variable, kAddressVariable);
  return Parse(kDefaultAddress, "the address");
}

}  // namespace hullwire::client::internal
