#include "server/config/command_line.h"

#include <utility>

#include "absl/strings/str_cat.h"
#include "server/config/definition.h"
#include "server/config/exposure.h"
#include "server/config/flags.h"
#include "server/config/sources.h"

namespace hullwire::server {
namespace {

absl::Status Apply(const Setting& setting, const GivenValues& given) {
  std::vector<GivenValue> values;
  if (const auto found = given.find(setting.name); found != given.end()) {
    values = found->second;
  } else if (!setting.default_text.empty()) {
    values.push_back({setting.default_text, FlagOf(setting)});
  }
  if (values.size() > 1 && !setting.repeats) {
    return absl::InvalidArgumentError(values[0].source + " is given more than once");
  }
  for (const GivenValue& value : values) {
    if (const std::string fault = setting.set(value.text); !fault.empty()) {
      return absl::InvalidArgumentError(absl::StrCat(value.source, ": ", fault));
    }
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<CommandLine> ParseCommandLine(std::vector<std::string> arguments,
                                             std::span<const std::string> environment) {
  CommandLine command;
  std::string config_path;
  const Setting config = FileSetting("config", "A TOML file of settings", config_path);
  const std::vector<SettingGroup> groups = DefineSettings(command.settings);
  std::vector<Setting> settings = {config};
  for (const SettingGroup& group : groups) {
    settings.insert(settings.end(), group.settings.begin(), group.settings.end());
  }
  const std::span<const Setting> keys = std::span(settings).subspan(1);

  absl::StatusOr<Flags> flags = ReadFlags(std::move(arguments), config, groups);
  if (!flags.ok()) return flags.status();
  command.reply = flags->reply;
  if (!command.reply.empty()) return command;

  // Merging keeps what is there already.
  GivenValues& given = flags->given;
  given.merge(ReadVariables(environment, settings, command.settings.warnings));
  if (absl::Status named = Apply(config, given); !named.ok()) return named;
  if (!config_path.empty()) {
    absl::StatusOr<GivenValues> file = ReadConfigFile(config_path, keys);
    if (!file.ok()) return file.status();
    given.merge(*file);
  }
  for (const Setting& setting : keys) {
    if (absl::Status applied = Apply(setting, given); !applied.ok()) return applied;
  }
  if (absl::Status checked = CheckTogether(command.settings); !checked.ok()) return checked;
  if (absl::Status safe = CheckExposure(command.settings); !safe.ok()) return safe;
  return command;
}

}  // namespace hullwire::server
