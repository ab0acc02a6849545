#pragma once

#include <cstdint>
#include <vector>

#include "hullwire/core/math/vector.h"
#include "hullwire/core/shapes/polyhedron.h"

namespace hullwire {

// Finds a polyhedron's support vertex by climbing from neighbour to neighbour. It starts from a
// cube map of answers, so it takes a step or two whatever the number of vertices.
class VertexClimber {
 public:
  // Borrows `polyhedron`.
  VertexClimber(const Polyhedron& polyhedron, double reach);

  // `direction` must not be zero.
  uint32_t Highest(const Vec3d& direction) const;

 private:
  uint32_t Climb(uint32_t vertex, const Vec3d& direction) const;
  uint32_t HighestOnFacesRound(uint32_t vertex, const Vec3d& direction) const;

  const Polyhedron& polyhedron_;
  // How far from flat a merged face can be; 0 where all faces are triangles.
  double unevenness_ = 0;
  uint32_t cells_per_side_ = 1;
  std::vector<uint16_t> starts_;
  std::vector<uint32_t> neighbour_starts_;
  std::vector<uint16_t> neighbours_;
};

}  // namespace hullwire
