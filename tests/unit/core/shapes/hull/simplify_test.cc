#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "hullwire/core/math/tolerances.h"
#include "tests/unit/core/shapes/hull/cooked.h"

namespace hullwire::testing {
namespace {

using clouds::Cloud;

double Area(const Polyhedron& polygon) {
  double twice = 0;
  for (const HalfEdge& side : polygon.sides(0)) {
    twice += Dot(polygon.normal(0),
                 Cross(polygon.vertex(side.origin), polygon.vertex(polygon.target(side))));
  }
  return twice / 2;
}

double Width(const Shape& shape) {
  return Length(shape.summary().bounds_max - shape.summary().bounds_min);
}

TEST(Simplify, AnyCloudEndsInsideAValidHullWithinTheLimit) {
  for (size_t seed = 0; seed < Cases(300); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Cloud cloud = clouds::Awkward(random);
    const Result<ShapePtr> exact = Cook(clouds::Define(cloud));
    if (!exact.ok()) continue;
    const uint32_t fewest = (*exact)->summary().solid ? 4 : 3;
    const uint32_t spare = (*exact)->summary().vertex_count - fewest;
    if (spare == 0) continue;
    const uint32_t allowed = fewest + (seed % 3 == 0 ? 0 : random.Below(spare));
    // No vertex is sent far out, as one where two nearly parallel faces meet would be.
    const double padding =
        2 * kLeastSimplifiedThickness * kCookingTolerance * (*exact)->summary().reach;
    EXPECT_LT(Width(*Cooked(cloud, allowed)), 16 * (Width(**exact) + padding)) << allowed;
  }
}

TEST(Simplify, AHullWithinTheLimitStaysExact) {
  Random random(1);
  const Cloud triangle{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0.2, 0.2, 0}};
  for (const Cloud& cloud : {clouds::Rock(random, 50),
                             clouds::WithSurfacePoints(random, clouds::Cube(), 99), triangle}) {
    const ShapePtr exact = Cooked(cloud);
    const Result<ShapePtr> limited = Cook(clouds::Define(cloud, exact->summary().vertex_count));
    ASSERT_TRUE(limited.ok());
    EXPECT_TRUE((*limited)->polyhedron()->faces() == exact->polyhedron()->faces());
  }
}

// Fejes Toth's lower bound on the volume of a polyhedron with this many vertices round the unit
// ball, which the regular tetrahedron, octahedron and icosahedron reach.
double LeastVolumeRoundABall(int vertices) {
  const double tangent = std::tan(std::numbers::pi * vertices / (6.0 * (vertices - 2)));
  return std::sqrt(3) / 2 * (vertices - 2) * (3 * tangent * tangent - 1);
}

TEST(Simplify, ABallGainsLessThanTwiceTheLeastPossibleVolume) {
  Random random(2);
  const Cloud ball = clouds::Sphere(random, 4000);
  const double exact = Cooked(ball)->summary().volume;
  for (const int vertices : {4, 6, 12, 32, 128}) {
    const double least_gain = LeastVolumeRoundABall(vertices) / (4 * std::numbers::pi / 3) - 1;
    EXPECT_LT(Cooked(ball, vertices)->summary().volume / exact - 1, 2 * least_gain) << vertices;
  }
}

TEST(Simplify, AConeWhoseTipExhaustsTheSearchStillFitsClosely) {
  const Cloud cone = clouds::Cone(4000);
  EXPECT_LT(Cooked(cone, 1000)->summary().volume, 1.001 * 2 * std::numbers::pi / 3);
}

TEST(Simplify, ACubeWithItsCornersCutOffBecomesTheCube) {
  Cloud cut;
  for (const Vec3d& factors : Cloud{{0.9, 1, 1}, {1, 0.9, 1}, {1, 1, 0.9}}) {
    for (const Vec3d& corner : clouds::Scaled(clouds::Cube(), factors)) cut.push_back(corner);
  }
  EXPECT_NEAR(Cooked(cut, 8)->summary().volume, 8, 1e-4);
}

TEST(Simplify, ACubeLosesVerticesThoughNoEdgeCanCollapse) {
  // A triangular prism on one of its edges has twice its volume, a tetrahedron on a corner 4.5
  // times. The search is local, so it need only come near them.
  for (const auto& [vertices, times] : {std::pair{7, 2.0}, {6, 2.0}, {5, 4.5}, {4, 4.5}}) {
    EXPECT_LT(Cooked(clouds::Cube(), vertices)->summary().volume, 1.05 * times * 8) << vertices;
  }
}

TEST(Simplify, ADiscStaysFlatAndNearTheRegularPolygonRoundIt) {
  Random random(3);
  const Cloud disc = clouds::Moved(clouds::Ring(1000, 0), clouds::Rotation(random));
  for (const int vertices : {3, 4, 7, 32}) {
    const ShapePtr shape = Cooked(disc, vertices);
    ASSERT_FALSE(shape->summary().solid);
    const double least_gain = vertices * std::tan(std::numbers::pi / vertices) - std::numbers::pi;
    EXPECT_LT(Area(*shape->polyhedron()) - std::numbers::pi, 2 * least_gain) << vertices;
  }
}

TEST(Simplify, APolygonWithParallelSidesStillFindsItsBestTriangle) {
  for (size_t seed = 0; seed < Cases(40); ++seed) {
    Random random(seed);
    const int sides = 12 * (1 + seed % 10);
    const Matrix3<double> turn = seed < 10 ? kIdentityTransform.rotation : clouds::Rotation(random);
    const double tangent_to_sides =
        3 * std::sqrt(3) * std::pow(std::cos(std::numbers::pi / sides), 2);
    EXPECT_LT(Area(*Cooked(clouds::Moved(clouds::Ring(sides, 0), turn), 3)->polyhedron()),
              1.1 * tangent_to_sides)
        << "seed " << seed;
  }
}

TEST(Simplify, ATurnedRectangleFitsATriangleOfTwiceItsArea) {
  for (size_t seed = 0; seed < Cases(2000); ++seed) {
    Random random(seed);
    // Whole numbers, so that its sides stay parallel in floats.
    const auto whole = [&] { return Cast<double>(Cast<int>(random.InCube(20))); };
    const Vec3d u = whole(), v = Cross(u, whole());
    if (LengthSquared(v) == 0) continue;
    const double area = Area(*Cooked({{0, 0, 0}, u, u + v, v}, 3)->polyhedron());
    EXPECT_NEAR(area / Length(Cross(u, v)), 2, 1e-2) << "seed " << seed;
  }
}

TEST(Simplify, ASquareFitsATriangleOfTwiceItsArea) {
  EXPECT_NEAR(Area(*Cooked(clouds::Scaled(clouds::Cube(), {1, 1, 0}), 3)->polyhedron()), 8, 1e-4);
}

TEST(Simplify, AcceptsACloudWhoseExactHullIsPastTheLimit) {
  Random random(4);
  EXPECT_LT(Cooked(clouds::Sphere(random, 70'000), 64)->summary().volume,
            1.1 * LeastVolumeRoundABall(64));
  const ShapePtr capped = Cooked(clouds::Sphere(random, 200), 100, {.max_hull_vertices = 50});
  EXPECT_LE(capped->summary().vertex_count, 50);
}

}  // namespace
}  // namespace hullwire::testing
