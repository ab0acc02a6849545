#pragma once

#include <cstdint>
#include <string>

#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/base/result.h"
#include "hullwire/core/query/collider.h"

namespace hullwire {

// Runs the batches of one step, which share one limit on work. It borrows everything.
class StepBudget {
 public:
  StepBudget(Collider& collider, const QueryLimits& limits, FunctionRef<bool()> cancelled)
      : collider_(collider), left_(limits), max_work_(limits.max_work), cancelled_(cancelled) {}

  Status Collide(const CollideQuery& query, CollideResult& result) {
    Status status = collider_.CollideChecked(query, left_, result, cancelled_);
    left_.max_work -= result.work;
    return status;
  }

  // For a simulation's own work.
  Status Spend(uint64_t work) {
    if (cancelled_()) return Error{ErrorCode::kCancelled, "the step was cancelled"};
    if (work > left_.max_work) {
      return ResourceExhausted("the simulation needs more than " + std::to_string(max_work_) +
                               " units of work; take shorter steps, or wake fewer bodies");
    }
    left_.max_work -= work;
    return {};
  }

  const QueryLimits& left() const { return left_; }
  WorkerPool* pool() const { return collider_.options().pool; }
  FunctionRef<bool()> cancelled() const { return cancelled_; }

 private:
  Collider& collider_;
  QueryLimits left_;
  uint64_t max_work_;
  FunctionRef<bool()> cancelled_;
};

}  // namespace hullwire
