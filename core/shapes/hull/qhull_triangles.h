#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "hullwire/core/shapes/hull/convex_mesh.h"
#include "hullwire/core/shapes/hull/lattice.h"

namespace hullwire {

// Qhull's triangles for the points, or for as many as it had added when it reached `max_vertices`,
// which is at least 4. Empty if it failed. It merges no facets, which is where it can take
// quadratic time, so on nearly coplanar points the result may not be convex. It prints nothing.
std::vector<Corners> QhullTriangles(std::span<const LatticePoint> points, size_t max_vertices);

}  // namespace hullwire
