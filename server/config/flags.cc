#include "server/config/flags.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <map>

#include "absl/strings/str_cat.h"
#include "server/config/completion/from_grammar.h"
#include "server/config/manual.h"
#include "server/config/suggestion.h"

namespace hullwire::server {
namespace {

constexpr const char* kFooter =
    "Each setting is also a variable, such as HULLWIRE_DATA_DIR, and a key in the --config file,\n"
    "such as data_dir. A flag outranks a variable, and a variable the file.";

CLI::Option* AddOption(CLI::App& app, const Setting& setting) {
  const std::string help = HelpText(setting);
  if (setting.kind == ValueKind::kSwitch) return app.add_flag(FlagOf(setting))->description(help);
  return app.add_option(FlagOf(setting), help)->type_name(setting.value_name)->take_all();
}

// Its value is left out, since it may be a secret.
absl::Status Unexpected(const std::string& argument, const CLI::App& app) {
  if (!argument.starts_with('-')) {
    return absl::InvalidArgumentError(ShownValue(argument) + " is no flag's value (see --help)");
  }
  std::vector<std::string> known;
  for (const CLI::Option* option : app.get_options()) known.push_back(option->get_name());
  const std::string flag = argument.substr(0, argument.find_first_of("= "));
  const std::string suggestion = Suggestion(flag, known);
  return absl::InvalidArgumentError(
      absl::StrCat("unknown flag ", flag, suggestion.empty() ? " (see --help)" : suggestion));
}

}  // namespace

absl::StatusOr<Flags> ReadFlags(std::vector<std::string> arguments, const Setting& config,
                                std::span<const SettingGroup> groups) {
  CLI::App app("Answers collision queries over gRPC.", "hullwired");
  app.get_formatter()->column_width(36);
  app.footer(kFooter);
  app.allow_extras();
  app.set_version_flag("--version", "hullwired " HULLWIRE_VERSION, "Print the version and exit");
  const CLI::Option* manual =
      app.add_flag("--help-markdown")->description("Print the manual's tables and exit");
  const CLI::Option* shell =
      app.add_option("--completion")
          ->description("Print a script that completes these flags, and exit")
          ->type_name("bash|zsh|fish");
  completion::Choices choices;
  std::map<std::string, const CLI::Option*> options = {{config.name, AddOption(app, config)}};
  for (const SettingGroup& group : groups) {
    for (const Setting& setting : group.settings) {
      options[setting.name] = AddOption(app, setting)->group(group.title);
      if (!setting.choices.empty()) choices[FlagOf(setting)] = setting.choices;
    }
  }

  try {
    std::ranges::reverse(arguments);  // CLI11 takes them from the back
    app.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    return Flags{{}, app.help()};
  } catch (const CLI::CallForVersion& version) {
    return Flags{{}, absl::StrCat(version.what(), "\n")};
  } catch (const CLI::ParseError& error) {
    return absl::InvalidArgumentError(WithoutSecrets(error.what()) + " (see --help)");
  }
  for (const std::string& extra : app.remaining()) {
    if (extra != "--") return Unexpected(extra, app);
  }
  if (manual->count() > 0) return Flags{{}, ManualTables(groups)};
  if (shell->count() > 0) {
    const auto script =
        completion::Script(shell->results()[0], completion::CommandsOf(app, choices));
    if (!script) return absl::InvalidArgumentError("--completion takes bash, zsh or fish");
    return Flags{{}, *script};
  }

  Flags flags;
  for (const auto& [name, option] : options) {
    for (const std::string& text : option->results())
      flags.given[name].push_back({text, "--" + name});
  }
  return flags;
}

}  // namespace hullwire::server
