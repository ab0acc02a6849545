#pragma once

#include <cstddef>
#include <cstdint>

#include "hullwire/core/base/column.h"
#include "hullwire/core/kernels/kernels.h"
#include "hullwire/core/scene/body_table.h"
#include "hullwire/core/spatial/broad_phase.h"

namespace hullwire {

// Slabs about each body, fitted to a small hull and otherwise to a ball. They part many pairs whose
// boxes overlap, for less than it costs to sort those and put each in the other's frame. A fitted
// hull's box comes from them too.
class CloseBounds {
 public:
  // Borrows the first two.
  CloseBounds(const BodyTable& bodies, BroadPhase& boxes, InstructionSet instruction_set)
      : bodies_(bodies), boxes_(boxes), kernels_(KernelsFor(instruction_set)) {}

  void Cover(size_t slots) { slabs_.resize(slots); }
  // Sets the slabs and the box of a body, grown by `margin`. With `start`, they hold all of its way
  // from there.
  void Place(uint32_t slot, double margin, const Pose* start);
  // Finishes what was placed.
  void Flush();
  void DropParted(Column<SlotPair>& pairs) const;

  size_t memory_bytes() const { return slabs_.capacity_bytes(); }

 private:
  static constexpr size_t kAtOnce = 64;

  void SetBox(uint32_t slot, const WorldBounds& box);

  const BodyTable& bodies_;
  BroadPhase& boxes_;
  const Kernels& kernels_;
  Column<Slabs> slabs_;
  SlabFit fits_[kAtOnce];
  size_t fit_count_ = 0;
};

}  // namespace hullwire
