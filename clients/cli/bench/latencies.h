#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace hullwire::cli {

// In seconds. Each is the least latency that so many of the requests did not exceed.
struct Percentiles {
  double p50 = 0;
  double p90 = 0;
  double p99 = 0;
  double p999 = 0;
  double max = 0;
};

// `latencies` is not empty.
inline Percentiles PercentilesOf(std::vector<double> latencies) {
  std::ranges::sort(latencies);
  const auto at = [&](size_t thousandths) {
    return latencies.at((latencies.size() * thousandths + 999) / 1000 - 1);
  };
  return {at(500), at(900), at(990), at(999), at(1000)};
}

}  // namespace hullwire::cli
