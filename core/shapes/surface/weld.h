#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "hullwire/core/base/column.h"
#include "hullwire/core/shapes/surface/surface.h"

namespace hullwire {

struct WeldedCorners {
  // Three per triangle. Corners with the same bits have the same vertex.
  Column<uint32_t> vertices;
  uint32_t vertex_count = 0;
};

// No more than `most_vertices` corners are distinct.
WeldedCorners Weld(std::span<const Triangle> triangles, size_t most_vertices);

// For each triangle, whether it is the first of a set that shared vertices hold together.
std::vector<bool> FindPieceStarts(const WeldedCorners& welded);

}  // namespace hullwire
