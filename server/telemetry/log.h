#pragma once

#include <memory>
#include <span>
#include <variant>

#include "absl/strings/string_view.h"
#include "server/config/settings.h"

namespace spdlog {
class logger;  // NOLINT(readability-identifier-naming): the library names it.
}

namespace hullwire::server {

// What a program may want from an entry without parsing its message.
struct LogField {
  const char* name;
  std::variant<absl::string_view, double> value;
};

// Writes to stderr, exactly one line per entry whatever the text holds. Any thread may call it.
class Log {
 public:
  explicit Log(LogLevel least, LogFormat format = LogFormat::kText);

  void Write(LogLevel level, absl::string_view text, std::span<const LogField> fields = {}) const;

 private:
  LogFormat format_;
  std::shared_ptr<spdlog::logger> logger_;
};

}  // namespace hullwire::server
