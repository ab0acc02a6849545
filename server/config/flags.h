#pragma once

#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "server/config/definition.h"
#include "server/config/sources.h"

namespace hullwire::server {

struct Flags {
  GivenValues given;
  // What to print instead of serving.
  std::string reply;
};

absl::StatusOr<Flags> ReadFlags(std::vector<std::string> arguments, const Setting& config,
                                std::span<const SettingGroup> groups);

}  // namespace hullwire::server
