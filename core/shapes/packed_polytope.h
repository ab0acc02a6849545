#pragma once

#include <cstddef>

#include "hullwire/core/base/column.h"
#include "hullwire/core/kernels/polytope.h"
#include "hullwire/core/shapes/polyhedron.h"

namespace hullwire {

// Lays a polyhedron of at most kMaxPolytopeVertices out for the kernels, in one block of memory.
class PackedPolytope {
 public:
  // `centre` is a point inside. A box must come from Polyhedron::Box.
  PackedPolytope(const Polyhedron& polyhedron, const Vec3d& centre, double reach, bool is_box);

  const Polytope& polytope() const { return *reinterpret_cast<const Polytope*>(memory_.data()); }

 private:
  Column<std::byte> memory_;
};

}  // namespace hullwire
