#pragma once

#include <string>

#include "clients/cli/bench/latencies.h"
#include "clients/cli/bench/plan.h"

namespace hullwire::cli {

std::string PercentilesText(const Percentiles& latency);
std::string BenchHeading(const BenchPlan& plan);
std::string BenchTable(const BenchPlan& plan, const BenchResult& result);

}  // namespace hullwire::cli
