#pragma once

#include <memory>

#include "absl/strings/string_view.h"
#include "server/config/settings.h"

namespace spdlog {
class logger;  // NOLINT(readability-identifier-naming): the library names it.
}

namespace hullwire::server {

// Writes to stderr, exactly one line per entry whatever the text holds. Any thread may call it.
class Log {
 public:
  explicit Log(LogLevel least);

  void Write(LogLevel level, absl::string_view text) const;

 private:
  std::shared_ptr<spdlog::logger> logger_;
};

}  // namespace hullwire::server
