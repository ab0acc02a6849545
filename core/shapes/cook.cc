#include "hullwire/core/shapes/cook.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "hullwire/core/base/number_text.h"
#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/shapes/hull/convex_hull.h"
#include "hullwire/core/shapes/hull/mass_properties.h"
#include "hullwire/core/shapes/round_shapes.h"

namespace hullwire {
namespace {

ShapePtr MakeShape(ShapeKind kind, Polyhedron polyhedron, const MassProperties& mass) {
  ShapeSummary summary{.bounds_min = polyhedron.vertex(0),
                       .bounds_max = polyhedron.vertex(0),
                       .volume = mass.volume,
                       .centroid = mass.centroid,
                       .reach = Reach(polyhedron.vertices()),
                       .vertex_count = polyhedron.vertex_count(),
                       .edge_count = polyhedron.edge_count(),
                       .face_count = polyhedron.face_count(),
                       .solid = !polyhedron.flat()};
  for (const Vec3& vertex : polyhedron.vertices()) {
    summary.bounds_min = Min(summary.bounds_min, Cast<double>(vertex));
    summary.bounds_max = Max(summary.bounds_max, Cast<double>(vertex));
  }
  return std::make_shared<const Shape>(kind, summary, std::move(polyhedron));
}

Error OutOfRange(const std::string& field, double value) {
  const std::string found = field + " is " + NumberText(value);
  if (!std::isfinite(value)) return InvalidArgument(found);
  return InvalidArgument(found + ", beyond the limit of " + NumberText(kMaxLocalCoordinate));
}

Status CheckReach(const std::string& field, double reach) {
  if (reach >= kMinReach) return {};
  return InvalidArgument(field + " reach only " + NumberText(reach) +
                         " from the origin; the least is " + NumberText(kMinReach));
}

Status CheckCoordinates(const std::vector<float>& coordinates, size_t max_points) {
  if (coordinates.empty()) return InvalidArgument("hull.points is empty");
  if (coordinates.size() % 3 != 0) {
    return InvalidArgument("hull.points has " + std::to_string(coordinates.size()) +
                           " numbers, which is not a multiple of 3");
  }
  if (coordinates.size() / 3 > max_points) {
    return ResourceExhausted("hull.points has " + std::to_string(coordinates.size() / 3) +
                             " points; the limit is " + std::to_string(max_points));
  }
  for (size_t index = 0; index < coordinates.size(); ++index) {
    if (!(std::abs(coordinates[index]) <= kMaxLocalCoordinate)) {
      return OutOfRange("hull.points[" + std::to_string(index) + "]", coordinates[index]);
    }
  }
  return {};
}

Result<ShapePtr> CookKind(const HullDefinition& hull, const CookLimits& limits) {
  if (const Status checked = CheckCoordinates(hull.points, limits.max_hull_points); !checked.ok()) {
    return checked.error();
  }
  std::vector<Vec3> points(hull.points.size() / 3);
  for (size_t index = 0; index < points.size(); ++index) {
    points[index] = {hull.points[3 * index], hull.points[3 * index + 1],
                     hull.points[3 * index + 2]};
  }
  // A lone point at the origin is better told that it is a lone point.
  if (const double reach = Reach(points); reach > 0) {
    if (const Status checked = CheckReach("hull.points", reach); !checked.ok()) {
      return checked.error();
    }
  }
  const size_t limit = std::min<size_t>(limits.max_hull_vertices, kMaxPolyhedronVertices);
  Result<PolyhedronFaces> faces = ConvexHull(std::move(points), hull.max_vertices, limit);
  if (!faces.ok()) return faces.error();
  Result<ShapePtr> shape = RestoreHull(*std::move(faces));
  if (shape.ok()) return shape;
  return Error{ErrorCode::kInternal, "hull.points could not be cooked: " + shape.error().message};
}

Result<ShapePtr> CookKind(const BoxDefinition& box, const CookLimits& /*limits*/) {
  for (int axis = 0; axis < 3; ++axis) {
    const std::string field = std::string("box.half_extents.") + "xyz"[axis];
    const double half = box.half_extents[axis];
    if (!(std::abs(half) <= kMaxLocalCoordinate)) return OutOfRange(field, half);
    if (!(static_cast<float>(half) > 0)) {
      return InvalidArgument(field + " is " + NumberText(half) +
                             (half > 0 ? ", which is 0 as a float" : "; it must be positive"));
    }
  }
  const Vec3 rounded = Cast<float>(box.half_extents);
  const Vec3d half = Cast<double>(rounded);
  if (const Status checked = CheckReach("box.half_extents", Length(half)); !checked.ok()) {
    return checked.error();
  }
  return MakeShape(ShapeKind::kBox, Polyhedron::Box(rounded),
                   {.volume = 8 * half.x * half.y * half.z, .centroid = {0, 0, 0}});
}

Result<ShapePtr> CookKind(const PointDefinition& /*point*/, const CookLimits& /*limits*/) {
  return CookPoint();
}

Result<ShapePtr> CookKind(const SphereDefinition& sphere, const CookLimits& /*limits*/) {
  return CookSphere(sphere);
}

Result<ShapePtr> CookKind(const CapsuleDefinition& capsule, const CookLimits& /*limits*/) {
  return CookCapsule(capsule);
}

Result<ShapePtr> CookKind(const CylinderDefinition& cylinder, const CookLimits& /*limits*/) {
  return CookCylinder(cylinder);
}

template <class Definition>
Result<ShapePtr> CookKind(const Definition& /*definition*/, const CookLimits& /*limits*/) {
  return Error{ErrorCode::kUnimplemented, "this kind of shape is not supported"};
}

}  // namespace

Result<ShapePtr> Cook(const ShapeDefinition& definition, const CookLimits& limits) {
  return std::visit([&](const auto& kind) { return CookKind(kind, limits); }, definition);
}

Result<ShapePtr> RestoreHull(PolyhedronFaces faces) {
  Result<Polyhedron> polyhedron = Polyhedron::FromFaces(std::move(faces));
  if (!polyhedron.ok()) return polyhedron.error();
  const MassProperties mass = ComputeMassProperties(*polyhedron);
  return MakeShape(ShapeKind::kHull, *std::move(polyhedron), mass);
}

}  // namespace hullwire
