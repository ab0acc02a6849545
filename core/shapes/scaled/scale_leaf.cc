#include "hullwire/core/shapes/scaled/scale_leaf.h"

#include <cmath>
#include <string>
#include <utility>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/shapes/surface/cook_height_field.h"
#include "hullwire/core/shapes/surface/cook_mesh.h"
#include "hullwire/core/spatial/bounding_tree.h"

namespace hullwire {
namespace {

constexpr uint64_t kWorkPerTriangle = 40;

bool OfOneSize(double a, double b) { return std::abs(a - b) <= kScaleRounding * Max(a, b); }

// Stretching changes which faces are coplanar within the tolerance, so the hull is found anew.
Result<ShapePtr> ScaleHull(const Polyhedron& polyhedron, const Vec3d& scale, CookMeter& meter) {
  HullDefinition hull;
  hull.points.reserve(3 * polyhedron.vertices().size());
  for (const Vec3& vertex : polyhedron.vertices()) {
    const Vec3 point = Stretch(vertex, scale);
    hull.points.insert(hull.points.end(), {point.x, point.y, point.z});
  }
  return Cook(std::move(hull), {}, meter);
}

Result<ShapePtr> ScaleRound(const Shape& shape, const Vec3d& size, CookMeter& meter) {
  const Convex& convex = shape.convex();
  const auto axis = static_cast<Axis>(convex.axis);
  const double along = size[convex.axis], across = size[(convex.axis + 1) % 3];
  const bool circular = OfOneSize(across, size[(convex.axis + 2) % 3]);
  const auto half_height = static_cast<float>(convex.points[1][convex.axis] * along);
  if (shape.kind() == ShapeKind::kCylinder) {
    if (!circular) {
      return InvalidArgument(std::string("a cylinder needs factors of one size across its axis, ") +
                             "XYZ"[convex.axis]);
    }
    const auto radius = static_cast<float>(convex.cylinder_radius() * across);
    return Cook(CylinderDefinition{radius, half_height, axis}, {}, meter);
  }
  const bool sphere = shape.kind() == ShapeKind::kSphere;
  if (!circular || !OfOneSize(along, across)) {
    return InvalidArgument(std::string(sphere ? "a sphere" : "a capsule") +
                           " needs three factors of one size");
  }
  const auto radius = static_cast<float>(convex.radius * across);
  if (sphere) return Cook(SphereDefinition{radius}, {}, meter);
  return Cook(CapsuleDefinition{radius, half_height, axis}, {}, meter);
}

}  // namespace

bool IsUnchanged(const Shape& shape, const Vec3d& scale) {
  const bool symmetric = shape.is_convex() && shape.kind() != ShapeKind::kHull;
  return shape.kind() == ShapeKind::kPoint || (symmetric ? Abs(scale) : scale) == Vec3d{1, 1, 1};
}

Result<ShapePtr> ScaleLeaf(const Shape& shape, const Vec3d& scale, CookMeter& meter) {
  if (!meter.Spend(kWorkPerTriangle * shape.summary().face_count)) return meter.Refusal();
  const Vec3d size = Abs(scale), &half = shape.summary().bounds_max;
  switch (shape.kind()) {
    case ShapeKind::kBox:
      return Cook(BoxDefinition{{half.x * size.x, half.y * size.y, half.z * size.z}}, {}, meter);
    case ShapeKind::kHull:
      return ScaleHull(*shape.polyhedron(), scale, meter);
    case ShapeKind::kPoint:
      return Cook(PointDefinition{}, {}, meter);
    case ShapeKind::kMesh:
      return ScaleMesh(shape, scale);
    case ShapeKind::kHeightField:
      return ScaleHeightField(shape, scale);
    default:
      return ScaleRound(shape, size, meter);
  }
}

}  // namespace hullwire
