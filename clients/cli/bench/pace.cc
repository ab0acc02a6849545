#include "clients/cli/bench/pace.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <limits>

namespace hullwire::cli {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();
// gRPC rounds a wait up to this.
constexpr double kWaitGrain = 0.001;
// Short enough that Ctrl-C feels prompt.
constexpr double kLongestWait = 0.1;

struct Pending {
  double due;
  double sent;
};

// The streams take turns at the requests of the whole run.
uint64_t Share(const BenchPlan& plan, int stream) {
  const auto total = static_cast<uint64_t>(std::ceil(*plan.rate * plan.seconds));
  return (total + plan.streams - 1 - stream) / plan.streams;
}

}  // namespace

absl::StatusOr<BenchResult> Pace(const BenchPlan& plan, int stream, Load& load,
                                 const RunClock& clock) {
  const uint64_t share = plan.rate ? Share(plan, stream) : UINT64_MAX;
  BenchResult result{.seconds = plan.seconds};
  std::deque<Pending> pending;
  uint64_t sent = 0;
  double quickest = kNever;
  while (true) {
    if (absl::Status status = clock.check_stop(); !status.ok()) return status;
    const double now = clock.now();
    const double next_due =
        plan.rate ? static_cast<double>(sent * plan.streams + stream) / *plan.rate : now;
    // The last few may be a moment late; a backlog is left unsent.
    const bool more = sent < share && (now < plan.seconds || sent == 0 ||
                                       (plan.rate && now - next_due < kLongestWait));
    if (!more && pending.empty()) break;
    const double due = more && std::ssize(pending) < plan.in_flight ? next_due : kNever;
    if (due <= now) {
      if (absl::Status status = load.Send(); !status.ok()) return status;
      pending.push_back({due, now});
      ++sent;
      continue;
    }

    // If no answer can come before the next request is due, a sleep is the more exact wait.
    const bool too_soon =
        pending.empty() || (quickest < kNever && pending[0].sent + quickest > due);
    const double wait = std::min(due - now - (too_soon ? kWaitGrain : 0), kLongestWait);
    if (pending.empty() || wait <= 0) {
      clock.sleep_until(std::min(due, now + kLongestWait));
      continue;
    }
    const absl::StatusOr<uint64_t> results = load.Receive(absl::Seconds(wait));
    const double answered = clock.now();
    if (absl::IsDeadlineExceeded(results.status()) &&
        absl::Seconds(answered - pending[0].sent) < plan.timeout) {
      continue;
    }
    if (!results.ok()) return results.status();
    result.latencies.push_back(answered - pending[0].due);
    result.results += *results;
    result.seconds = std::max(result.seconds, answered);
    quickest = std::min(quickest, answered - pending[0].sent);
    pending.pop_front();
  }
  if (plan.rate) result.unsent = share - sent;
  return result;
}

}  // namespace hullwire::cli
