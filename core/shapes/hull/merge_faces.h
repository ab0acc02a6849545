#pragma once

#include <span>

#include "hullwire/core/math/vector.h"
#include "hullwire/core/shapes/hull/cloud_frame.h"
#include "hullwire/core/shapes/hull/convex_mesh.h"
#include "hullwire/core/shapes/polyhedron.h"

namespace hullwire {

struct MergeTolerances {
  // How far a vertex may fall short of the mesh's support, along any blend of its faces' normals.
  double shortfall;
  // How far any vertex may stand above a face's outermost corner.
  double overhang;
};

// Joins the triangles of a canonical mesh into convex faces wherever the tolerances allow.
// `vertices` are its points before they were joggled. Each face starts at its lowest vertex index,
// and the faces are sorted by their corners.
PolyhedronFaces MergeFaces(const ConvexMesh& mesh, const CloudFrame& frame,
                           std::span<const Vec3d> vertices, const MergeTolerances& tolerances);

}  // namespace hullwire
