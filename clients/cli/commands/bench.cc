#include <sys/prctl.h>

#include <atomic>
#include <chrono>
#include <iostream>
#include <thread>

#include "absl/strings/str_cat.h"
#include "clients/cli/bench/pace.h"
#include "clients/cli/bench/workloads.h"
#include "clients/cli/commands/commands.h"
#include "clients/cli/commands/connect.h"
#include "clients/cli/output/bench_table.h"
#include "clients/cli/output/load_json.h"
#include "clients/cli/process/interruption.h"
#include "clients/cli/text/parse.h"

namespace hullwire::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

// Untimed, per stream: they open it, and size the buffers on both sides.
constexpr int kWarmUpRequests = 3;

absl::StatusOr<BenchPlan> ReadPlan(const GlobalOptions& global, const BenchOptions& options) {
  const auto workload =
      ParseChoice("--workload", options.workload.value_or("pairs"), {"pairs", "steps", "rays"});
  const auto detail = ParseDetail("--detail", options.detail.value_or("manifold"));
  const auto batch = ParseCount("--batch", options.batch.value_or("1000"), 1, 100'000);
  const auto streams = ParseCount("--streams", options.streams.value_or("1"), 1, 256);
  const auto in_flight =
      ParseCount("--in-flight", options.in_flight.value_or(options.rate ? "64" : "1"), 1, 1024);
  const auto rate = ParseNumber("--rate", options.rate.value_or("1"), 0.1, 1e7);
  const auto seconds = ParseNumber("--duration", options.duration.value_or("5"), 0.01, 600);
  const auto timeout =
      global.timeout ? ParseSeconds("--timeout", *global.timeout) : client::ClientOptions().timeout;
  for (const absl::Status& status :
       {workload.status(), detail.status(), batch.status(), streams.status(), in_flight.status(),
        rate.status(), seconds.status(), timeout.status()}) {
    if (!status.ok()) return status;
  }
  if (static_cast<Workload>(*workload) == Workload::kRays && options.detail) {
    return absl::InvalidArgumentError("--detail is for pairs and steps");
  }
  return BenchPlan{.workload = static_cast<Workload>(*workload),
                   .detail = *detail,
                   .batch = *batch,
                   .streams = *streams,
                   .in_flight = *in_flight,
                   .rate = options.rate ? std::optional(*rate) : std::nullopt,
                   .seconds = *seconds,
                   .timeout = *timeout};
}

absl::StatusOr<std::unique_ptr<Load>> OpenWarm(const GlobalOptions& global, const BenchPlan& plan,
                                               Workloads& workloads) {
  const auto client = Connect(global);
  if (!client.ok()) return client.status();
  auto load = workloads.Open(*client);
  for (int request = 0; load.ok() && request < kWarmUpRequests; ++request) {
    absl::Status status = Interruption::Check();
    if (status.ok()) status = (*load)->Send();
    if (status.ok()) status = (*load)->Receive(plan.timeout).status();
    if (!status.ok()) return status;
  }
  return load;
}

// A thread for each. The first failure stops the others.
std::vector<absl::StatusOr<BenchResult>> PaceAll(const BenchPlan& plan,
                                                 const std::vector<std::unique_ptr<Load>>& loads) {
  std::atomic<bool> failed = false;
  // Far enough ahead that every thread has started.
  const Clock::time_point start = Clock::now() + std::chrono::milliseconds(5 + plan.streams);
  const RunClock clock{
      .now = [&] { return Seconds(Clock::now() - start).count(); },
      .sleep_until = [&](double time) { std::this_thread::sleep_until(start + Seconds(time)); },
      .check_stop = [&] { return failed ? absl::CancelledError("") : Interruption::Check(); }};
  std::vector<absl::StatusOr<BenchResult>> results(loads.size());
  std::vector<std::thread> threads;
  threads.reserve(loads.size());
  for (int stream = 0; stream < plan.streams; ++stream) {
    threads.emplace_back([&, stream] {
      // Otherwise every sleep runs 50 µs over, which would count as the daemon's latency.
      prctl(PR_SET_TIMERSLACK, 1);
      clock.sleep_until(0);
      results[stream] = Pace(plan, stream, *loads[stream], clock);
      if (!results[stream].ok() && failed.exchange(true)) results[stream] = BenchResult{};
    });
  }
  for (std::thread& thread : threads) thread.join();
  return results;
}

absl::StatusOr<BenchResult> Measure(const GlobalOptions& global, const BenchPlan& plan,
                                    Workloads& workloads) {
  if (absl::Status status = workloads.RegisterShapes(); !status.ok()) return status;
  std::vector<std::unique_ptr<Load>> loads;
  while (std::ssize(loads) < plan.streams) {
    auto load = OpenWarm(global, plan, workloads);
    if (!load.ok()) return load.status();
    loads.push_back(*std::move(load));
  }
  if (!global.json) std::cout << BenchHeading(plan) << std::flush;

  BenchResult total;
  for (const absl::StatusOr<BenchResult>& part : PaceAll(plan, loads)) {
    if (!part.ok()) return part.status();
    total.latencies.insert(total.latencies.end(), part->latencies.begin(), part->latencies.end());
    total.unsent += part->unsent;
    total.results += part->results;
    total.seconds = std::max(total.seconds, part->seconds);
  }
  return total;
}

}  // namespace

absl::Status Bench(const GlobalOptions& global, const BenchOptions& options) {
  const auto plan = ReadPlan(global, options);
  if (!plan.ok()) return plan.status();
  const auto client = Connect(global);
  if (!client.ok()) return client.status();

  Workloads workloads(*client, *plan);
  const Interruption interruption;
  const auto result = Measure(global, *plan, workloads);
  if (const absl::Status cleaned = workloads.CleanUp(); !cleaned.ok()) {
    const absl::Status& cause = result.ok() ? cleaned : result.status();
    return {cause.code(), absl::StrCat(cause.message(), "; the shapes named ", workloads.name(),
                                       "-N are still registered")};
  }
  if (!result.ok()) return result.status();
  std::cout << (global.json ? BenchJson(*plan, *result) : BenchTable(*plan, *result));
  return absl::OkStatus();
}

}  // namespace hullwire::cli
