#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "hullwire/client/scene_views.h"

namespace hullwire::cli {

struct DemoEvent {
  int frame;
  bool entered;
  client::BodyPair rocks;
};

// One ray, asked about twice.
struct Shot {
  uint32_t target = 0;
  double lag_seconds = 0;
  // How far the target has gone since.
  double lead = 0;
  std::optional<client::RayHit> now{};
  std::optional<client::RayHit> rewound{};
};

// What the demo has seen so far.
struct Tally {
  int rocks = 0;
  uint64_t contacts = 0;
  uint64_t points = 0;
  uint64_t entered = 0;
  uint64_t exited = 0;
  std::vector<DemoEvent> first_events{};
  // Seconds per frame, from filling the request to the decoded response, and their sum.
  std::vector<double> round_trips{};
  double seconds = 0;
  Shot shot{};

  uint64_t frames() const { return round_trips.size(); }
  double steps_per_second() const { return static_cast<double>(frames()) / seconds; }
};

}  // namespace hullwire::cli
