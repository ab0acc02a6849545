#pragma once

#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/base/result.h"
#include "hullwire/core/query/collider.h"

namespace hullwire {

// Runs the batches of one step, which share one limit on work. It borrows everything.
class StepBudget {
 public:
  StepBudget(Collider& collider, const QueryLimits& limits, FunctionRef<bool()> cancelled)
      : collider_(collider), left_(limits), cancelled_(cancelled) {}

  Status Collide(const CollideQuery& query, CollideResult& result) {
    Status status = collider_.CollideChecked(query, left_, result, cancelled_);
    left_.max_work -= result.work;
    return status;
  }

 private:
  Collider& collider_;
  QueryLimits left_;
  FunctionRef<bool()> cancelled_;
};

}  // namespace hullwire
