#pragma once

#include <cstdint>
#include <vector>

#include "hullwire/core/shapes/hull/convex_mesh.h"
#include "hullwire/core/shapes/hull/lattice.h"

namespace hullwire {

// Which of 6 * cells_across * cells_across cells on a cube the direction points through.
uint32_t CubeMapCell(const Vec3d& direction, uint32_t cells_across);

// Finds the triangle that the ray from a mesh's centre through a point crosses. A point is outside
// the mesh exactly if it sees that triangle. The mesh may grow between searches.
class RadialSearch {
 public:
  // `searches` is roughly how many will follow.
  RadialSearch(const ConvexMesh& mesh, size_t searches);

  const LatticePoint& centre() const { return centre_; }
  uint32_t Find(const LatticePoint& point);

 private:
  const ConvexMesh& mesh_;
  LatticePoint centre_;
  // The last answer in each cell of a cube map of directions, from which the next search walks.
  uint32_t cells_across_;
  std::vector<uint32_t> last_in_cell_;
  uint32_t last_ = 0;
};

}  // namespace hullwire
