#pragma once

#include <cstdint>

#include "hullwire/core/spatial/bounding_tree.h"

namespace hullwire {

// Calls visit(leaf) for each leaf whose bounds touch `box`. Adds to `work`.
template <class Visit>
void ForEachLeafTouching(const BoundingTree& tree, const Bounds& box, uint64_t& work, Visit visit) {
  constexpr uint64_t kNodeWork = 8;
  if (tree.nodes().empty()) return;
  uint32_t pending[kMaxTreeDepth * kTreeWidth];
  int count = 0;
  pending[count++] = 0;
  while (count > 0) {
    const uint32_t next = pending[--count];
    if ((next & kLeafBit) != 0) {
      visit(next);
      continue;
    }
    work += kNodeWork;
    const TreeNode& node = tree.nodes()[next];
    int touches[kTreeWidth];
    for (int lane = 0; lane < kTreeWidth; ++lane) touches[lane] = node.children[lane] != kNoChild;
    for (int axis = 0; axis < 3; ++axis) {
      for (int lane = 0; lane < kTreeWidth; ++lane) {
        touches[lane] &= static_cast<int>(node.min[axis][lane] <= box.max[axis]) &
                         static_cast<int>(node.max[axis][lane] >= box.min[axis]);
      }
    }
    for (int lane = 0; lane < kTreeWidth; ++lane) {
      pending[count] = node.children[lane];
      count += touches[lane];
    }
  }
}

}  // namespace hullwire
