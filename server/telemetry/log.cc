#include "server/telemetry/log.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <string>

#include "absl/strings/str_cat.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

spdlog::level::level_enum ToSpdlog(LogLevel level) {
  switch (level) {
    case LogLevel::kDebug:
      return spdlog::level::debug;
    case LogLevel::kInfo:
      return spdlog::level::info;
    case LogLevel::kWarning:
      return spdlog::level::warn;
    case LogLevel::kError:
      break;
  }
  return spdlog::level::err;
}

std::string Show(const LogField& field, LogFormat format) {
  if (const auto* const number = std::get_if<double>(&field.value)) {
    return fmt::format("{}", *number);
  }
  const auto text = std::get<absl::string_view>(field.value);
  return format == LogFormat::kJson ? JsonString(text) : Quoted(text, text.size());
}

}  // namespace

Log::Log(LogLevel least, LogFormat format)
    : format_(format),
      logger_(std::make_shared<spdlog::logger>("hullwired",
                                               std::make_shared<spdlog::sinks::stderr_sink_mt>())) {
  logger_->set_level(ToSpdlog(least));
  logger_->set_pattern(format == LogFormat::kJson
                           ? R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%v})"
                           : "%Y-%m-%dT%H:%M:%S.%eZ %l %v",
                       spdlog::pattern_time_type::utc);
}

void Log::Write(LogLevel level, absl::string_view text, std::span<const LogField> fields) const {
  if (!logger_->should_log(ToSpdlog(level))) return;
  const bool is_json = format_ == LogFormat::kJson;
  std::string line = is_json ? JsonString(text) : Printable(text);
  for (const LogField& field : fields) {
    absl::StrAppend(&line, is_json ? ",\"" : " ", field.name, is_json ? "\":" : "=",
                    Show(field, format_));
  }
  logger_->log(ToSpdlog(level), spdlog::string_view_t(line));
}

}  // namespace hullwire::server
