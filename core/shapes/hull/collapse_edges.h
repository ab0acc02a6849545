#pragma once

#include <cstddef>

#include "hullwire/core/shapes/hull/convex_mesh.h"

namespace hullwire {

// Replaces the ends of an edge by one point outside that hides both, always the edge that adds the
// least volume, until `max_vertices` remain. The mesh only grows. It stops early where no edge can
// be hidden, as on a box.
void CollapseEdges(ConvexMesh& mesh, size_t max_vertices);

}  // namespace hullwire
