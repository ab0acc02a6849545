// A patch is a set of triangles that are joined by edges of exactly two triangles, so that one of
// them decides how all must be wound. Patches meet at seams: edges of three triangles or more.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hullwire/core/base/column.h"
#include "hullwire/core/shapes/surface/weld.h"

namespace hullwire {

// A triangle's side is named by the corner that it starts from: 3 * triangle + 0, 1 or 2.
constexpr uint32_t NextCorner(uint32_t corner) { return corner % 3 == 2 ? corner - 2 : corner + 1; }
constexpr uint32_t OppositeCorner(uint32_t side) { return side % 3 == 0 ? side + 2 : side - 1; }

struct PatchMember {
  uint32_t patch : 28;
  // It is wound the other way from its patch's first triangle.
  uint32_t reversed : 1;
  // An earlier triangle has the same three vertices, and stands for it at every edge.
  uint32_t repeat : 1;
  // It has a vertex twice, and belongs to no patch.
  uint32_t collapsed : 1;
};

struct PatchFlaws {
  // It has an edge of one triangle, or cannot be wound one way.
  bool open : 1;
  // As the user wound them, more triangles run one way than the other along one of its edges.
  bool unbalanced : 1;
};

struct SeamSide {
  uint32_t side : 31;
  // It runs from the seam's lower vertex to its higher.
  uint32_t rising : 1;
};

struct Patches {
  size_t seam_count() const { return seam_starts.size() - 1; }
  std::span<const SeamSide> seam(size_t index) const {
    return {&seam_sides[seam_starts[index]], seam_starts[index + 1] - seam_starts[index]};
  }

  // One per triangle.
  Column<PatchMember> members;
  // One per patch.
  std::vector<PatchFlaws> flaws;
  std::vector<SeamSide> seam_sides;
  std::vector<uint32_t> seam_starts = {0};
  // Of the triangles that are not collapsed.
  uint32_t edge_count = 0;
};

Patches FindPatches(WeldedCorners welded);

}  // namespace hullwire
