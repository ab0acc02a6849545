#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "hullwire/core/math/vector.h"
#include "hullwire/core/shapes/convex.h"
#include "hullwire/core/shapes/polyhedron.h"

namespace hullwire {

class Compound;
class Surface;
struct Polytope;

// A scaled copy has the kind of its original.
enum class ShapeKind : uint8_t {
  kBox,
  kHull,
  kPoint,
  kSphere,
  kCapsule,
  kCylinder,
  kMesh,
  kHeightField,
  kCompound,
};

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
  Shape(ShapeKind kind, const ShapeSummary& summary, const Convex& round);
  Shape(ShapeKind kind, const ShapeSummary& summary, std::unique_ptr<const Surface> surface);
  Shape(const ShapeSummary& summary, std::unique_ptr<const Compound> compound);
  ~Shape();

  Shape(const Shape&) = delete;
  Shape& operator=(const Shape&) = delete;

  ShapeKind kind() const { return kind_; }
  bool is_convex() const { return kind_ < ShapeKind::kMesh; }
  const ShapeSummary& summary() const { return summary_; }
  // What it holds, less the children that a compound shares.
  size_t memory_bytes() const;

  // What feature indices refer to. Null for a shape that is neither a hull nor a box.
  const Polyhedron* polyhedron() const { return convex_.polyhedron; }
  // For the kernels. Null for all but boxes, and hulls that are small enough.
  const Polytope* polytope() const { return polytope_; }
  // For the general routines. Only of a convex shape.
  const Convex& convex() const { return convex_; }
  // Null for all but meshes and height fields.
  const Surface* surface() const { return surface_.get(); }
  // Null for all but compounds.
  const Compound* compound() const { return compound_.get(); }

 private:
  struct Faceted;

  const Polytope* polytope_ = nullptr;
  ShapeKind kind_;
  Convex convex_{};
  ShapeSummary summary_;
  std::unique_ptr<const Faceted> faceted_;
  std::unique_ptr<const Surface> surface_;
  std::unique_ptr<const Compound> compound_;
};

using ShapePtr = std::shared_ptr<const Shape>;

}  // namespace hullwire
