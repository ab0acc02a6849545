// Branch and bound over a BoundingTree, depth first and the most promising child first.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "hullwire/core/spatial/bounding_tree.h"
#include "hullwire/core/spatial/float4.h"

namespace hullwire {

// What is left to do in a walk that goes down `kTrees` trees. An entry has a float `score`.
template <class Entry, int kTrees>
class WalkStack {
 public:
  explicit WalkStack(const Entry& first) { entries_[0] = first; }

  bool empty() const { return size_ == 0; }
  Entry Pop() { return entries_[--size_]; }

  // Pushes make(lane) for each child whose score is within `limit`, with the lowest on top.
  template <class Make>
  void PushChildren(const TreeNode& node, Float4 scores, float limit, Make make) {
    const size_t first = size_;
    for (unsigned lanes = (scores <= limit).bits(); lanes != 0; lanes &= lanes - 1) {
      const int lane = std::countr_zero(lanes);
      if (node.children[lane] == kNoChild) continue;
      size_t slot = size_++;
      for (; slot > first && entries_[slot - 1].score < scores[lane]; --slot) {
        entries_[slot] = entries_[slot - 1];
      }
      entries_[slot] = make(lane);
    }
  }

 private:
  Entry entries_[(kTreeWidth - 1) * kMaxTreeDepth * kTrees + 1];
  size_t size_ = 1;
};

// Calls visit(leaf) for each leaf whose score is at most `limit`, until that returns false. It may
// lower the limit. score(node) gives each child's, which is no more than that of anything below it.
// `start` is the root, or any node's child.
template <class Score, class Visit>
void WalkTree(const BoundingTree& tree, const float& limit, Score score, Visit visit,
              uint32_t start = 0) {
  struct Entry {
    float score;
    uint32_t child;
  };
  if (tree.nodes().empty()) return;
  WalkStack<Entry, 1> stack({-std::numeric_limits<float>::infinity(), start});
  while (!stack.empty()) {
    const Entry entry = stack.Pop();
    if (entry.score > limit) continue;
    if ((entry.child & kLeafBit) != 0) {
      if (!visit(entry.child)) return;
      continue;
    }
    const TreeNode& node = tree.nodes()[entry.child];
    const Float4 scores = score(node);
    stack.PushChildren(node, scores, limit,
                       [&](int lane) { return Entry{scores[lane], node.children[lane]}; });
  }
}

}  // namespace hullwire
