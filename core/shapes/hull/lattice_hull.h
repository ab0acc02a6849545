#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "hullwire/core/shapes/hull/convex_mesh.h"
#include "hullwire/core/shapes/hull/lattice.h"
#include "hullwire/core/shapes/polyhedron.h"

namespace hullwire {

// Pruning can bring a hull well above the limit back within it, so building stops only here.
inline constexpr size_t kMaxUnprunedVertices = 2 * kMaxPolyhedronVertices;

struct LatticeHull {
  // Canonical.
  ConvexMesh mesh;
  // For each of its points, the index in the input.
  std::vector<uint32_t> sources;
  // If not, it stopped early and may leave some of the input outside.
  bool complete;
};

// The exact hull. Qhull proposes it; it is then checked, and completed, in exact arithmetic, so it
// does not depend on how Qhull rounds. Nothing if the points are coplanar or memory runs out.
std::optional<LatticeHull> BuildLatticeHull(std::span<const LatticePoint> points);

// Adds to a hull that stopped early until every point is within `slack` of it, or it stops again.
// `step` is the lattice's spacing along each axis.
std::optional<LatticeHull> CompleteToWithin(const LatticeHull& partial,
                                            std::span<const LatticePoint> points, const Vec3d& step,
                                            double slack);

}  // namespace hullwire
