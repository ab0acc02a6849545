#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace hullwire::cli {

// What the demo has seen so far.
struct Tally {
  int rocks = 0;
  uint64_t pairs = 0;
  uint64_t contacts = 0;
  uint64_t points = 0;
  // Seconds per frame, from filling the request to the decoded response, and their sum.
  std::vector<double> round_trips{};
  double seconds = 0;

  uint64_t frames() const { return round_trips.size(); }
  double pairs_per_second() const { return static_cast<double>(pairs) / seconds; }

  // The least round trip that `percent` (1 to 100) of the frames did not exceed.
  double Percentile(int percent) const {
    std::vector<double> sorted = round_trips;
    std::ranges::sort(sorted);
    return sorted.at((sorted.size() * percent + 99) / 100 - 1);
  }
};

}  // namespace hullwire::cli
