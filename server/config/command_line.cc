#include "server/config/command_line.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <functional>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "server/config/available_cores.h"

namespace hullwire::server {
namespace {

// The XDG specification says to ignore a relative path.
std::string AbsolutePathIn(const char* variable) {
  const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): no threads yet
  return value != nullptr && value[0] == '/' ? value : "";
}

std::string DefaultDataDir() {
  if (std::string data = AbsolutePathIn("XDG_DATA_HOME"); !data.empty()) return data + "/hullwire";
  const std::string home = AbsolutePathIn("HOME");
  return home.empty() ? "" : home + "/.local/share/hullwire";
}

struct Flag {
  std::string name;
  std::string value_name;
  std::string description;
  std::string default_text;
  // Stores the value, or returns what is wrong with it.
  std::function<std::string(const std::string&)> set;
  bool repeats = false;
};

Flag CountFlag(std::string name, std::string description, size_t default_count, size_t least,
               size_t most, const std::function<void(size_t)>& store) {
  return {std::move(name), "N", std::move(description), absl::StrCat(default_count),
          [=](const std::string& text) -> std::string {
            size_t count = 0;
            const char* const end = text.data() + text.size();
            const std::from_chars_result parsed = std::from_chars(text.data(), end, count);
            if (parsed.ec != std::errc() || parsed.ptr != end || count < least || count > most) {
              return absl::StrCat("\"", text, "\" is not a whole number from ", least, " to ",
                                  most);
            }
            store(count);
            return "";
          }};
}

std::string SetLogLevel(const std::string& text, LogLevel& level) {
  for (const auto& [name, value] : {std::pair{"debug", LogLevel::kDebug},
                                    {"info", LogLevel::kInfo},
                                    {"warn", LogLevel::kWarning},
                                    {"warning", LogLevel::kWarning},
                                    {"error", LogLevel::kError}}) {
    if (absl::AsciiStrToLower(text) == name) {
      level = value;
      return "";
    }
  }
  return absl::StrCat("\"", text, "\" is not debug, info, warning or error");
}

// Every flag, in the order of --help. They write to `settings`.
std::vector<Flag> Flags(Settings& settings) {
  constexpr size_t kMaxWorkers = 1024;
  std::vector<Flag> flags = {
      {"--listen", "ADDRESS", "HOST:PORT, where port 0 picks a free one, or unix:PATH; repeatable",
       "127.0.0.1:7447",
       [&](const std::string& text) -> std::string {
         const std::optional<Address> address = ParseAddress(text);
         if (!address)
           return absl::StrCat("\"", text, "\" is not HOST:PORT, [IPV6]:PORT or unix:PATH");
         settings.listen.push_back(*address);
         return "";
       },
       /*repeats=*/true},
      {"--data-dir", "DIR", "Where shapes are stored; created if missing", DefaultDataDir(),
       [&](const std::string& text) -> std::string {
         settings.data_dir = text;
         return text.empty() ? "name a directory; there is a default only if HOME is set" : "";
       }},
      CountFlag("--workers", "Threads that share large batches",
                std::min(AvailableCores(), kMaxWorkers), 1, kMaxWorkers,
                [&](size_t count) { settings.workers = count; }),
      {"--simd", "SET", "auto, scalar, sse4.2, avx2, avx512 or neon", "auto",
       [&](const std::string& text) -> std::string {
         const Result<InstructionSet> chosen = ChooseInstructionSet(text);
         if (!chosen.ok()) return chosen.error().message;
         settings.instruction_set = *chosen;
         return "";
       }},
      {"--log-level", "LEVEL", "debug, info, warning or error", "info",
       [&](const std::string& text) { return SetLogLevel(text, settings.log_level); }},
  };
  for (const LimitSetting& limit : LimitSettings(settings.limits)) {
    flags.push_back(CountFlag("--" + absl::StrReplaceAll(limit.name, {{"_", "-"}}),
                              limit.description, limit.value, limit.least, limit.most,
                              [limit](size_t count) { limit.value = count; }));
  }
  return flags;
}

}  // namespace

absl::StatusOr<CommandLine> ParseCommandLine(std::vector<std::string> arguments) {
  CommandLine command;
  const std::vector<Flag> flags = Flags(command.settings);
  std::vector<CLI::Option*> options;

  CLI::App app("Answers collision queries over gRPC.", "hullwired");
  app.get_formatter()->column_width(36);
  app.set_version_flag("--version", "hullwired " HULLWIRE_VERSION, "Print the version and exit");
  for (const Flag& flag : flags) {
    const std::string help = absl::StrCat(flag.description, " [", flag.default_text, "]");
    options.push_back(app.add_option(flag.name, help)->type_name(flag.value_name)->take_all());
  }
  try {
    std::ranges::reverse(arguments);  // CLI11 takes them from the back
    app.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    command.reply = app.help();
    return command;
  } catch (const CLI::CallForVersion& version) {
    command.reply = absl::StrCat(version.what(), "\n");
    return command;
  } catch (const CLI::ParseError& error) {
    return absl::InvalidArgumentError(absl::StrCat(error.what(), " (see --help)"));
  }

  for (size_t i = 0; i < flags.size(); ++i) {
    std::vector<std::string> texts = options[i]->results();
    if (texts.empty()) texts.push_back(flags[i].default_text);
    if (texts.size() > 1 && !flags[i].repeats) {
      return absl::InvalidArgumentError(absl::StrCat(flags[i].name, " is given more than once"));
    }
    for (const std::string& text : texts) {
      if (const std::string fault = flags[i].set(text); !fault.empty()) {
        return absl::InvalidArgumentError(absl::StrCat(flags[i].name, ": ", fault));
      }
    }
  }
  return command;
}

}  // namespace hullwire::server
