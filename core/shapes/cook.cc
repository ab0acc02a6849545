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
#include "hullwire/core/shapes/compound/cook_compound.h"
#include "hullwire/core/shapes/field_checks.h"
#include "hullwire/core/shapes/hull/convex_hull.h"
#include "hullwire/core/shapes/hull/mass_properties.h"
#include "hullwire/core/shapes/round_shapes.h"
#include "hullwire/core/shapes/scaled/cook_scaled.h"
#include "hullwire/core/shapes/surface/cook_height_field.h"
#include "hullwire/core/shapes/surface/cook_mesh.h"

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

Result<ShapePtr> CookKind(const HullDefinition& hull, const CookLimits& limits) {
  if (const Status checked = CheckPoints("hull.points", hull.points, limits.max_hull_points);
      !checked.ok()) {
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

Result<ShapePtr> CookKind(const MeshDefinition& mesh, const CookLimits& limits) {
  return CookMesh(mesh, limits);
}

Result<ShapePtr> CookKind(const HeightFieldDefinition& field, const CookLimits& limits) {
  return CookHeightField(field, limits);
}

Result<ShapePtr> CookKind(const CompoundDefinition& compound, const CookLimits& limits) {
  return CookCompound(compound, limits);
}

Result<ShapePtr> CookKind(const ScaledDefinition& scaled, const CookLimits& limits) {
  return CookScaled(scaled, limits);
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
