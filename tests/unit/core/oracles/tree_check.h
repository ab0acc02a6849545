#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <functional>

#include "hullwire/core/spatial/bounding_tree.h"

namespace hullwire::testing {

inline bool Holds(const Bounds& outer, const Bounds& inner) {
  return Min(outer.min, inner.min) == outer.min && Max(outer.max, inner.max) == outer.max;
}

// Expects each box to hold all below it, each node to be reached once, and the depth to be within
// its limit. read(leaf) gives the bounds of a leaf's contents. Returns the depth.
inline int CheckTree(const BoundingTree& tree, const std::function<Bounds(uint32_t)>& read) {
  size_t reached = 0;
  int deepest = 0;
  const std::function<Bounds(uint32_t, int)> walk = [&](uint32_t index, int depth) {
    ++reached;
    deepest = std::max(deepest, depth);
    const TreeNode& node = tree.nodes()[index];
    Bounds all = kNoBounds;
    for (int lane = 0; lane < kTreeWidth; ++lane) {
      const uint32_t child = node.children[lane];
      if (child == kNoChild) {
        EXPECT_GT(node.min[0][lane], node.max[0][lane]);
        continue;
      }
      const Bounds below = (child & kLeafBit) != 0 ? read(child) : walk(child, depth + 1);
      EXPECT_TRUE(below.min.x <= below.max.x && Holds(node.bounds(lane), below));
      all = Union(all, node.bounds(lane));
    }
    return all;
  };
  walk(0, 1);
  EXPECT_EQ(reached, tree.nodes().size());
  EXPECT_LE(deepest, kMaxTreeDepth);
  return deepest;
}

}  // namespace hullwire::testing
