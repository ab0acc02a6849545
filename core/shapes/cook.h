#pragma once

#include <cstddef>

#include "hullwire/core/base/result.h"
#include "hullwire/core/shapes/definition.h"
#include "hullwire/core/shapes/polyhedron.h"
#include "hullwire/core/shapes/shape.h"

namespace hullwire {

struct CookLimits {
  size_t max_hull_points = 1'000'000;
  // No more than kMaxPolyhedronVertices.
  size_t max_hull_vertices = kMaxPolyhedronVertices;
  size_t max_mesh_triangles = 8'000'000;
  // Rows, and columns.
  size_t max_height_field_side = 4097;
  size_t max_compound_depth = 8;
  // Counted through every level of nesting.
  size_t max_compound_leaves = 65'536;
  // Of the copies that scaling one compound makes of its leaves.
  size_t max_scaled_compound_bytes = size_t{512} << 20;
  // Of finding the inside of a solid mesh, in about nanoseconds. A large mesh gets more.
  size_t max_mesh_solid_work = 2'000'000'000;
};

// Checks a definition and builds its shape. An error starts with the field's path in the contract's
// Shape message, as in "hull.points[7] is NaN". The order of a hull's points does not matter.
// Any thread may call it.
Result<ShapePtr> Cook(const ShapeDefinition& definition, const CookLimits& limits = {});

// Builds a hull again from its stored polyhedron()->faces(), keeping its feature indices.
Result<ShapePtr> RestoreHull(PolyhedronFaces faces);

}  // namespace hullwire
