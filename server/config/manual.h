#pragma once

#include <span>
#include <string>

#include "server/config/definition.h"

namespace hullwire::server {

// The tables of docs/settings.md.
std::string ManualTables(std::span<const SettingGroup> groups);

// A setting's line in --help.
std::string HelpText(const Setting& setting);

}  // namespace hullwire::server
