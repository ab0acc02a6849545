#pragma once

#include <cstddef>
#include <memory>

#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/base/result.h"
#include "hullwire/core/kernels/instruction_set.h"
#include "hullwire/core/parallel/worker_pool.h"
#include "hullwire/core/query/collide_query.h"

namespace hullwire {

struct ColliderOptions {
  // One of AvailableInstructionSets().
  InstructionSet instruction_set = WidestInstructionSet();
  // Large batches are split over it, and it must outlive the collider. Small ones, and all where it
  // is null, run on the caller's thread.
  WorkerPool* pool = nullptr;
  QueryLimits limits = {};
};

// Answers batches of pairs. It owns scratch memory, so one thread calls it at a time; with a reused
// result it allocates nothing once warm. Any number of colliders can share one pool.
class Collider {
 public:
  explicit Collider(const ColliderOptions& options = {});
  ~Collider();
  Collider(Collider&&) noexcept;
  Collider& operator=(Collider&&) noexcept;

  // Checks the whole query, then replaces `result`, which an error leaves empty. An error starts
  // with the field's path in the contract's CollideRequest, as in "bodies.shape_indices[3] is 7".
  Status Collide(const CollideQuery& query, CollideResult& result);

  // As above, but asks `cancelled` between chunks of work, from any of the pool's threads, and
  // fails with ErrorCode::kCancelled once it says so.
  Status Collide(const CollideQuery& query, CollideResult& result, FunctionRef<bool()> cancelled);

  // For a caller that has checked its input, lists its pairs and has limits of its own. It reads
  // only the bodies that the pairs name, so its cost does not grow with the others.
  Status CollideChecked(const CollideQuery& query, const QueryLimits& limits, CollideResult& result,
                        FunctionRef<bool()> cancelled);

  const ColliderOptions& options() const;

  // The scratch memory held, by which an owner can decide to drop a collider after a huge batch.
  size_t capacity_bytes() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace hullwire
