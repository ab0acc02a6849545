#pragma once

#include <cstdint>

#include "hullwire/core/math/vector.h"
#include "hullwire/core/shapes/hull/convex_mesh.h"

namespace hullwire {

// Removes vertices, the least prominent first, as long as every one removed stays within
// `tolerance` of what is left and `keep` remain. `step` is the lattice's spacing along each axis.
// Returns a bound on how far the surface moved.
double PruneVertices(ConvexMesh& mesh, const Vec3d& step, double tolerance, uint32_t keep = 4);

}  // namespace hullwire
