#pragma once

#include <CLI/CLI.hpp>
#include <functional>

#include "clients/cli/commands/commands.h"

namespace hullwire::cli {

inline constexpr char kGlobalHelp[] =
    "\n\n--address, --timeout, --json and --tls work here too; see `hullwire --help`.";

using Action = std::function<absl::Status(const GlobalOptions&)>;

// Declares a command whose options fill an `Options`, which `run` gets if the command is chosen.
template <class Options>
std::pair<CLI::App&, Options&> AddCommand(CLI::App& parent, const std::string& name,
                                          const std::string& summary, Action& chosen,
                                          absl::Status (*run)(const GlobalOptions&,
                                                              const Options&)) {
  const auto options = std::make_shared<Options>();
  CLI::App& command = *parent.add_subcommand(name, summary);
  command.callback([&chosen, options, run] {
    chosen = [options, run](const GlobalOptions& global) { return run(global, *options); };
  });
  return {command, *options};
}

inline void SetExamples(CLI::App& command, const std::string& text) {
  command.footer(text + kGlobalHelp);
}

// Unlike a bound string, this tells an option that is absent from one that is empty.
inline CLI::Option* AddText(CLI::App& command, const std::string& name,
                            std::optional<std::string>& value, const std::string& type,
                            const std::string& help) {
  return command
      .add_option_function<std::string>(
          name, [&value](const std::string& text) { value = text; }, help)
      ->type_name(type);
}

}  // namespace hullwire::cli
