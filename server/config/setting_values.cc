#include "server/config/setting_values.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/strip.h"
#include "server/config/setting.h"

namespace hullwire::server {
namespace {

// A name or an address, perhaps with a port.
bool IsAuthority(absl::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char c) {
    return absl::ascii_isalnum(c) || absl::StrContains("-._:[]", c);
  });
}

}  // namespace

std::string AddAddress(const std::string& text, std::vector<Address>& addresses) {
  const std::optional<Address> address = ParseAddress(text);
  if (!address || (address->path.empty() && absl::StrContains(address->host, '@'))) {
    return ShownValue(text) + " is not HOST:PORT, [IPV6]:PORT or unix:PATH";
  }
  addresses.push_back(*address);
  return "";
}

std::string SetTcpAddress(const std::string& text, std::optional<Address>& address) {
  address = ParseAddress(text);
  if (address && address->path.empty() && !absl::StrContains(address->host, '@')) return "";
  return ShownValue(text) + " is not HOST:PORT or [IPV6]:PORT";
}

std::string AddHostName(const std::string& text, std::vector<std::string>& hosts) {
  if (!IsAuthority(text)) return ShownValue(text) + " is not a host's name, such as example.com";
  hosts.push_back(absl::AsciiStrToLower(text));
  return "";
}

std::string AddOrigin(const std::string& text, std::vector<std::string>& origins) {
  std::string origin = absl::AsciiStrToLower(absl::StripSuffix(text, "/"));
  const size_t scheme = origin.find("://");
  if (scheme == std::string::npos || !IsAuthority(origin.substr(0, scheme)) ||
      !IsAuthority(origin.substr(scheme + 3))) {
    return ShownValue(text) + " is not an origin, such as https://example.com:8443";
  }
  // A browser leaves these out.
  const absl::string_view usual_port = origin.starts_with("https:") ? ":443" : ":80";
  origins.emplace_back(absl::StripSuffix(origin, usual_port));
  return "";
}

std::string SetDirectory(const std::string& text, std::string& directory) {
  if (absl::StrContains(text, "://")) return "this takes a directory; a URL goes to --store";
  directory = text;
  return text.empty() ? "name a directory" : "";
}

std::string SetStoreUrl(const std::string& text, SecretUrl& url) {
  if (!text.starts_with("postgresql://") && !text.starts_with("postgres://")) {
    return "the URL must start with postgresql://";
  }
  url = SecretUrl(text);
  return "";
}

std::string SetInstructionSet(const std::string& text, InstructionSet& set) {
  const Result<InstructionSet> chosen = ChooseInstructionSet(WithoutSecrets(text));
  if (!chosen.ok()) return chosen.error().message;
  set = *chosen;
  return "";
}

std::string SetLogLevel(const std::string& text, LogLevel& level) {
  for (const auto& [name, value] : {std::pair{"debug", LogLevel::kDebug},
                                    {"info", LogLevel::kInfo},
                                    {"warn", LogLevel::kWarning},
                                    {"warning", LogLevel::kWarning},
                                    {"error", LogLevel::kError}}) {
    if (absl::EqualsIgnoreCase(text, name)) {
      level = value;
      return "";
    }
  }
  return ShownValue(text) + " is not debug, info, warning or error";
}

std::string SetLogFormat(const std::string& text, LogFormat& format) {
  format = absl::EqualsIgnoreCase(text, "json") ? LogFormat::kJson : LogFormat::kText;
  if (format == LogFormat::kJson || absl::EqualsIgnoreCase(text, "text")) return "";
  return ShownValue(text) + " is not text or json";
}

}  // namespace hullwire::server
