#include "hullwire/core/shapes/round_shapes.h"

#include <cmath>
#include <memory>
#include <numbers>
#include <string>

#include "hullwire/core/shapes/field_checks.h"

namespace hullwire {
namespace {

using std::numbers::pi;

template <class Definition>
Status CheckSizesAndAxis(const std::string& kind, const Definition& definition) {
  if (definition.axis > Axis::kZ) return InvalidArgument(kind + ".axis is none of X, Y and Z");
  const Status radius = CheckSize(kind + ".radius", definition.radius);
  return radius.ok() ? CheckSize(kind + ".half_height", definition.half_height) : radius;
}

ShapePtr MakeShape(ShapeKind kind, const Convex& convex, const Vec3d& half_extents, double volume) {
  const ShapeSummary summary{.bounds_min = Vec3d{0, 0, 0} - half_extents,
                             .bounds_max = half_extents,
                             .volume = volume,
                             .centroid = {0, 0, 0},
                             .reach = convex.reach,
                             .vertex_count = kind == ShapeKind::kPoint ? 1U : 0U,
                             .edge_count = 0,
                             .face_count = 0,
                             .solid = kind != ShapeKind::kPoint};
  return std::make_shared<const Shape>(kind, summary, convex);
}

double BallVolume(double radius) { return 4 * pi / 3 * radius * radius * radius; }

}  // namespace

ShapePtr CookPoint() {
  return MakeShape(ShapeKind::kPoint, {.kind = CoreKind::kPoint}, {0, 0, 0}, 0);
}

Result<ShapePtr> CookSphere(const SphereDefinition& sphere) {
  if (const Status checked = CheckSize("sphere.radius", sphere.radius); !checked.ok()) {
    return checked.error();
  }
  const double radius = sphere.radius;
  return MakeShape(ShapeKind::kSphere,
                   {.kind = CoreKind::kPoint, .radius = radius, .reach = radius},
                   {radius, radius, radius}, BallVolume(radius));
}

Result<ShapePtr> CookCapsule(const CapsuleDefinition& capsule) {
  if (const Status checked = CheckSizesAndAxis("capsule", capsule); !checked.ok()) {
    return checked.error();
  }
  const double radius = capsule.radius, half_height = capsule.half_height;
  const int axis = static_cast<int>(capsule.axis);
  Vec3d top{0, 0, 0};
  top[axis] = half_height;
  const Convex convex{.kind = CoreKind::kSegment,
                      .axis = axis,
                      .radius = radius,
                      .reach = radius + half_height,
                      .points = {-top, top}};
  return MakeShape(ShapeKind::kCapsule, convex, top + Vec3d{radius, radius, radius},
                   BallVolume(radius) + 2 * pi * radius * radius * half_height);
}

Result<ShapePtr> CookCylinder(const CylinderDefinition& cylinder) {
  if (const Status checked = CheckSizesAndAxis("cylinder", cylinder); !checked.ok()) {
    return checked.error();
  }
  const double radius = cylinder.radius, half_height = cylinder.half_height;
  const int axis = static_cast<int>(cylinder.axis);
  Vec3d half_extents{radius, radius, radius};
  half_extents[axis] = half_height;
  const Convex convex{.kind = CoreKind::kCylinder,
                      .axis = axis,
                      .reach = std::sqrt(radius * radius + half_height * half_height),
                      .points = {{0, 0, 0}, half_extents}};
  return MakeShape(ShapeKind::kCylinder, convex, half_extents,
                   2 * pi * radius * radius * half_height);
}

}  // namespace hullwire
