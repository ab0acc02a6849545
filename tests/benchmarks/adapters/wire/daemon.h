// What the jobs over the wire share.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "hullwire/client/client.h"
#include "pair_workload.h"
#include "rounds.h"

namespace hullwire::bench {

inline void Check(const absl::Status& status) {
  if (!status.ok()) Fail(status.ToString());
}

template <class T>
T OrFail(absl::StatusOr<T> result) {
  Check(result.status());
  return *std::move(result);
}

inline void AddPercentiles(Round& round, std::vector<double>& latencies) {
  std::ranges::sort(latencies);
  round.Add("p50", latencies[latencies.size() / 2]);
  round.Add("p99", latencies[latencies.size() * 99 / 100]);
}

// Their ids.
std::vector<std::string> Register(const client::Client& daemon,
                                  const std::vector<FileShape>& shapes);

void ServePairs(Invocation& invocation, const client::Client& daemon);
void ServeSteps(Invocation& invocation, const client::Client& daemon);

}  // namespace hullwire::bench
