#include "server/config/address.h"

#include <charconv>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/strip.h"

namespace hullwire::server {

std::optional<Address> ParseAddress(absl::string_view text) {
  if (absl::ConsumePrefix(&text, "unix:")) {
    if (absl::StartsWith(text, "///")) text.remove_prefix(2);
    if (text.empty()) return std::nullopt;
    return Address{"", 0, std::string(text)};
  }
  const size_t colon = text.rfind(':');
  if (colon == absl::string_view::npos) return std::nullopt;

  absl::string_view host = text.substr(0, colon);
  const bool bracketed = absl::ConsumePrefix(&host, "[");
  if (bracketed && !absl::ConsumeSuffix(&host, "]")) return std::nullopt;
  if (host.empty() || absl::StrContains(host, ':') != bracketed) return std::nullopt;

  uint16_t port = 0;
  const char* const end = text.data() + text.size();
  const std::from_chars_result parsed = std::from_chars(text.data() + colon + 1, end, port);
  if (parsed.ec != std::errc() || parsed.ptr != end) return std::nullopt;
  return Address{std::string(host), port};
}

std::string ToString(const Address& address) {
  if (!address.path.empty()) return "unix:" + address.path;
  if (absl::StrContains(address.host, ':')) {
    return absl::StrCat("[", address.host, "]:", address.port);
  }
  return absl::StrCat(address.host, ":", address.port);
}

}  // namespace hullwire::server
