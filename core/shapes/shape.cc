#include "hullwire/core/shapes/shape.h"

#include <optional>
#include <utility>

#include "hullwire/core/shapes/compound/compound.h"
#include "hullwire/core/shapes/packed_polytope.h"
#include "hullwire/core/shapes/surface/surface.h"
#include "hullwire/core/shapes/vertex_climber.h"

namespace hullwire {

struct Shape::Faceted {
  Faceted(Polyhedron cooked, const ShapeSummary& summary, bool is_box)
      : polyhedron(std::move(cooked)), climber(polyhedron, summary.reach) {
    if (polyhedron.vertex_count() <= kMaxPolytopeVertices) {
      packed.emplace(polyhedron, summary.centroid, summary.reach, is_box);
    }
  }

  Polyhedron polyhedron;
  VertexClimber climber;
  std::optional<PackedPolytope> packed;
};

Shape::Shape(ShapeKind kind, const ShapeSummary& summary, Polyhedron polyhedron)
    : kind_(kind),
      summary_(summary),
      faceted_(std::make_unique<Faceted>(std::move(polyhedron), summary, kind == ShapeKind::kBox)) {
  convex_ = {.kind = kind == ShapeKind::kBox ? CoreKind::kBox : CoreKind::kHull,
             .reach = summary.reach,
             .points = {summary.centroid, summary.bounds_max},
             .polyhedron = &faceted_->polyhedron,
             .climber = &faceted_->climber};
  if (faceted_->packed) polytope_ = &faceted_->packed->polytope();
}

Shape::Shape(ShapeKind kind, const ShapeSummary& summary, const Convex& round)
    : kind_(kind), convex_(round), summary_(summary) {}

Shape::Shape(ShapeKind kind, const ShapeSummary& summary, std::unique_ptr<const Surface> surface)
    : kind_(kind), summary_(summary), surface_(std::move(surface)) {}

Shape::Shape(const ShapeSummary& summary, std::unique_ptr<const Compound> compound)
    : kind_(ShapeKind::kCompound), summary_(summary), compound_(std::move(compound)) {}

Shape::~Shape() = default;

size_t Shape::memory_bytes() const {
  // Of all the tables that are kept about a polyhedron, on average.
  constexpr size_t kBytesPerEdge = 200;
  return sizeof(Shape) + (faceted_ ? kBytesPerEdge * summary_.edge_count : 0) +
         (surface_ ? surface_->memory_bytes() : 0) + (compound_ ? compound_->memory_bytes() : 0);
}

}  // namespace hullwire
