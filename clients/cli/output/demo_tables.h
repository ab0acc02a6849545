#pragma once

#include <string>

#include "clients/cli/demo/pile.h"
#include "clients/cli/demo/tally.h"

namespace hullwire::cli {

std::string DemoProgressText(const Tally& tally);
std::string DemoTables(const Tally& tally);
// Commands that work as printed, each starting with `prefix`.
std::string DemoNextSteps(const std::string& prefix, const std::string& rock_a,
                          const std::string& rock_b);

std::string PileProgressText(const PileTally& tally);
std::string PileTable(const PileTally& tally);
std::string PileNextSteps(const std::string& prefix);

}  // namespace hullwire::cli
