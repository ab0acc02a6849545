#include <numbers>

#include "hullwire/core/dynamics/bodies/principal_axes.h"
#include "hullwire/core/shapes/second_moments.h"
#include "tests/unit/core/dynamics/rig.h"

namespace hullwire::testing {
namespace {

double Size(const Symmetric3<double>& m) {
  return Length(Vec3d{m.xx, m.yy, m.zz}) + Length(Vec3d{m.xy, m.xz, m.yz});
}

double Difference(const Symmetric3<double>& a, const Symmetric3<double>& b) {
  return Size(a + Symmetric3<double>{-b.xx, -b.yy, -b.zz, -b.xy, -b.xz, -b.yz});
}

// Adds up the points of an even, irregular cloud that a collision query finds inside.
Symmetric3<double> SampledMoments(const Shape& shape) {
  constexpr uint32_t kSamples = 30'000;
  const ShapeSummary& summary = shape.summary();
  const Vec3d size = summary.bounds_max - summary.bounds_min;
  std::vector<double> positions = {0, 0, 0};
  std::vector<uint32_t> indices = {0}, pairs;
  for (uint32_t i = 1; i <= kSamples; ++i) {
    for (int axis = 0; axis < 3; ++axis) {
      const double stride = Vec3d{0.8191725134, 0.6710436067, 0.5497004779}[axis];
      positions.push_back(summary.bounds_min[axis] + size[axis] * std::fmod(i * stride, 1));
    }
    indices.push_back(1);
    pairs.insert(pairs.end(), {0, i});
  }
  const ShapePtr point = Point().shape;
  const Shape* const shapes[] = {&shape, point.get()};
  CollideQuery query;
  query.bodies = {shapes, indices, {positions, {}}};
  query.pairs = pairs;
  query.detail = Detail::kFlags;
  CollideResult result;
  EXPECT_TRUE(Collider().Collide(query, result).ok());
  Symmetric3<double> sum{};
  for (size_t i = 1; i <= kSamples; ++i) {
    const Vec3d at{positions[3 * i], positions[3 * i + 1], positions[3 * i + 2]};
    sum = sum +
          Outer(at - summary.centroid, result.hits[i - 1] * size.x * size.y * size.z / kSamples);
  }
  return sum;
}

ShapePtr MeshOf(const Shape& hull, bool inside_out) {
  MeshDefinition mesh;
  const Polyhedron& polyhedron = *hull.polyhedron();
  for (const Vec3& v : polyhedron.vertices())
    mesh.vertices.insert(mesh.vertices.end(), {v.x + 3, v.y, v.z});
  for (uint32_t face = 0; face < polyhedron.face_count(); ++face) {
    const auto sides = polyhedron.sides(face);
    for (size_t i = 2; i < sides.size(); ++i) {
      mesh.triangles.insert(mesh.triangles.end(),
                            {sides[0].origin, sides[inside_out ? i : i - 1].origin,
                             sides[inside_out ? i - 1 : i].origin});
    }
  }
  return MustCook(mesh);
}

TEST(SecondMoments, AgreeWithSamplingForEverySolidKind) {
  Random random(901);
  const ShapePtr rock = Hull(RockPoints(random, 12)).shape,
                 capsule = Capsule(0.3, 0.5, Axis::kX).shape;
  const ShapePtr compound =
      MustCook(CompoundDefinition{{{rock, {{0.8, 0.5, 0}, random.Rotation()}},
                                   {capsule, {{-0.9, 0, 0.2}, random.Rotation()}}}});
  for (const ShapePtr& shape :
       {rock, capsule, compound, Box(0.2, 0.5, 0.9).shape, Sphere(0.7).shape,
        Cylinder(0.6, 0.2, Axis::kZ).shape, MeshOf(*rock, false), MeshOf(*rock, true),
        MustCook(ScaledDefinition{rock, {2, -1, 0.5}})}) {
    const Symmetric3<double> moments = SecondMoments(*shape);
    EXPECT_LT(Difference(moments, SampledMoments(*shape)), 0.02 * Size(moments))
        << "kind " << static_cast<int>(shape->kind());
  }
}

TEST(SecondMoments, OfABoxAreExact) {
  const double volume = 8 * 0.25 * 0.5 * 2;
  const Symmetric3<double> exact{volume / 48, volume / 12, volume * 4 / 3, 0, 0, 0};
  EXPECT_LT(Difference(SecondMoments(*Box(0.25, 0.5, 2).shape), exact), 1e-14);
}

TEST(PrincipalAxes, RebuildTheirMatrixEvenWhereValuesRepeat) {
  Random random(902);
  for (size_t i = 0; i < Cases(500); ++i) {
    const double x = random.Scale(1e-6, 1e6), y = random.Coin() ? x : random.Scale(1e-6, 1e6);
    const Vec3d values{x, y, i % 3 == 0 ? y : i % 3 == 1 ? 0 : random.Scale(1e-6, 1e6)};
    const Quat turn = i % 5 == 0 ? random.QuarterTurns() : random.Rotation();
    const Symmetric3<double> matrix = Stretching(ToMatrix(Cast<double>(turn)), values);
    const auto [rotation, found] = dynamics::FindPrincipalAxes(matrix);
    ASSERT_LT(Difference(Stretching(ToMatrix(rotation), found), matrix), 1e-13 * Size(matrix));
  }
}

TEST(Turns, GoBetweenVectorsAndQuaternionsAsLibmDoes) {
  Random random(903);
  for (size_t i = 0; i < Cases(500); ++i) {
    const Vec3d axis = random.Direction(), point = random.InCube(1);
    const double angle = i % 2 == 0 ? random.Uniform(-3.14, 3.14) : random.Scale(1e-12, 1);
    const Quatd turn = TurnBy(axis * (angle + (i % 4 == 0 ? 2 * std::numbers::pi : 0)));
    ASSERT_LT(Length(TurnOf(turn) - axis * angle), 1e-13);
    const Vec3d expected = point * std::cos(angle) + Cross(axis, point) * std::sin(angle) +
                           axis * (Dot(axis, point) * (1 - std::cos(angle)));
    ASSERT_LT(Length(Rotate(turn, point) - expected), 1e-13);
    ASSERT_NEAR(AngleOf(point.y, point.x), std::atan2(point.y, point.x), 1e-14);
  }
}

}  // namespace
}  // namespace hullwire::testing
