// Where settings come from, other than flags.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "server/config/setting.h"

namespace hullwire::server {

struct GivenValue {
  std::string text;
  // For messages: "--workers", "HULLWIRE_WORKERS" or "FILE:LINE: workers".
  std::string source;
};

// By the name of the setting.
using GivenValues = std::map<std::string, std::vector<GivenValue>>;

// `environment` holds "NAME=VALUE". An unknown HULLWIRE_ variable is only worth a warning, because
// other programs share the environment.
GivenValues ReadVariables(std::span<const std::string> environment,
                          std::span<const Setting> settings, std::vector<std::string>& warnings);

absl::StatusOr<GivenValues> ReadConfigFile(const std::string& path,
                                           std::span<const Setting> settings);

}  // namespace hullwire::server
