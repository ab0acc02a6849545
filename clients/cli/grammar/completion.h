#pragma once

#include <iostream>
#include <memory>

#include "clients/cli/grammar/declare.h"
#include "server/config/completion/from_grammar.h"

namespace hullwire::cli {

inline absl::Status PrintCompletion(const CLI::App& app, const std::string& shell) {
  // The commands check these words themselves, so the grammar does not know them.
  const completion::Choices choices = {{"--as", {"mesh", "hull"}},
                                       {"--detail", {"flags", "deepest", "manifold", "polygon"}},
                                       {"--workload", {"pairs", "steps", "rays"}}};
  const auto script = completion::Script(shell, completion::CommandsOf(app, choices));
  if (!script) return absl::InvalidArgumentError("SHELL must be bash, zsh or fish");
  std::cout << *script;
  return absl::OkStatus();
}

inline void DeclareCompletion(CLI::App& app, Action& chosen) {
  const auto shell = std::make_shared<std::string>();
  CLI::App& command =
      *app.add_subcommand("completion", "Print a script that completes these commands");
  command.add_option("SHELL", *shell, "bash, zsh or fish")->required()->type_name("");
  command.callback([&app, &chosen, shell] {
    chosen = [&app, shell](const GlobalOptions& /*global*/) {
      return PrintCompletion(app, *shell);
    };
  });
  SetExamples(command,
              "In bash, `source <(hullwire completion bash)` loads it.\n\nExample:\n  hullwire "
              "completion fish");
}

}  // namespace hullwire::cli
