// Cooking that can be cancelled, and limited over many shapes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/shapes/cook.h"

namespace hullwire {

// Counts work in about nanoseconds, before each stage of it. For one thread at a time.
class CookMeter {
 public:
  // Never stops.
  CookMeter() = default;
  // Borrows `cancelled`.
  CookMeter(uint64_t max_work, FunctionRef<bool()> cancelled)
      : max_work_(max_work), cancelled_(cancelled) {}

  // Whether the work may be done. Once false, it stays so. Cheap enough for an inner loop.
  bool Spend(uint64_t work) {
    work_ += work;
    if (work_ >= next_look_) Look();
    return !stopped();
  }
  // The same within a stage that is already paid for.
  bool MayGoOn() {
    Look();
    return !stopped();
  }

  void Stop(Error why) { stop_ = std::move(why); }

  bool stopped() const { return stop_.has_value() || work_ > max_work_; }
  Error Refusal() const {
    if (stop_.has_value()) return *stop_;
    return ResourceExhausted("cooking would pass the limit of " + std::to_string(max_work_) +
                             " units of work; send fewer or smaller shapes at a time");
  }

 private:
  static constexpr uint64_t kWorkBetweenLooks = 200'000;
  static constexpr auto kNever = [] { return false; };

  void Look() {
    if (!stopped() && cancelled_()) Stop({ErrorCode::kCancelled, "cooking was cancelled"});
    next_look_ = work_ + kWorkBetweenLooks;
  }

  uint64_t max_work_ = UINT64_MAX;
  FunctionRef<bool()> cancelled_ = kNever;
  uint64_t work_ = 0;
  uint64_t next_look_ = 0;
  std::optional<Error> stop_;
};

// As the other Cook. An error that the meter or the lack of memory causes names only the kind, as
// in "mesh: cooking was cancelled".
Result<ShapePtr> Cook(const ShapeDefinition& definition, const CookLimits& limits,
                      CookMeter& meter);

}  // namespace hullwire
