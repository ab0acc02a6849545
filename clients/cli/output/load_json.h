// What --json prints for the commands that put the daemon under load.
#pragma once

#include <string>

#include "clients/cli/bench/plan.h"
#include "clients/cli/demo/pile.h"
#include "clients/cli/demo/tally.h"

namespace hullwire::cli {

std::string DemoJson(const Tally& tally);
std::string PileJson(const PileTally& tally);
std::string BenchJson(const BenchPlan& plan, const BenchResult& result);

}  // namespace hullwire::cli
