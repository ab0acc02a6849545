#include "tests/unit/core/oracles/solids.h"

#include <cmath>
#include <numbers>
#include <stdexcept>

#include "hullwire/core/shapes/cook.h"

namespace hullwire::testing {
namespace {

Solid OfPolyhedron(const ShapeDefinition& definition) {
  const ShapePtr shape = MustCook(definition);
  return {shape, ExactConvex::Of(*shape->polyhedron())};
}

Solid Squashed(Random& random, const Vec3d& scale, const Pose& pose) {
  std::vector<Vec3d> points = RockPoints(random, 4 + random.Below(10));
  for (Vec3d& p : points)
    p = Apply(ToTransform(pose), {p.x * scale.x, p.y * scale.y, p.z * scale.z});
  return Hull(points);
}

Pose MaybeTurned(Random& random) {
  return random.Coin() ? Pose{} : Pose{{0, 0, 0}, random.Rotation()};
}

template <class Definition>
Vec3d Top(const Definition& definition) {
  Vec3d top{0, 0, 0};
  top[static_cast<int>(definition.axis)] = definition.half_height;
  return top;
}

// Half of them fit the grid of placements, so that surfaces and axes coincide.
double RoundSize(Random& random) {
  return random.Coin() ? 0.25 * static_cast<double>(1 + random.Below(2)) : random.Uniform(0.1, 0.5);
}

template <auto kMake>
Solid Upright(Random& random, bool extreme) {
  const double radius = extreme ? random.Scale(1e-3, 100) : RoundSize(random);
  const double half_height = extreme ? random.Scale(1e-3, 100) : RoundSize(random);
  return kMake(radius, half_height, static_cast<Axis>(random.Below(3)));
}

Solid RandomBox(Random& random) {
  return Box(random.Uniform(0.2, 0.5), random.Uniform(0.2, 0.5), random.Uniform(0.2, 0.5));
}

// Its corners lie on a coarse grid, so edges are often parallel and depths tied.
Solid Lattice(Random& random) {
  std::vector<Vec3d> points = {{0, 0, 0}, {0.25, 0, 0}, {0, 0.25, 0}};
  const auto coordinate = [&] { return 0.25 * (static_cast<double>(random.Below(5)) - 2); };
  for (int i = 0; i < 7; ++i) points.push_back({coordinate(), coordinate(), coordinate()});
  return Hull(points);
}

Solid Prism(Random& random) {
  std::vector<Vec3d> points = PrismPoints(3 + random.Below(12), 0.5, random.Uniform(0.1, 0.5));
  const Transform turn = ToTransform(MaybeTurned(random));
  for (Vec3d& point : points) point = Apply(turn, point);
  return Hull(points);
}

Solid Cone(Random& random) {
  std::vector<Vec3d> points = PrismPoints(3 + random.Below(25), random.Scale(0.02, 0.5), 0);
  points.push_back({0, random.Scale(0.01, 1), 0});
  return Hull(points);
}

}  // namespace

ShapePtr MustCook(const ShapeDefinition& definition) {
  Result<ShapePtr> shape = Cook(definition);
  if (!shape.ok()) throw std::invalid_argument(shape.error().message);
  return *std::move(shape);
}

Solid Box(double half_x, double half_y, double half_z) {
  return OfPolyhedron(BoxDefinition{{half_x, half_y, half_z}});
}

Solid Hull(const std::vector<Vec3d>& points) {
  HullDefinition hull;
  for (const Vec3d& point : points) {
    for (int axis = 0; axis < 3; ++axis) hull.points.push_back(static_cast<float>(point[axis]));
  }
  return OfPolyhedron(hull);
}

Solid Point() { return {MustCook(PointDefinition{}), ExactConvex::Sphere({0, 0, 0}, 0)}; }

Solid Sphere(double radius) {
  const SphereDefinition sphere{static_cast<float>(radius)};
  return {MustCook(sphere), ExactConvex::Sphere({0, 0, 0}, sphere.radius)};
}

Solid Capsule(double radius, double half_height, Axis axis) {
  const CapsuleDefinition capsule{static_cast<float>(radius), static_cast<float>(half_height),
                                  axis};
  return {MustCook(capsule), ExactConvex::Capsule(-Top(capsule), Top(capsule), capsule.radius)};
}

Solid Cylinder(double radius, double half_height, Axis axis) {
  const CylinderDefinition drum{static_cast<float>(radius), static_cast<float>(half_height), axis};
  return {MustCook(drum), ExactConvex::Cylinder(-Top(drum), Top(drum), drum.radius)};
}

std::vector<Vec3d> RockPoints(Random& random, size_t count) {
  const Vec3d radii = Vec3d{0.55, 0.55, 0.55} + random.InCube(0.15);
  std::vector<Vec3d> points;
  for (size_t i = 0; i < count; ++i) {
    const Vec3d direction = random.Direction();
    points.push_back({direction.x * radii.x, direction.y * radii.y, direction.z * radii.z});
  }
  return points;
}

std::vector<Vec3d> PrismPoints(size_t sides, double radius, double half_height) {
  std::vector<Vec3d> points;
  for (size_t i = 0; i < sides; ++i) {
    const double angle = 2 * std::numbers::pi * static_cast<double>(i) / static_cast<double>(sides);
    for (const double y : {-half_height, half_height}) {
      points.push_back({radius * std::cos(angle), y, radius * std::sin(angle)});
    }
  }
  return points;
}

std::vector<SolidFamily> RoundFamilies() {
  return {
      {"point", [](Random&) { return Point(); }},
      {"sphere", [](Random& r) { return Sphere(r.Coin() ? RoundSize(r) : r.Scale(1e-4, 1e4)); }},
      {"capsule", [](Random& r) { return Upright<Capsule>(r, false); }},
      {"oddCapsule", [](Random& r) { return Upright<Capsule>(r, true); }},
      {"cylinder", [](Random& r) { return Upright<Cylinder>(r, false); }},
      {"oddCylinder", [](Random& r) { return Upright<Cylinder>(r, true); }},
  };
}

std::vector<SolidFamily> PolytopeFamilies() {
  return {
      {"box", RandomBox},
      {"beam", [](Random& r) { return Box(1, r.Scale(1e-4, 0.1), r.Scale(1e-4, 1)); }},
      {"rock12", [](Random& r) { return Hull(RockPoints(r, 4 + r.Below(13))); }},
      {"rock24", [](Random& r) { return Hull(RockPoints(r, 17 + r.Below(12))); }},
      {"lattice", Lattice},
      {"prism", Prism},
      {"cone", Cone},
      {"flat", [](Random& r) { return Squashed(r, {1, 0, 1}, MaybeTurned(r)); }},
      {"sliver", [](Random& r) { return Squashed(r, {1, r.Scale(1e-7, 0.1), 1}, MaybeTurned(r)); }},
      {"needle",
       [](Random& r) {
         return Squashed(r, {1, r.Scale(1e-3, 0.1), r.Scale(1e-4, 0.1)}, MaybeTurned(r));
       }},
      {"offCentre",
       [](Random& r) { return Squashed(r, {1, 1, 1}, r.PoseWithin(r.Scale(1, 100))); }},
      {"tiny", [](Random& r) { return Squashed(r, Vec3d{1, 1, 1} * r.Scale(1e-4, 0.01), {}); }},
      {"huge", [](Random& r) { return Squashed(r, Vec3d{1, 1, 1} * r.Scale(100, 1e4), {}); }},
  };
}

}  // namespace hullwire::testing
