#pragma once

#include <cstddef>
#include <cstdint>

#include "hullwire/core/base/column.h"
#include "hullwire/core/kernels/kernels.h"
#include "hullwire/core/kernels/tree_kernels.h"
#include "hullwire/core/shapes/shape.h"

namespace hullwire {

// A ball for each body, and slabs for a small hull. They part many pairs whose boxes overlap, for
// less than it costs to sort those and put each in the other's frame.
class CloseBounds {
 public:
  explicit CloseBounds(InstructionSet instruction_set) : kernels_(KernelsFor(instruction_set)) {}

  void Cover(size_t slots);
  // They hold the body grown by `margin`, and if it `sweeps`, wherever it has been within `travel`.
  void Place(uint32_t slot, const Shape& shape, const Pose& pose, double margin, bool sweeps,
             double travel);
  // Finishes what was placed, while its shapes still live.
  void Flush();
  void DropParted(Column<SlotPair>& pairs) const;

  size_t memory_bytes() const { return balls_.capacity_bytes() + slabs_.capacity_bytes(); }

 private:
  static constexpr size_t kAtOnce = 64;

  struct Ball {
    Vec3d centre;
    double radius;
  };

  const Kernels& kernels_;
  Column<Ball> balls_;
  Column<Slabs> slabs_;
  SlabFit fits_[kAtOnce];
  size_t fit_count_ = 0;
};

}  // namespace hullwire
