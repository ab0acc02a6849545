#pragma once

#include <optional>
#include <string>

#include "clients/cli/demo/tally.h"

namespace hullwire::cli {

std::string DemoProgressText(const Tally& tally);
std::string DemoTable(const Tally& tally);
// Commands that work as printed, given how this one was run.
std::string DemoNextSteps(const std::string& program, const std::optional<std::string>& address,
                          const std::string& rock_a, const std::string& rock_b);

}  // namespace hullwire::cli
