#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hullwire/core/kernels/instruction_set.h"
#include "server/config/address.h"
#include "server/config/limits.h"
#include "server/config/secret_url.h"

namespace hullwire::server {

enum class LogLevel : uint8_t { kDebug, kInfo, kWarning, kError };
enum class LogFormat : uint8_t { kText, kJson };

// Paths, each empty if it is not set.
struct AccessSettings {
  std::string tls_cert;
  std::string tls_key;
  std::string tls_client_ca;
  std::string tokens_file;
  bool insecure = false;
};

struct HttpSettings {
  // Never a Unix socket.
  std::optional<Address> listen;
  // In lower case.
  std::vector<std::string> hosts;
  // In lower case, as SCHEME://HOST or SCHEME://HOST:PORT.
  std::vector<std::string> origins;
  size_t max_connections = 1024;
};

// definition.cc says what each one means.
struct Settings {
  std::vector<Address> listen;
  // Empty only if there is a `store`.
  std::string data_dir;
  size_t workers = 1;
  InstructionSet instruction_set = InstructionSet::kScalar;
  AccessSettings access;
  HttpSettings http;

  LogLevel log_level = LogLevel::kInfo;
  LogFormat log_format = LogFormat::kText;
  // 0: no request is slow.
  std::chrono::milliseconds slow_request{1000};

  // Empty: SQLite, in `data_dir`.
  SecretUrl store;
  std::chrono::nanoseconds checkpoint_interval = std::chrono::seconds(5);
  std::chrono::nanoseconds lease = std::chrono::seconds(3);
  std::chrono::nanoseconds min_tenure = std::chrono::seconds(1);

  // 0: from the cgroup.
  uint64_t memory_budget_bytes = 0;
  Limits limits;

  // What was odd about the settings' sources, for the log.
  std::vector<std::string> warnings;
};

}  // namespace hullwire::server
