#pragma once

#include <optional>
#include <string>

#include "absl/time/time.h"

namespace hullwire::client {

inline constexpr char kDefaultAddress[] = "127.0.0.1:7447";
inline constexpr char kAddressVariable[] = "HULLWIRE_ADDRESS";
inline constexpr char kTokenVariable[] = "HULLWIRE_TOKEN";

// Paths of PEM files.
struct TlsOptions {
  // Who may vouch for the server. Empty: the system's authorities.
  std::string ca_file{};
  // For mutual TLS: both or neither.
  std::string certificate_file{};
  std::string key_file{};
  // The name on the server's certificate. Empty: the address's host.
  std::string server_name{};
};

struct ClientOptions {
  // HOST:PORT, [IPV6]:PORT or unix:PATH. Empty: $HULLWIRE_ADDRESS, else kDefaultAddress.
  std::string address{};
  // For each call that sets none. Twice the longest query that a daemon accepts by default.
  absl::Duration timeout = absl::Minutes(2);
  // How long Connect waits for a host that is silent. One that refuses fails at once.
  absl::Duration connect_timeout = absl::Seconds(5);
  // How long a call goes on trying while the daemon is unavailable: long enough for a restart or a
  // takeover. Zero turns retries off.
  absl::Duration reconnect_timeout = absl::Seconds(10);
  // Sent as a bearer token. Empty: $HULLWIRE_TOKEN, else none.
  std::string token{};
  // Absent: plain text.
  std::optional<TlsOptions> tls{};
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

struct WatchOptions {
  // Also follow the bodies and their poses. Without this, a step that has no event sends nothing.
  bool include_bodies = false;
};

struct ExportOptions {
  // Without it, the imported scene's past starts at its last step.
  bool include_history = false;
};

}  // namespace hullwire::client
