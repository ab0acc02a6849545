#include "hullwire/core/shapes/cook.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "hullwire/core/base/memory_gate.h"
#include "hullwire/core/base/number_text.h"
#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/shapes/compound/cook_compound.h"
#include "hullwire/core/shapes/cook_meter.h"
#include "hullwire/core/shapes/field_checks.h"
#include "hullwire/core/shapes/hull/convex_hull.h"
#include "hullwire/core/shapes/hull/mass_properties.h"
#include "hullwire/core/shapes/round_shapes.h"
#include "hullwire/core/shapes/scaled/cook_scaled.h"
#include "hullwire/core/shapes/surface/cook_height_field.h"
#include "hullwire/core/shapes/surface/cook_mesh.h"

namespace hullwire {
namespace {

constexpr uint64_t kWorkPerShape = 5000;
constexpr uint64_t kWorkPerHeight = 50;
constexpr uint64_t kWorkPerHullVertex = 2000;

// As the contract's Shape names them.
constexpr std::array kKindFields = {"hull",     "box",  "point",        "sphere",   "capsule",
                                    "cylinder", "mesh", "height_field", "compound", "scaled"};
static_assert(kKindFields.size() == std::variant_size_v<ShapeDefinition>);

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

Result<ShapePtr> HullOfFaces(PolyhedronFaces faces) {
  Result<Polyhedron> polyhedron = Polyhedron::FromFaces(std::move(faces));
  if (!polyhedron.ok()) return polyhedron.error();
  const MassProperties mass = ComputeMassProperties(*polyhedron);
  return MakeShape(ShapeKind::kHull, *std::move(polyhedron), mass);
}

Result<ShapePtr> CookKind(const HullDefinition& hull, const CookLimits& limits, CookMeter& meter) {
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
  Result<PolyhedronFaces> faces = ConvexHull(std::move(points), hull.max_vertices, limit, meter);
  if (!faces.ok()) return faces.error();
  if (!meter.Spend(kWorkPerHullVertex * faces->vertices.size())) return meter.Refusal();
  Result<ShapePtr> shape = HullOfFaces(*std::move(faces));
  if (shape.ok()) return shape;
  return Error{ErrorCode::kInternal, "hull.points could not be cooked: " + shape.error().message};
}

Result<ShapePtr> CookKind(const BoxDefinition& box, const CookLimits& /*limits*/,
                          CookMeter& /*meter*/) {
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

Result<ShapePtr> CookKind(const PointDefinition& /*point*/, const CookLimits& /*limits*/,
                          CookMeter& /*meter*/) {
  return CookPoint();
}

Result<ShapePtr> CookKind(const SphereDefinition& sphere, const CookLimits& /*limits*/,
                          CookMeter& /*meter*/) {
  return CookSphere(sphere);
}

Result<ShapePtr> CookKind(const CapsuleDefinition& capsule, const CookLimits& /*limits*/,
                          CookMeter& /*meter*/) {
  return CookCapsule(capsule);
}

Result<ShapePtr> CookKind(const CylinderDefinition& cylinder, const CookLimits& /*limits*/,
                          CookMeter& /*meter*/) {
  return CookCylinder(cylinder);
}

Result<ShapePtr> CookKind(const MeshDefinition& mesh, const CookLimits& limits, CookMeter& meter) {
  return CookMesh(mesh, limits, meter);
}

Result<ShapePtr> CookKind(const HeightFieldDefinition& field, const CookLimits& limits,
                          CookMeter& meter) {
  if (!meter.Spend(kWorkPerHeight * field.heights.size())) return meter.Refusal();
  return CookHeightField(field, limits);
}

Result<ShapePtr> CookKind(const CompoundDefinition& compound, const CookLimits& limits,
                          CookMeter& meter) {
  return CookCompound(compound, limits, meter);
}

Result<ShapePtr> CookKind(const ScaledDefinition& scaled, const CookLimits& limits,
                          CookMeter& meter) {
  return CookScaled(scaled, limits, meter);
}

}  // namespace

Result<ShapePtr> Cook(const ShapeDefinition& definition, const CookLimits& limits) {
  CookMeter unlimited;
  return Cook(definition, limits, unlimited);
}

Result<ShapePtr> Cook(const ShapeDefinition& definition, const CookLimits& limits,
                      CookMeter& meter) {
  Result<ShapePtr> shape = Refusably(
      [&]() -> Result<ShapePtr> {
        if (!meter.Spend(kWorkPerShape)) return meter.Refusal();
        return std::visit([&](const auto& kind) { return CookKind(kind, limits, meter); },
                          definition);
      },
      [&] {
        meter.Stop(OutOfMemory());
        return meter.Refusal();
      });
  if (!meter.stopped()) return shape;
  const Error why = meter.Refusal();
  return Error{why.code, kKindFields[definition.index()] + (": " + why.message)};
}

Result<ShapePtr> RestoreHull(PolyhedronFaces faces) {
  return Refusably([&] { return HullOfFaces(std::move(faces)); }, OutOfMemory);
}

}  // namespace hullwire
