#include "hullwire/core/query/parts/body.h"

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/shapes/compound/compound.h"

namespace hullwire::parts {

double PlacedElement::BulkMiddle(const Vec3d& direction) const {
  if (!is_triangle()) return (Extent(direction) - Extent(-direction)) / 2;
  return Dot(direction,
             Apply(place, (shape->summary().bounds_min + shape->summary().bounds_max) * 0.5));
}

std::optional<Vec3d> PlacedElement::TriangleNormal() const {
  const std::optional<Vec3d> area = TriangleAreaVector();
  return area ? std::optional(*area * (1 / Length(*area))) : std::nullopt;
}

std::optional<Vec3d> PlacedElement::TriangleAreaVector() const {
  if (!is_triangle()) return std::nullopt;
  const auto& [a, b, c] = convex.points;
  const Vec3d normal = Cross(b - a, c - a);
  const double longest = Max(Max(LengthSquared(b - a), LengthSquared(c - a)), LengthSquared(c - b));
  const double least_width = kFlush * convex.reach;
  if (LengthSquared(normal) <= least_width * least_width * longest) return std::nullopt;
  return Rotate(place.rotation, normal);
}

Body Body::Leaf(uint32_t index) const {
  const CompoundLeaf& child = shape->compound()->leaves()[index];
  return {child.shape, place * child.in_compound, index, child.part};
}

PlacedElement Body::Place(const Element& element) const {
  if (shape->compound() != nullptr) return Leaf(element.leaf).Place(element);
  return {element, shape, place, shape->is_convex() ? shape->convex() : ToConvex(element.triangle)};
}

const BoundingTree* Body::tree() const {
  if (shape->is_convex()) return nullptr;
  return shape->compound() != nullptr ? &shape->compound()->tree() : &shape->surface()->tree();
}

AxisBox<float> Body::CoreBox() const {
  const ShapeSummary& summary = shape->summary();
  const double rounding = radius();
  const Vec3d half = (summary.bounds_max - summary.bounds_min) * 0.5;
  return {Cast<float>(summary.bounds_min + half),
          Cast<float>(half - Vec3d{rounding, rounding, rounding})};
}

double Body::BoundsExtent(const Vec3d& direction) const {
  const ShapeSummary& summary = shape->summary();
  const Vec3d local = RotateBack(place.rotation, direction);
  const Vec3d half = (summary.bounds_max - summary.bounds_min) * 0.5;
  return Dot(direction, place.translation) + Dot(local, summary.bounds_min + half) +
         Dot(Abs(local), half);
}

}  // namespace hullwire::parts
