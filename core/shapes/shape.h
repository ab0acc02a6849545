#pragma once

#include <cstdint>
#include <memory>

#include "hullwire/core/math/vector.h"
#include "hullwire/core/shapes/polyhedron.h"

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
  Shape(ShapeKind kind, const ShapeSummary& summary, Polyhedron polyhedron)
      : kind_(kind), summary_(summary), polyhedron_(std::move(polyhedron)) {}

  ShapeKind kind() const { return kind_; }
  const ShapeSummary& summary() const { return summary_; }
  // What feature indices refer to. Null for a shape that is neither a hull nor a box.
  const Polyhedron* polyhedron() const { return &polyhedron_; }

 private:
  ShapeKind kind_;
  ShapeSummary summary_;
  Polyhedron polyhedron_;
};

using ShapePtr = std::shared_ptr<const Shape>;

}  // namespace hullwire
