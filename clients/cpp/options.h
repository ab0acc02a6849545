#pragma once

#include <optional>
#include <string>

#include "absl/time/time.h"

namespace hullwire::client {

inline constexpr char kDefaultAddress[] = "127.0.0.1:7447";
inline constexpr char kAddressVariable[] = "HULLWIRE_ADDRESS";

struct ClientOptions {
  // HOST:PORT, [IPV6]:PORT or unix:PATH. Empty: $HULLWIRE_ADDRESS, else kDefaultAddress.
  std::string address{};
  // For each call that sets none. Twice the longest query that a daemon accepts by default.
  absl::Duration timeout = absl::Minutes(2);
  // How long Connect waits for a host that is silent. One that refuses fails at once.
  absl::Duration connect_timeout = absl::Seconds(5);
};

struct CallOptions {
  // Absent: the client's. absl::InfiniteDuration() waits for ever.
  std::optional<absl::Duration> timeout{};
};

struct RegisterOptions {
  // Usable wherever the shape's id is. Empty: none.
  std::string name{};
  // Take the name from another shape instead of failing with ALREADY_EXISTS.
  bool replace_name = false;
};

}  // namespace hullwire::client
