#include "hullwire/core/shapes/surface/height_tree.h"

#include <utility>
#include <vector>

#include "hullwire/core/shapes/surface/triangle_tree.h"

namespace hullwire {
namespace {

// The cells that a leaf or a node covers, at one height in the tree.
struct Tile {
  uint32_t rows, columns;
};

struct Branch {
  uint32_t child = kNoChild;
  Bounds bounds = kNoBounds;
};

class Builder {
 public:
  explicit Builder(const HeightGrid& grid)
      : grid_(grid), cells_{grid.rows() - 1, grid.columns() - 1} {}

  BoundingTree Build() && {
    size_t most_nodes = 0;
    Tile tile = tiles_.emplace_back(Tile{2, 2});
    do {
      // A strip is quartered along its length.
      tile = tile.rows >= cells_.rows         ? Tile{tile.rows, 4 * tile.columns}
             : tile.columns >= cells_.columns ? Tile{4 * tile.rows, tile.columns}
                                              : Tile{2 * tile.rows, 2 * tile.columns};
      tiles_.push_back(tile);
      most_nodes +=
          size_t{(cells_.rows - 1) / tile.rows + 1} * ((cells_.columns - 1) / tile.columns + 1);
    } while (tile.rows < cells_.rows || tile.columns < cells_.columns);
    nodes_.resize(most_nodes);
    nodes_.clear();
    AddNode(tiles_.size() - 1, 0, 0);
    return BoundingTree(std::move(nodes_));
  }

 private:
  Branch Leaf(uint32_t row, uint32_t column) const {
    const uint32_t leaf = kLeafBit | row << 15 | column;
    Branch branch;
    ForEachInBlock(grid_, leaf, [&](const Triangle& triangle) {
      branch = {leaf, Union(branch.bounds, BoundsOfCorners(triangle))};
    });
    return branch;
  }

  Branch AddNode(size_t level, uint32_t first_row, uint32_t first_column) {
    Branch node{static_cast<uint32_t>(nodes_.size())};
    nodes_.Extend(1);
    const Tile whole = tiles_[level], step = tiles_[level - 1];
    const uint32_t end_row = std::min(first_row + whole.rows, cells_.rows);
    const uint32_t end_column = std::min(first_column + whole.columns, cells_.columns);
    int lane = 0;
    for (uint32_t row = first_row; row < end_row; row += step.rows) {
      for (uint32_t column = first_column; column < end_column; column += step.columns) {
        const Branch branch = level == 1 ? Leaf(row, column) : AddNode(level - 1, row, column);
        if (branch.child == kNoChild) continue;
        nodes_[node.child].Set(lane++, branch.child, branch.bounds);
        node.bounds = Union(node.bounds, branch.bounds);
      }
    }
    if (lane == 0) {
      nodes_.resize(node.child);
      return {};
    }
    for (; lane < kTreeWidth; ++lane) nodes_[node.child].Set(lane, kNoChild, kNoBounds);
    return node;
  }

  const HeightGrid& grid_;
  Tile cells_;
  // From the leaves up.
  std::vector<Tile> tiles_;
  Column<TreeNode> nodes_;
};

}  // namespace

BoundingTree BuildHeightTree(const HeightGrid& grid) { return Builder(grid).Build(); }

}  // namespace hullwire
