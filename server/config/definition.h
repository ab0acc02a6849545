#pragma once

#include <string>
#include <vector>

#include "absl/status/status.h"
#include "server/config/setting.h"
#include "server/config/settings.h"

namespace hullwire::server {

struct SettingGroup {
  std::string title;
  std::vector<Setting> settings;
};

// Every setting, in the order of --help and of the manual. They write to `settings`.
std::vector<SettingGroup> DefineSettings(Settings& settings);

// The rules that take more than one setting.
absl::Status CheckTogether(const Settings& settings);

}  // namespace hullwire::server
