#include "hullwire/core/shapes/compound/leaf_extent.h"

#include <cmath>

#include "hullwire/core/math/select.h"
#include "hullwire/core/shapes/shape.h"

namespace hullwire {
namespace {

// A compound may hold a large hull many thousand times, so its vertices are not all visited.
constexpr uint32_t kMostVerticesVisited = 256;

bool IsSmallPolyhedron(const Shape& shape) {
  return shape.polyhedron() != nullptr &&
         shape.polyhedron()->vertex_count() <= kMostVerticesVisited;
}

// The farthest that the shape goes along a unit `direction` of its own frame.
double Height(const Shape& shape, const Vec3d& direction) {
  if (shape.is_convex()) {
    return Dot(shape.convex().Support(direction).position, direction) + shape.convex().radius;
  }
  const ShapeSummary& summary = shape.summary();
  double height = 0;
  for (int axis = 0; axis < 3; ++axis) {
    height +=
        direction[axis] * (direction[axis] > 0 ? summary.bounds_max : summary.bounds_min)[axis];
  }
  return Min(height, summary.reach);
}

// From `point`, in the shape's own frame.
double Farthest(const Shape& shape, const Vec3d& point) {
  const Convex& convex = shape.convex();
  if (IsSmallPolyhedron(shape)) {
    double squared = 0;
    for (const Vec3& vertex : shape.polyhedron()->vertices()) {
      squared = Max(squared, LengthSquared(Cast<double>(vertex) - point));
    }
    return std::sqrt(squared);
  }
  if (shape.is_convex() && shape.polyhedron() == nullptr) {
    // The farthest point of a round shape lies straight away from `point`, or on that side's rim.
    Vec3d away = -point;
    Vec3d radial = away;
    radial[convex.axis] = 0;
    if (LengthSquared(radial) == 0) away[(convex.axis + 1) % 3] = 1;
    return Length(convex.Support(away).position - point) + convex.radius;
  }
  const ShapeSummary& summary = shape.summary();
  const Vec3d corner = Max(Abs(summary.bounds_min - point), Abs(summary.bounds_max - point));
  return Min(Length(corner), Length(point) + summary.reach);
}

}  // namespace

LeafExtent MeasureLeaf(const CompoundLeaf& leaf) {
  const auto& [rotation, translation] = leaf.in_compound;
  const Matrix3<double> axes_in_leaf = Transposed(rotation);
  LeafExtent extent{translation, translation,
                    Farthest(*leaf.shape, -RotateBack(rotation, translation))};
  for (int axis = 0; axis < 3; ++axis) {
    extent.min[axis] -= Height(*leaf.shape, -axes_in_leaf[axis]);
    extent.max[axis] += Height(*leaf.shape, axes_in_leaf[axis]);
  }
  return extent;
}

}  // namespace hullwire
