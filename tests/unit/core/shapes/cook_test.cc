#include "hullwire/core/shapes/cook.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <limits>
#include <string>
#include <thread>
#include <vector>

#include "tests/unit/core/shapes/hull/cooked.h"

namespace hullwire::testing {
namespace {

using ::testing::StartsWith;

constexpr float kNaN = std::numeric_limits<float>::quiet_NaN();
constexpr float kInfinity = std::numeric_limits<float>::infinity();

std::string Refusal(const ShapeDefinition& definition, ErrorCode code = ErrorCode::kInvalidArgument,
                    const CookLimits& limits = {}) {
  const Result<ShapePtr> shape = Cook(definition, limits);
  if (shape.ok()) return "accepted";
  EXPECT_EQ(shape.error().code, code);
  return shape.error().message;
}

TEST(Cook, NamesTheBadCoordinate) {
  EXPECT_EQ(Refusal(HullDefinition{}), "hull.points is empty");
  EXPECT_EQ(Refusal(HullDefinition{{1, 2, 3, 4}}),
            "hull.points has 4 numbers, which is not a multiple of 3");
  HullDefinition hull = clouds::Define(clouds::Cube());
  hull.points[23] = 2e12F;
  EXPECT_EQ(Refusal(hull), "hull.points[23] is 2e+12, beyond the limit of 1e+12");
  hull.points[7] = kNaN;
  EXPECT_EQ(Refusal(hull), "hull.points[7] is NaN");
  hull.points[0] = -kInfinity;
  EXPECT_EQ(Refusal(hull), "hull.points[0] is infinite");
}

TEST(Cook, RefusesACloudWithNoArea) {
  EXPECT_EQ(Refusal(HullDefinition{{0, 0, 0, -0.0F, 0, 0}}),
            "hull.points has only one distinct point");
  EXPECT_EQ(Refusal(HullDefinition{{1, 2, 3}}), "hull.points has only one distinct point");
  EXPECT_THAT(Refusal(HullDefinition{{0, 0, 0, 1, 0, 0}}), StartsWith("hull.points are collinear"));
  EXPECT_THAT(Refusal(HullDefinition{{0.1F, 0.2F, 0.3F, 0.2F, 0.4F, 0.6F, 0.7F, 1.4F, 2.1F}}),
              StartsWith("hull.points are collinear"));
  EXPECT_THAT(Refusal(HullDefinition{{1e7F, 0, 0, 1e7F, 1, 0, 1e7F, 0, 1}}),
              StartsWith("hull.points are one point to within 2.5"));
  EXPECT_THAT(Refusal(clouds::Define(clouds::Scaled(clouds::Cube(), {1e-13, 1e-13, 1e-13}))),
              StartsWith("hull.points reach only 1.732051e-13"));
}

TEST(Cook, RefusesTooFewVerticesToSimplifyTo) {
  EXPECT_EQ(Refusal(clouds::Define(clouds::Cube(), 3)),
            "hull.max_vertices is 3, but a solid needs at least 4");
  EXPECT_EQ(Refusal(clouds::Define(clouds::Ring(5, 0), 2)),
            "hull.max_vertices is 2, but a polygon needs at least 3");
  EXPECT_THAT(Refusal(clouds::Define(clouds::Scaled(clouds::Cube(), {9e11, 9e11, 9e11}), 4)),
              StartsWith("hull.max_vertices needs a vertex beyond"));
}

TEST(Cook, HoldsItsLimitsExactly) {
  constexpr ErrorCode kExhausted = ErrorCode::kResourceExhausted;
  const HullDefinition cube = clouds::Define(clouds::Cube());
  EXPECT_TRUE(Cook(cube, {.max_hull_points = 8, .max_hull_vertices = 8}).ok());
  EXPECT_EQ(Refusal(cube, kExhausted, {.max_hull_points = 7}),
            "hull.points has 8 points; the limit is 7");
  EXPECT_THAT(Refusal(cube, kExhausted, {.max_hull_vertices = 7}),
              StartsWith("hull.points has more than 7 vertices"));
  EXPECT_THAT(Refusal(clouds::Define(clouds::Ring(8, 0)), kExhausted, {.max_hull_vertices = 7}),
              StartsWith("hull.points has more than 7 vertices"));
  Random random(1);
  EXPECT_THAT(Refusal(clouds::Define(clouds::Sphere(random, 100'000)), kExhausted,
                      {.max_hull_vertices = 1'000'000}),
              StartsWith("hull.points has more than 16384 vertices"));
}

TEST(Cook, NamesTheBadHalfExtent) {
  EXPECT_EQ(Refusal(BoxDefinition{{1, 0, 1}}), "box.half_extents.y is 0; it must be positive");
  EXPECT_EQ(Refusal(BoxDefinition{{-2, 1, 1}}), "box.half_extents.x is -2; it must be positive");
  EXPECT_EQ(Refusal(BoxDefinition{{1, 1, kNaN}}), "box.half_extents.z is NaN");
  EXPECT_EQ(Refusal(BoxDefinition{{1, 1e-60, 1}}),
            "box.half_extents.y is 1e-60, which is 0 as a float");
  EXPECT_EQ(Refusal(BoxDefinition{{1e300, 1, 1}}),
            "box.half_extents.x is 1e+300, beyond the limit of 1e+12");
  EXPECT_THAT(Refusal(BoxDefinition{{1e-13, 1e-13, 1e-13}}), StartsWith("box.half_extents reach"));
}

TEST(Cook, SummarisesABoxAsRoundedToFloats) {
  const ShapePtr box = *Cook(BoxDefinition{{0.1, 2, 3}});
  const Vec3d half{0.1F, 2, 3};
  const ShapeSummary& summary = box->summary();
  EXPECT_EQ(box->kind(), ShapeKind::kBox);
  EXPECT_TRUE(summary.bounds_min == -half && summary.bounds_max == half);
  EXPECT_TRUE(summary.solid && LengthSquared(summary.centroid) == 0);
  EXPECT_EQ(summary.volume, 48 * half.x);
  EXPECT_EQ(summary.reach, Length(half));
  EXPECT_TRUE(IsHullOf(*box->polyhedron(), clouds::Scaled(clouds::Cube(), half)));
}

TEST(Cook, GivesTheSameHullOnAnyThreadAndPrintsNothing) {
  Random random(2);
  const HullDefinition hull = clouds::Define(clouds::Rock(random, 500), 6);
  std::vector<ShapePtr> shapes(4);
  ::testing::internal::CaptureStderr();
  {
    std::vector<std::jthread> threads;
    threads.reserve(shapes.size());
    for (ShapePtr& shape : shapes) threads.emplace_back([&] { shape = *Cook(hull); });
  }
  EXPECT_EQ(::testing::internal::GetCapturedStderr(), "");
  for (const ShapePtr& shape : shapes) {
    EXPECT_TRUE(shape->polyhedron()->faces() == shapes[0]->polyhedron()->faces());
  }
}

TEST(RestoreHull, KeepsIndicesAndSummary) {
  Random random(3);
  for (const clouds::Cloud& cloud : {clouds::Rock(random, 40), clouds::Ring(7, 2)}) {
    const ShapePtr cooked = Cooked(cloud);
    const ShapePtr restored = *RestoreHull(cooked->polyhedron()->faces());
    EXPECT_TRUE(restored->polyhedron()->faces() == cooked->polyhedron()->faces());
    EXPECT_EQ(restored->summary().volume, cooked->summary().volume);
    EXPECT_TRUE(restored->summary().centroid == cooked->summary().centroid);
    EXPECT_EQ(restored->summary().solid, cooked->summary().solid);
  }
  EXPECT_FALSE(RestoreHull({}).ok());
}

}  // namespace
}  // namespace hullwire::testing
