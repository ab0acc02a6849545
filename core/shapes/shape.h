#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "hullwire/core/math/vector.h"
#include "hullwire/core/shapes/convex.h"
#include "hullwire/core/shapes/packed_polytope.h"
#include "hullwire/core/shapes/polyhedron.h"
#include "hullwire/core/shapes/vertex_climber.h"

namespace hullwire {

enum class ShapeKind : uint8_t { kBox, kHull };

// In the shape's own frame.
struct ShapeSummary {
  Vec3d bounds_min;
  Vec3d bounds_max;
  double volume;
  // Of the volume, or of the area where there is none.
  Vec3d centroid;
  // From the local origin to the farthest point.
  double reach;
  uint32_t vertex_count;
  uint32_t edge_count;
  uint32_t face_count;
  // Whether it has an inside.
  bool solid;
};

// A cooked shape; see cook.h. Immutable, so any thread may use it.
class Shape {
 public:
  Shape(ShapeKind kind, const ShapeSummary& summary, Polyhedron polyhedron);

  Shape(const Shape&) = delete;
  Shape& operator=(const Shape&) = delete;

  ShapeKind kind() const { return kind_; }
  const ShapeSummary& summary() const { return summary_; }
  // What feature indices refer to. Null for a shape that is neither a hull nor a box.
  const Polyhedron* polyhedron() const { return &polyhedron_; }

  // For the kernels. Null for a hull that is too large for them.
  const Polytope* polytope() const { return polytope_; }
  // For the general routines.
  const Convex& convex() const { return convex_; }

 private:
  const Polytope* polytope_ = nullptr;
  ShapeKind kind_;
  ShapeSummary summary_;
  Convex convex_;
  Polyhedron polyhedron_;
  VertexClimber climber_;
  std::optional<PackedPolytope> packed_;
};

using ShapePtr = std::shared_ptr<const Shape>;

}  // namespace hullwire
