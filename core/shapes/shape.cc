#include "hullwire/core/shapes/shape.h"

#include <utility>

namespace hullwire {

Shape::Shape(ShapeKind kind, const ShapeSummary& summary, Polyhedron polyhedron)
    : kind_(kind),
      summary_(summary),
      convex_{.kind = kind == ShapeKind::kBox ? CoreKind::kBox : CoreKind::kHull,
              .reach = summary.reach,
              .points = {summary.centroid, summary.bounds_max},
              .polyhedron = &polyhedron_,
              .climber = &climber_},
      polyhedron_(std::move(polyhedron)),
      climber_(polyhedron_, summary.reach) {
  if (polyhedron_.vertex_count() <= kMaxPolytopeVertices) {
    polytope_ =
        &packed_.emplace(polyhedron_, summary.centroid, summary.reach, kind == ShapeKind::kBox)
             .polytope();
  }
}

}  // namespace hullwire
