#include "hullwire/core/shapes/second_moments.h"

#include <numbers>
#include <unordered_map>

#include "hullwire/core/shapes/compound/compound.h"
#include "hullwire/core/shapes/surface/mesh_surface.h"

namespace hullwire {
namespace {

using Moments = Symmetric3<double>;

// Of the tetrahedron from the origin to a triangle, negative if that faces the origin.
Moments OfTetrahedron(const Vec3d& a, const Vec3d& b, const Vec3d& c) {
  const double weight = Dot(a, Cross(b, c)) / 120;
  return Outer(a, weight) + Outer(b, weight) + Outer(c, weight) + Outer(a + b + c, weight);
}

Moments OfPolyhedron(const Polyhedron& polyhedron, const Vec3d& centroid) {
  Moments sum{};
  for (uint32_t face = 0; face < polyhedron.face_count(); ++face) {
    const std::span<const HalfEdge> sides = polyhedron.sides(face);
    const auto corner = [&](size_t i) { return polyhedron.vertex(sides[i].origin) - centroid; };
    for (size_t i = 2; i < sides.size(); ++i) {
      sum = sum + OfTetrahedron(corner(0), corner(i - 1), corner(i));
    }
  }
  return sum;
}

Moments OfMesh(const MeshSurface& mesh, const Vec3d& centroid) {
  Moments sum{};
  mesh.ForEachSkinTriangle([&](const Triangle& triangle) {
    const auto corner = [&](int i) { return Cast<double>(triangle.corners[i]) - centroid; };
    sum = sum + OfTetrahedron(corner(0), corner(1), corner(2));
  });
  return sum;
}

// A cylinder, with half a ball on each end if it is `capped`.
Moments OfRound(int axis, double radius, double half_height, bool capped) {
  const double square = radius * radius, disc = std::numbers::pi * square;
  const double cylinder = 2 * disc * half_height, ball = capped ? 4 * disc * radius / 3 : 0;
  const double across = cylinder * square / 4 + ball * square / 5;
  Vec3d moments{across, across, across};
  moments[axis] = cylinder * half_height * half_height / 3 +
                  ball * (square / 5 + half_height * (half_height + 0.75 * radius));
  return {moments.x, moments.y, moments.z, 0, 0, 0};
}

Moments OfCompound(const Compound& compound, const Vec3d& centroid) {
  // Thousands of leaves may share one large mesh.
  std::unordered_map<const Shape*, Moments> known;
  Moments sum{};
  for (const CompoundLeaf& leaf : compound.leaves()) {
    const auto [entry, is_new] = known.try_emplace(leaf.shape);
    if (is_new) entry->second = SecondMoments(*leaf.shape);
    const ShapeSummary& summary = leaf.shape->summary();
    sum = sum + Rotate(leaf.in_compound.rotation, entry->second) +
          Outer(Apply(leaf.in_compound, summary.centroid) - centroid, summary.volume);
  }
  return sum;
}

}  // namespace

Symmetric3<double> SecondMoments(const Shape& shape) {
  const ShapeSummary& summary = shape.summary();
  if (summary.volume == 0) return {};
  const Convex& convex = shape.convex();
  switch (shape.kind()) {
    case ShapeKind::kBox:
    case ShapeKind::kHull:
      return OfPolyhedron(*shape.polyhedron(), summary.centroid);
    case ShapeKind::kSphere:
    case ShapeKind::kCapsule:
      return OfRound(convex.axis, convex.radius, Length(convex.points[0]), true);
    case ShapeKind::kCylinder:
      return OfRound(convex.axis, convex.cylinder_radius(), convex.half_extents()[convex.axis],
                     false);
    case ShapeKind::kMesh:
      return OfMesh(static_cast<const MeshSurface&>(*shape.surface()), summary.centroid);
    case ShapeKind::kCompound:
      return OfCompound(*shape.compound(), summary.centroid);
    case ShapeKind::kPoint:
    case ShapeKind::kHeightField:
      break;
  }
  return {};
}

}  // namespace hullwire
