#pragma once

#include <cstdint>
#include <vector>

#include "hullwire/core/math/vector.h"
#include "hullwire/core/shapes/polyhedron.h"

namespace hullwire {

// Finds a polyhedron's support vertex, whatever the number of vertices, from a cube map that lists
// the few that can be it. Where there are more, it climbs from neighbour to neighbour.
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
