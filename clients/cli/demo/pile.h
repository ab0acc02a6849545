// Pours rocks into a pit in a simulated scene, a frame at a time, and follows what becomes of them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "clients/cli/demo/pit.h"

namespace hullwire::cli {

struct PileTally {
  int rocks = 0;
  // These three are of the present pouring. A rock that spills over a wall is removed.
  int dropped = 0;
  int asleep = 0;
  int spilled = 0;
  // When every rock of the first pouring was asleep, in the scene's time.
  std::optional<double> settled_seconds{};
  uint64_t entered = 0;
  // Seconds per frame, from sending the request to the decoded response, and their sum.
  std::vector<double> round_trips{};
  double seconds = 0;

  uint64_t frames() const { return round_trips.size(); }
  double steps_per_second() const { return static_cast<double>(frames()) / seconds; }
  int awake() const { return dropped - asleep - spilled; }
};

class Pile {
 public:
  // `shapes` has one for each rock. Both must outlive it.
  Pile(const Pit& pit, const std::vector<std::string>& shapes);

  const PileTally& tally() const { return tally_; }

  // Fills the next frame's step. Once the pile has slept for a while, that starts another.
  void Prepare(v1::StepRequest& step);
  void Observe(const v1::StepResponse& response, double round_trip);

 private:
  enum class State : uint8_t { kAbsent, kAwake, kAsleep };

  void StartOver(v1::StepRequest& step);

  const Pit& pit_;
  const std::vector<std::string>& shapes_;
  PileTally tally_;
  std::vector<State> states_;
  std::vector<uint32_t> fallen_;
  int pouring_frames_ = 0;
  int still_frames_ = 0;
};

}  // namespace hullwire::cli
