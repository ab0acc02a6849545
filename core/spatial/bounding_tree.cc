#include "hullwire/core/spatial/bounding_tree.h"

#include <utility>

namespace hullwire {

BoundingTree::BoundingTree(Column<TreeNode> nodes) {
  if (nodes.capacity_bytes() == nodes.size() * sizeof(TreeNode)) {
    nodes_ = std::move(nodes);
  } else {
    nodes_.Append(nodes);
  }
}

Bounds BoundingTree::bounds() const {
  Bounds all = kNoBounds;
  for (int lane = 0; lane < kTreeWidth && !nodes_.empty(); ++lane) {
    all = Union(all, nodes_[0].bounds(lane));
  }
  return all;
}

BoundingTree BoundingTree::Stretched(const Vec3d& scale) const {
  Column<TreeNode> nodes;
  nodes.Append(nodes_);
  for (TreeNode& node : nodes) {
    for (int lane = 0; lane < kTreeWidth; ++lane) {
      if (node.children[lane] == kNoChild) continue;
      const Bounds old = node.bounds(lane);
      const Vec3 a = Stretch(old.min, scale), b = Stretch(old.max, scale);
      node.Set(lane, node.children[lane], {Min(a, b), Max(a, b)});
    }
  }
  return BoundingTree(std::move(nodes));
}

}  // namespace hullwire
