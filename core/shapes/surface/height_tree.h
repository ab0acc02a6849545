#pragma once

#include <algorithm>
#include <cstdint>

#include "hullwire/core/shapes/surface/height_grid.h"
#include "hullwire/core/spatial/bounding_tree.h"

namespace hullwire {

// A leaf is a block of 2 x 2 cells, named by its first row and column in 15 bits each.
inline constexpr uint32_t kMaxHeightFieldSide = (1U << 15) - 1;

// Calls visit(triangle) for each one of the leaf that is no hole.
template <class Visit>
void ForEachInBlock(const HeightGrid& grid, uint32_t leaf, Visit visit) {
  const uint32_t first_row = (leaf & ~kLeafBit) >> 15, first_column = leaf & kMaxHeightFieldSide;
  const uint32_t end_row = std::min(first_row + 2, grid.rows() - 1);
  const uint32_t end_column = std::min(first_column + 2, grid.columns() - 1);
  for (uint32_t row = first_row; row < end_row; ++row) {
    for (uint32_t column = first_column; column < end_column; ++column) {
      if (grid.Has(row, column, 0)) visit(grid.Half(row, column, 0));
      if (grid.Has(row, column, 1)) visit(grid.Half(row, column, 1));
    }
  }
}

// A quadtree, without the blocks that are all holes.
BoundingTree BuildHeightTree(const HeightGrid& grid);

}  // namespace hullwire
