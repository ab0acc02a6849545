#include "hullwire/core/spatial/broad_phase.h"

#include "hullwire/core/spatial/broad/box_forest.h"
#include "hullwire/core/spatial/broad/frozen_boxes.h"
#include "hullwire/core/spatial/broad/pair_search.h"
#include "hullwire/core/spatial/broad/ray_bundle.h"

namespace hullwire {

class BroadPhase::State {
 public:
  explicit State(InstructionSet instruction_set) : kernels(TreeKernelsFor(instruction_set)) {}

  const TreeKernels& kernels;
  BoxForest forest;
};

BroadPhase::BroadPhase(InstructionSet instruction_set)
    : state_(std::make_unique<State>(instruction_set)) {}

BroadPhase::~BroadPhase() = default;

void BroadPhase::Set(uint32_t slot, const WorldBounds& bounds, bool is_static) {
  state_->forest.Set(slot, bounds, is_static);
}

void BroadPhase::Remove(uint32_t slot) { state_->forest.Remove(slot); }

void BroadPhase::Clear() { state_->forest.Clear(); }

void BroadPhase::Refresh(WorkerPool* pool) { state_->forest.Refresh(pool); }

bool BroadPhase::FindChangedPairs(size_t limit, WorkerPool* pool, Column<SlotPair>& pairs) {
  return FindChangedPairs(limit, pool, pairs, [] { return false; });
}

bool BroadPhase::FindChangedPairs(size_t limit, WorkerPool* pool, Column<SlotPair>& pairs,
                                  FunctionRef<bool()> cancelled) {
  return SearchChangedPairs(state_->forest, state_->kernels, limit, pool, pairs, cancelled);
}

void BroadPhase::ForEachOverlap(const WorldBounds& bounds,
                                FunctionRef<bool(uint32_t slot)> visit) const {
  state_->kernels.overlapping(state_->forest.views(), bounds.min, bounds.max, visit);
}

double BroadPhase::ForEachAlong(const BoxCast& cast, double limit,
                                FunctionRef<double(uint32_t slot)> visit) const {
  return state_->kernels.along(state_->forest.views(), cast.origin, cast.displacement,
                               cast.half_extents, limit, visit);
}

double BroadPhase::ForEachNear(const WorldBounds& bounds, double limit,
                               FunctionRef<double(uint32_t slot)> visit) const {
  return state_->kernels.near(state_->forest.views(), bounds.min, bounds.max, limit, visit);
}

bool BroadPhase::ForEachOnRays(RayBundle& bundle, std::span<const uint32_t> rays,
                               PairSink sink) const {
  return bundle.Walk(state_->kernels, state_->forest.views(), rays, sink);
}

const WorldBounds& BroadPhase::bounds(uint32_t slot) const { return state_->forest.bounds(slot); }

void BroadPhase::Freeze(FrozenBoxes& copy) const { copy.CopyFrom(state_->forest, state_->kernels); }

size_t BroadPhase::frozen_bytes() const { return FrozenBoxes::BytesFor(state_->forest); }

size_t BroadPhase::memory_bytes() const { return sizeof(State) + state_->forest.memory_bytes(); }

}  // namespace hullwire
