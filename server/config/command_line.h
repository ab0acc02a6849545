#pragma once

#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "server/config/settings.h"

namespace hullwire::server {

struct CommandLine {
  Settings settings;
  // With --help, --version and their like: what to print instead of serving.
  std::string reply;
};

// Takes each setting from the first that has it: `arguments`, which leave out the program's name,
// `environment` ("NAME=VALUE"), the file that either names, and its default.
absl::StatusOr<CommandLine> ParseCommandLine(std::vector<std::string> arguments,
                                             std::span<const std::string> environment = {});

}  // namespace hullwire::server
