#pragma once

#include <functional>

#include "absl/status/statusor.h"
#include "clients/cli/bench/load.h"
#include "clients/cli/bench/plan.h"

namespace hullwire::cli {

// Seconds since the run began.
struct RunClock {
  std::function<double()> now;
  // It may return early.
  std::function<void(double)> sleep_until;
  // An error ends the run.
  std::function<absl::Status()> check_stop;
};

// Sends stream number `stream` its share of the plan's requests, and waits for their answers.
// A request that goes out late still counts from when it was due, so a stall shows in every
// request that it held up.
absl::StatusOr<BenchResult> Pace(const BenchPlan& plan, int stream, Load& load,
                                 const RunClock& clock);

}  // namespace hullwire::cli
