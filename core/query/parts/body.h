// A shape as a set of convex elements: triangles, and whole convex shapes. A part, which contacts
// name, is one element, or all those of one child of a compound.
#pragma once

#include <cstdint>
#include <optional>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/math/transform.h"
#include "hullwire/core/query/allowance.h"
#include "hullwire/core/query/convex/separation.h"
#include "hullwire/core/shapes/shape.h"
#include "hullwire/core/shapes/surface/surface.h"
#include "hullwire/core/spatial/box_gaps.h"

namespace hullwire::parts {

// What the routines for parts work with. It borrows everything.
struct PartWorkspace {
  ConvexWorkspace& convex;
  Allowance& allowance;
  // A cooked point, to ask a body what lies at a place.
  const Shape& point;

  // Counts the work, and says whether to give up.
  bool Spend(uint64_t work) { return allowance.IsSpent(convex.work += work); }
};

struct Element {
  // Of a compound; otherwise 0.
  uint32_t leaf;
  uint32_t part;
  // Zeros for a convex shape.
  Triangle triangle;
};

// In the frame that a pair's bodies share. It borrows its shape.
struct PlacedElement {
  Element element;
  // The leaf that it is or belongs to, in whose frame `convex` lies.
  const Shape* shape;
  Transform place;
  Convex convex;

  bool is_triangle() const { return convex.kind == CoreKind::kTriangle; }
  // Directions are unit vectors.
  Vec3d Farthest(const Vec3d& direction) const {
    return FarthestOfCore(direction) + direction * convex.radius;
  }
  Vec3d FarthestOfCore(const Vec3d& direction) const {
    return Apply(place, convex.Support(RotateBack(place.rotation, direction)).position);
  }
  double Extent(const Vec3d& direction) const { return Dot(direction, Farthest(direction)); }
  // Halfway through it. For a triangle, which says little of where its mesh lies, through the
  // mesh's bounds.
  double BulkMiddle(const Vec3d& direction) const;
  // Of a triangle that is wide enough to have one. Outward if its surface is solid.
  std::optional<Vec3d> TriangleNormal() const;
  // The same, as long as twice its area.
  std::optional<Vec3d> TriangleAreaVector() const;
};

// A shape at a place, or one leaf of a compound. It borrows its shape.
struct Body {
  const Shape* shape;
  Transform place;
  uint32_t leaf = 0;
  // Of a compound's leaf.
  std::optional<uint32_t> part = std::nullopt;

  // Of a compound.
  Body Leaf(uint32_t index) const;
  // Of any other shape. `triangle` is null for a convex one.
  Element ElementOf(const Triangle* triangle) const {
    if (triangle == nullptr) return {leaf, part.value_or(0), {}};
    return {leaf, part.value_or(triangle->part), *triangle};
  }
  PlacedElement Place(const Element& element) const;

  // Null for a convex shape.
  const BoundingTree* tree() const;
  // In the shape's own frame, and less its radius if it is convex.
  AxisBox<float> CoreBox() const;
  double radius() const { return shape->is_convex() ? shape->convex().radius : 0; }
  // Its parts count as flush where they are this close.
  double flush() const { return kFlush * shape->summary().reach; }
  double BoundsExtent(const Vec3d& direction) const;
};

// Where two elements meet, in the frame that their bodies share.
struct Touch {
  Element a;
  Element b;
  Separation separation;
};

// Whether it is a solid mesh or a height field.
inline bool HasInterior(const Shape& shape) {
  return shape.kind() == ShapeKind::kHeightField ||
         (shape.kind() == ShapeKind::kMesh && shape.summary().solid);
}

inline Convex ToConvex(const Triangle& triangle) {
  const auto& [a, b, c] = triangle.corners;
  return Convex::Triangle(Cast<double>(a), Cast<double>(b), Cast<double>(c));
}

// Moves a point of a triangle a little towards its middle. From its edge, the way into a solid
// could run along the next face, and be neither in nor out.
inline Vec3d OffTheEdge(const Convex& triangle, const Vec3d& point) {
  constexpr double kShare = 1e-3;
  const auto& [a, b, c] = triangle.points;
  return point + ((a + b + c) / 3 - point) * kShare;
}

inline double GapAlong(const PlacedElement& a, const PlacedElement& b, const Vec3d& normal) {
  return -(a.Extent(normal) + b.Extent(-normal));
}

inline Separation Moved(const Separation& separation, const Transform& transform) {
  return {separation.distance, Rotate(transform.rotation, separation.normal),
          Apply(transform, separation.point)};
}

// As the other of the two shapes sees it.
inline Separation Reversed(const Separation& separation) {
  const auto& [distance, normal, point] = separation;
  return {distance, -normal, point + normal * distance};
}

}  // namespace hullwire::parts
