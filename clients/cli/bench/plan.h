#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "absl/time/time.h"
#include "hullwire/v1/geometry.pb.h"

namespace hullwire::cli {

enum class Workload { kPairs, kSteps, kRays };

struct WorkloadWords {
  const char* name;
  // What a batch is of, and what is counted in its answer.
  const char* items;
  const char* results;
};
// In the order of Workload.
inline constexpr std::array<WorkloadWords, 3> kWorkloadWords{
    {{"pairs", "pairs", "hits"}, {"steps", "bodies", "contacts"}, {"rays", "rays", "hits"}}};

struct BenchPlan {
  Workload workload = Workload::kPairs;
  v1::Detail detail = v1::DETAIL_MANIFOLD;
  int batch = 1;
  int streams = 1;
  int in_flight = 1;
  // Requests a second over all streams. Absent: each is due as soon as its stream has room.
  std::optional<double> rate{};
  double seconds = 1;
  // For each answer.
  absl::Duration timeout = absl::InfiniteDuration();

  const WorkloadWords& words() const { return kWorkloadWords[static_cast<size_t>(workload)]; }
};

struct BenchResult {
  // Seconds from when each request was due to its decoded answer.
  std::vector<double> latencies{};
  // Due, but still waiting their turn when the time was up.
  uint64_t unsent = 0;
  uint64_t results = 0;
  // To the last answer, and no less than was planned.
  double seconds = 0;

  double requests_per_second() const { return static_cast<double>(latencies.size()) / seconds; }
};

}  // namespace hullwire::cli
