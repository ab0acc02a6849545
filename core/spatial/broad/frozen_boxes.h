#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "hullwire/core/base/column.h"
#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/kernels/tree_kernels.h"
#include "hullwire/core/spatial/broad/box_forest.h"
#include "hullwire/core/spatial/broad/ray_bundle.h"
#include "hullwire/core/spatial/world_bounds.h"

namespace hullwire {

// A broad phase's boxes at one moment, without what it takes to change them.
class FrozenBoxes {
 public:
  static size_t BytesFor(const BoxForest& forest);
  void CopyFrom(const BoxForest& forest, const TreeKernels& kernels);
  // Gives each box the slot rename(slot).
  template <class NewSlot>
  void Rename(const NewSlot& rename) {
    for (uint32_t& slot : slots_) {
      if (slot != BoxTree::kVacant) slot = rename(slot);
    }
  }

  // As BroadPhase's.
  void ForEachOverlap(const WorldBounds& bounds, FunctionRef<bool(uint32_t slot)> visit) const {
    kernels_->overlapping(views_, bounds.min, bounds.max, visit);
  }
  double ForEachAlong(const BoxCast& cast, double limit,
                      FunctionRef<double(uint32_t slot)> visit) const {
    return kernels_->along(views_, cast.origin, cast.displacement, cast.half_extents, limit, visit);
  }
  double ForEachNear(const WorldBounds& bounds, double limit,
                     FunctionRef<double(uint32_t slot)> visit) const {
    return kernels_->near(views_, bounds.min, bounds.max, limit, visit);
  }

  bool ForEachOnRays(RayBundle& bundle, std::span<const uint32_t> rays, PairSink sink) const {
    return bundle.Walk(*kernels_, views_, rays, sink);
  }

  size_t memory_bytes() const {
    return views_.capacity_bytes() + nodes_.capacity_bytes() + slots_.capacity_bytes();
  }

 private:
  const TreeKernels* kernels_ = nullptr;
  Column<TreeView> views_;
  Column<BoxNode> nodes_;
  Column<uint32_t> slots_;
};

}  // namespace hullwire
