#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "absl/strings/string_view.h"

namespace hullwire::server {

struct Address {
  // Without the brackets of an IPv6 address.
  std::string host;
  // 0: any free port.
  uint16_t port = 0;
  // Of a Unix socket, which has neither of the above.
  std::string path{};
};

// "HOST:PORT", "[IPV6]:PORT", "unix:PATH" or "unix:///PATH".
std::optional<Address> ParseAddress(absl::string_view text);
std::string ToString(const Address& address);

}  // namespace hullwire::server
