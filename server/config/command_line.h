#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "server/config/settings.h"

namespace hullwire::server {

struct CommandLine {
  Settings settings;
  // With --help or --version: what to print instead of serving.
  std::string reply;
};

// `arguments` leaves out the program's name. Defaults come from the environment and the machine.
absl::StatusOr<CommandLine> ParseCommandLine(std::vector<std::string> arguments);

}  // namespace hullwire::server
