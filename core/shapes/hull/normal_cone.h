#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hullwire/core/math/vector.h"
#include "hullwire/core/shapes/hull/cloud_frame.h"
#include "hullwire/core/shapes/hull/convex_mesh.h"

namespace hullwire {

// Moving a vertex by 1 along `axis` raises each plane through it by at least `cosine`, which is
// near 0 at a sharp vertex.
struct NormalCone {
  Vec3d axis;
  double cosine;
};

// The narrowest round cone that holds the unit normals, or nearly.
NormalCone EnclosingCone(std::span<const Vec3d> normals);

// For each point of a canonical mesh, the cone of its triangles' normals in the shape's own space.
std::vector<NormalCone> VertexCones(const ConvexMesh& mesh, std::span<const Vec3d> normals);

// For each triangle of a canonical mesh, the unit normal in the shape's own space.
std::vector<Vec3d> TriangleNormals(const ConvexMesh& mesh, const CloudFrame& frame);

}  // namespace hullwire
