// Ways to reorder two or more items into two runs, neither empty.
#pragma once

#include <cstddef>
#include <span>

#include "hullwire/core/spatial/tree_item.h"

namespace hullwire {

struct ItemSplit {
  size_t first_count;
  // Estimates of the two runs' surface areas, to compare with others.
  float areas[2];
};

// Where the surface area heuristic, over bins on all three axes, expects the cheapest queries.
ItemSplit SplitByArea(std::span<TreeItem> items);
// Into halves along the widest axis. It gives their counts for their areas.
ItemSplit SplitInHalf(std::span<TreeItem> items);

}  // namespace hullwire
