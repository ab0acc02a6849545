// Builds bounding trees top down. The same boxes in the same order give the same tree anywhere.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/spatial/bounding_tree.h"
#include "hullwire/core/spatial/tree_item.h"

namespace hullwire {

inline constexpr size_t kMaxTreeItems = size_t{1} << 27;

// A leaf that is a run of consecutive items.
struct LeafRun {
  static constexpr uint32_t kMaxCount = 8;

  static LeafRun Of(uint32_t leaf) {
    return {(leaf & ~kLeafBit) / kMaxCount, leaf % kMaxCount + 1};
  }
  uint32_t leaf() const { return kLeafBit | (first * kMaxCount + count - 1); }

  uint32_t first;
  uint32_t count;
};

// Reorders `items`, so that each leaf is a LeafRun of at most `leaf_size` of them.
BoundingTree BuildTreeOfRuns(std::span<TreeItem> items, uint32_t leaf_size);
// The same, but it leaves out branches once `may_go_on` is false.
BoundingTree BuildTreeOfRuns(std::span<TreeItem> items, uint32_t leaf_size,
                             FunctionRef<bool()> may_go_on);

// Without kLeafBit, each leaf is an index into `boxes`.
BoundingTree BuildTreeOfBoxes(std::span<const Bounds> boxes);

}  // namespace hullwire
