#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "hullwire/core/base/column.h"
#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/kernels/instruction_set.h"
#include "hullwire/core/kernels/tree_kernels.h"
#include "hullwire/core/parallel/worker_pool.h"
#include "hullwire/core/spatial/world_bounds.h"

namespace hullwire {

class FrozenBoxes;
class RayBundle;

// Finds which of many boxes overlap. Its owner names each by a slot, a small number. The cost of a
// change follows the boxes that changed. Any number of threads may call the const methods at once.
//
// Boxes are doubles, so pairs and overlaps are exact anywhere in the world. broad/box_forest.h says
// how they are kept, and broad/pair_search.h how pairs are found.
class BroadPhase {
 public:
  explicit BroadPhase(InstructionSet instruction_set);
  ~BroadPhase();

  // These take effect at the next Refresh, which must come before any question. Set adds a box or
  // moves it; its bounds may be infinite.
  void Set(uint32_t slot, const WorldBounds& bounds, bool is_static);
  void Remove(uint32_t slot);
  void Clear();
  // `pool` may be null.
  void Refresh(WorkerPool* pool);

  // Replaces `pairs` by those that overlap, are not both static, and hold a slot that was Set for
  // the last Refresh: each once, in any order. Fails, in bounded time, if there are over `limit`.
  [[nodiscard]] bool FindChangedPairs(size_t limit, WorkerPool* pool, Column<SlotPair>& pairs);
  // The same, but a long search asks `cancelled`, from any of the pool's threads, and fails if so.
  [[nodiscard]] bool FindChangedPairs(size_t limit, WorkerPool* pool, Column<SlotPair>& pairs,
                                      FunctionRef<bool()> cancelled);

  // Calls visit(slot) for each box that overlaps `bounds`, until it returns false.
  void ForEachOverlap(const WorldBounds& bounds, FunctionRef<bool(uint32_t slot)> visit) const;
  // Calls visit(slot) for each box that the cast meets by the fraction `limit`, roughly nearest
  // first. It returns the limit from then on; a negative one ends the walk. Returns the last limit.
  // It may also visit a box that is missed by rounding, or lies a millionth past the limit.
  double ForEachAlong(const BoxCast& cast, double limit,
                      FunctionRef<double(uint32_t slot)> visit) const;
  // The same by the distance of each box from `bounds`, of which the limit may be infinite.
  double ForEachNear(const WorldBounds& bounds, double limit,
                     FunctionRef<double(uint32_t slot)> visit) const;

  // As RayBundle::Walk.
  bool ForEachOnRays(RayBundle& bundle, std::span<const uint32_t> rays, PairSink sink) const;

  // What the slot was last Set to.
  const WorldBounds& bounds(uint32_t slot) const;
  // Replaces `copy` by the boxes as they are, which takes frozen_bytes().
  void Freeze(FrozenBoxes& copy) const;
  size_t frozen_bytes() const;

  size_t memory_bytes() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace hullwire
