#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <random>
#include <tuple>

#include "hullwire/core/math/tolerances.h"
#include "tests/unit/core/shapes/hull/cooked.h"

namespace hullwire::testing {
namespace {

using clouds::Cloud;

std::tuple<int, int, int> Counts(const ShapePtr& shape) {
  return {shape->summary().vertex_count, shape->summary().edge_count, shape->summary().face_count};
}

std::tuple<int, int, int> PrismCounts(int sides) { return {2 * sides, 3 * sides, sides + 2}; }

// Whether the cloud is within the cooking tolerance of the line through its two farthest points.
bool NearlyCollinear(const Cloud& cloud) {
  Vec3d start{0, 0, 0}, along{0, 0, 0};
  double reach = 0;
  for (const Vec3d& a : cloud) {
    reach = std::max(reach, Length(a));
    for (const Vec3d& b : cloud) {
      if (LengthSquared(b - a) > LengthSquared(along)) std::tie(start, along) = std::pair{a, b - a};
    }
  }
  return std::all_of(cloud.begin(), cloud.end(), [&](const Vec3d& point) {
    return Length(Cross(point - start, along)) <= kCookingTolerance * reach * Length(along);
  });
}

TEST(ConvexHull, AnyCloudGivesAValidHullUnlessItIsCollinear) {
  for (size_t seed = 0; seed < Cases(3000); ++seed) {
    Random random(seed);
    const HullDefinition definition = clouds::Define(clouds::Awkward(random));
    const Cloud points = clouds::PointsOf(definition);
    const Result<ShapePtr> shape = Cook(definition);
    if (shape.ok()) {
      EXPECT_TRUE(IsHullOf(*(*shape)->polyhedron(), points)) << "seed " << seed;
      EXPECT_EQ((*shape)->summary().solid, (*shape)->summary().volume > 0) << "seed " << seed;
    } else {
      EXPECT_TRUE(NearlyCollinear(points)) << "seed " << seed << ": " << shape.error().message;
      EXPECT_EQ(shape.error().code, ErrorCode::kInvalidArgument) << "seed " << seed;
    }
  }
}

TEST(ConvexHull, OrderRepeatsAndTheSignOfZeroDoNotMatter) {
  for (size_t seed = 0; seed < Cases(300); ++seed) {
    Random random(seed);
    const Cloud cloud = clouds::Awkward(random);
    Cloud other = cloud;
    other.insert(other.end(), cloud.begin(), cloud.begin() + 3);
    std::shuffle(other.begin(), other.end(), std::mt19937_64(seed));
    HullDefinition shuffled = clouds::Define(other, seed % 10 == 0 ? 9 : 0);
    for (float& value : shuffled.points) value = value == 0 ? -value : value;
    const Result<ShapePtr> first = Cook(clouds::Define(cloud, shuffled.max_vertices));
    const Result<ShapePtr> second = Cook(shuffled);
    ASSERT_EQ(first.ok(), second.ok());
    if (!first.ok()) continue;
    const PolyhedronFaces &a = (*first)->polyhedron()->faces(),
                          &b = (*second)->polyhedron()->faces();
    ASSERT_TRUE(a == b) << "seed " << seed;
    EXPECT_EQ(std::memcmp(a.vertices.data(), b.vertices.data(), a.vertices.size() * sizeof(Vec3)),
              0);
  }
}

TEST(ConvexHull, NumbersVerticesAndFacesInSortedOrderWithTidyNormals) {
  const ShapePtr shape = Cooked({{0, 0, 1}, {0, 1, 0}, {1, 0, 0}, {0, 0, 0}, {0.1, 0.1, 0.1}});
  const PolyhedronFaces& faces = shape->polyhedron()->faces();
  EXPECT_TRUE((faces.vertices == std::vector<Vec3>{{0, 0, 0}, {0, 0, 1}, {0, 1, 0}, {1, 0, 0}}));
  EXPECT_THAT(faces.face_vertices, ::testing::ElementsAre(0, 1, 2, 0, 2, 3, 0, 3, 1, 1, 3, 2));
  EXPECT_TRUE((faces.face_normals ==
               std::vector<Vec3d>{{-1, 0, 0}, {0, 0, -1}, {0, -1, 0}, Normalized(Vec3d{1, 1, 1})}));
}

TEST(ConvexHull, ATurnedBoxHasSixFacesAtAnySizeAndPlace) {
  for (size_t seed = 0; seed < Cases(400); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const double size = clouds::Magnitude(random, -3, 3);
    const Vec3d half{size, size * clouds::Magnitude(random, -3, 0),
                     size * clouds::Magnitude(random, -3, 0)};
    const Cloud box = clouds::WithSurfacePoints(random, clouds::Cube(), seed % 2 * 300);
    const Vec3d shift = random.Direction() * (seed % 3 * 5 * size);
    EXPECT_EQ(
        Counts(Cooked(clouds::Moved(clouds::Scaled(box, half), clouds::Rotation(random), shift))),
        PrismCounts(4));
  }
}

TEST(ConvexHull, ATurnedPrismHasAFacePerSideAndTwoCaps) {
  for (size_t seed = 0; seed < Cases(200); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int sides = 3 + seed % 7 * (seed % 11);
    const Cloud prism = clouds::WithSurfacePoints(random, clouds::Prism(sides), seed % 2 * 1000);
    const Cloud stretched = clouds::Scaled(prism, {1, 1, clouds::Magnitude(random, -3, 2)});
    EXPECT_EQ(Counts(Cooked(clouds::Moved(stretched, clouds::Rotation(random)))),
              PrismCounts(sides));
  }
}

TEST(ConvexHull, ATurnedWedgeKeepsItsFiveFacesHoweverSharp) {
  for (size_t seed = 0; seed < Cases(200); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const double rise = clouds::Magnitude(random, -5, 0);
    const Cloud wedge{{0, 0, 0}, {1, 0, 0}, {1, rise, 0}, {0, 0, 1}, {1, 0, 1}, {1, rise, 1}};
    EXPECT_EQ(Counts(Cooked(clouds::Moved(wedge, clouds::Rotation(random)))), PrismCounts(3));
  }
}

TEST(ConvexHull, AFlatCloudIsAPolygonInAnyPlane) {
  for (size_t seed = 0; seed < Cases(300); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const int sides = 3 + seed % 20;
    const Cloud prism = clouds::WithSurfacePoints(random, clouds::Prism(sides), 100);
    const Cloud flat = clouds::Scaled(prism, {1, clouds::Magnitude(random, -2, 0), 0});
    const Vec3d shift = random.Direction() * (seed % 3);
    const ShapePtr shape = Cooked(clouds::Moved(flat, clouds::Rotation(random), shift));
    EXPECT_EQ(Counts(shape), std::tuple(sides, sides, 2));
    EXPECT_EQ(shape->summary().volume, 0);
    EXPECT_FALSE(shape->summary().solid);
  }
}

TEST(ConvexHull, APlateIsFlatOnlyIfThinnerThanTheTolerance) {
  const double tolerance = kCookingTolerance * std::sqrt(2);
  EXPECT_EQ(Counts(Cooked(clouds::Scaled(clouds::Cube(), {1, 1, 0.45 * tolerance}))),
            std::tuple(4, 4, 2));
  EXPECT_EQ(Counts(Cooked(clouds::Scaled(clouds::Cube(), {1, 1, 0.55 * tolerance}))),
            PrismCounts(4));
}

TEST(ConvexHull, FineCylindersAndConesKeepEveryFace) {
  Random random(1);
  for (const Matrix3<double>& turn : {kIdentityTransform.rotation, clouds::Rotation(random)}) {
    EXPECT_EQ(Counts(Cooked(clouds::Moved(clouds::Prism(3000), turn))), PrismCounts(3000));
    EXPECT_EQ(Counts(Cooked(clouds::Moved(clouds::Cone(3000), turn))),
              std::tuple(3001, 6000, 3001));
  }
}

TEST(ConvexHull, ACylinderFinerThanFloatsCanShowFitsTheLimit) {
  Random random(2);
  const ShapePtr shape = Cooked(clouds::Moved(clouds::Prism(20'000), clouds::Rotation(random)));
  EXPECT_NEAR(shape->summary().volume, 2 * std::acos(-1), 1e-5);
}

TEST(ConvexHull, AMillionPointsOnABoxGiveTheBox) {
  Random random(3);
  const Cloud box = clouds::WithSurfacePoints(random, clouds::Cube(), 1'000'000 - 8);
  EXPECT_EQ(Counts(Cooked(clouds::Moved(box, clouds::Rotation(random)))), PrismCounts(4));
}

TEST(ConvexHull, WorksAtBothEndsOfTheRange) {
  Random random(4);
  for (const double size : {2 * kMinReach, kMaxLocalCoordinate / 2}) {
    const Cloud cube = clouds::Scaled(clouds::Cube(), {size, size, size});
    const ShapePtr shape = Cooked(clouds::Moved(cube, clouds::Rotation(random)));
    EXPECT_EQ(Counts(shape), PrismCounts(4));
    EXPECT_NEAR(shape->summary().volume / (size * size * size), 8, 1e-5);
  }
}

TEST(HullValidator, NoticesAPointBeyondAFaceAnEdgeOrAVertex) {
  const Polyhedron cube = Polyhedron::Box({1, 1, 1});
  // Each is too far from the cube, though only the first is too far from a face's plane.
  const double tolerance = kCookingTolerance * std::sqrt(3);
  const double face = 1 + 1.1 * tolerance, edge = 1 + 0.8 * tolerance, vertex = 1 + 0.6 * tolerance;
  EXPECT_TRUE(IsHullOf(cube, clouds::Cube()));
  for (const Vec3d& point : Cloud{{face, 0, 0}, {edge, edge, 0}, {vertex, vertex, vertex}}) {
    Cloud cloud = clouds::Cube();
    cloud.push_back(point);
    EXPECT_FALSE(IsHullOf(cube, cloud));
    EXPECT_FALSE(Contains(cube, cloud));
  }
}

}  // namespace
}  // namespace hullwire::testing
