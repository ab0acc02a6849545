#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

#include "hullwire/core/base/column.h"
#include "hullwire/core/math/vector.h"

namespace hullwire {

struct Bounds {
  Vec3 min;
  Vec3 max;
};

// Inside out: it overlaps nothing, and adds nothing to a union.
inline constexpr Bounds kNoBounds = [] {
  constexpr float kFar = std::numeric_limits<float>::max();
  return Bounds{{kFar, kFar, kFar}, {-kFar, -kFar, -kFar}};
}();

constexpr Bounds Union(const Bounds& a, const Bounds& b) {
  return {Min(a.min, b.min), Max(a.max, b.max)};
}

// Rounds once, so it keeps the order along each axis: scaled bounds hold their scaled contents.
constexpr Vec3 Stretch(const Vec3& point, const Vec3d& scale) {
  return Cast<float>(Vec3d{point.x * scale.x, point.y * scale.y, point.z * scale.z});
}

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

  Bounds bounds(int lane) const {
    return {{min[0][lane], min[1][lane], min[2][lane]}, {max[0][lane], max[1][lane], max[2][lane]}};
  }
  void Set(int lane, uint32_t child, const Bounds& box) {
    children[lane] = child;
    for (int axis = 0; axis < 3; ++axis) {
      min[axis][lane] = box.min[axis];
      max[axis][lane] = box.max[axis];
    }
  }
};

// A static tree of axis-aligned boxes, each of which holds all that is below it.
class BoundingTree {
 public:
  BoundingTree() = default;
  // It keeps no spare memory of `nodes`.
  explicit BoundingTree(Column<TreeNode> nodes);

  // The root is first. Empty where there is no leaf.
  std::span<const TreeNode> nodes() const { return nodes_; }
  size_t memory_bytes() const { return nodes_.capacity_bytes(); }
  // Of all that it holds.
  Bounds bounds() const;

  // The tree of the same leaves after Stretch.
  BoundingTree Stretched(const Vec3d& scale) const;

 private:
  Column<TreeNode> nodes_;
};

}  // namespace hullwire
