#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "hullwire/core/base/column.h"
#include "hullwire/core/math/vector.h"

namespace hullwire {

struct Bounds {
  Vec3 min;
  Vec3 max;
};

inline constexpr int kTreeWidth = 4;
// No path from the root has more nodes, so a walk needs no heap.
inline constexpr int kMaxTreeDepth = 48;

// A child with this bit is a leaf, and the other bits are its owner's to read.
inline constexpr uint32_t kLeafBit = 1U << 31;
// An unused child. Its bounds are inside out, so that nothing overlaps them.
inline constexpr uint32_t kNoChild = ~0U;

// The bounds of its children, one per lane.
struct alignas(16) TreeNode {
  float min[3][kTreeWidth];
  float max[3][kTreeWidth];
  uint32_t children[kTreeWidth];
};

// A static tree of axis-aligned boxes, each of which holds all that is below it.
class BoundingTree {
 public:
  // The root is first. Empty where there is no leaf.
  std::span<const TreeNode> nodes() const { return nodes_; }
  size_t memory_bytes() const { return nodes_.capacity_bytes(); }

 private:
  Column<TreeNode> nodes_;
};

}  // namespace hullwire
