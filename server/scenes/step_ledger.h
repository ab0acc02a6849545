#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

#include "absl/status/statusor.h"
#include "hullwire/core/base/function_ref.h"
#include "server/scenes/shared_bytes.h"

namespace hullwire::server {

using SceneClock = std::chrono::steady_clock;

// Whose clock a scene keeps. Archives hold the values.
enum class Timekeeper : uint8_t { kUndecided = 0, kClient = 1, kServer = 2 };

// What places a step among the others. See the contract's StepRequest.
struct StepOrder {
  uint64_t tick = 0;
  std::optional<double> time = std::nullopt;
  // Needed only with a tick.
  SharedBytes request = {};
};

// What a retry is compared with, and answered by. A tick of 0: there has been none.
struct NumberedStep {
  uint64_t tick = 0;
  SharedBytes request = {};
  SharedBytes response = {};
};

// A scene's ticks and clock, and its last numbered step, which a retry repeats. For one thread at a
// time.
class StepLedger {
 public:
  // The server's clock goes on from `time`.
  StepLedger(uint64_t tick, double time, Timekeeper timekeeper, SceneClock::time_point now,
             NumberedStep last)
      : tick_(tick),
        timekeeper_(timekeeper),
        time_at_start_(time),
        start_(now),
        last_(std::move(last)) {}

  Timekeeper timekeeper() const { return timekeeper_; }
  const NumberedStep& last_step() const { return last_; }
  double ServerTime(SceneClock::time_point now) const {
    return time_at_start_ + std::chrono::duration<double>(now - start_).count();
  }

  // Null for a new step, and for a retry its first response. `says_the_same` is asked only of a
  // request that has the last tick and other bytes.
  absl::StatusOr<const SharedBytes*> Place(
      const StepOrder& order, FunctionRef<bool(absl::string_view earlier)> says_the_same) const;
  absl::StatusOr<double> TimeOf(const StepOrder& order, SceneClock::time_point now) const;

  // Of a step that succeeded.
  void Record(const StepOrder& order, const SharedBytes& response);
  void ForgetLastStep() { last_ = {}; }

 private:
  uint64_t tick_;
  Timekeeper timekeeper_;
  double time_at_start_;
  SceneClock::time_point start_;
  NumberedStep last_;
};

}  // namespace hullwire::server
