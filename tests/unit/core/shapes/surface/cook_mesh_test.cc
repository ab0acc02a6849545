#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "tests/unit/core/shapes/cooked_parts.h"
#include "tests/unit/core/shapes/surface/soups.h"

namespace hullwire::testing::soups {
namespace {

using ::testing::StartsWith;

TEST(Mesh, NamesTheBadField) {
  const std::vector<float> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
  EXPECT_EQ(RefusalOf(MeshDefinition{corners, {}}), "mesh.triangles is empty");
  EXPECT_EQ(RefusalOf(MeshDefinition{{}, {0, 1, 2}}), "mesh.vertices is empty");
  EXPECT_EQ(RefusalOf(MeshDefinition{corners, {0, 1}}),
            "mesh.triangles has 2 numbers, which is not a multiple of 3");
  EXPECT_EQ(RefusalOf(MeshDefinition{{1, 2, 3, 4}, {0, 0, 0}}),
            "mesh.vertices has 4 numbers, which is not a multiple of 3");
  EXPECT_EQ(RefusalOf(MeshDefinition{corners, {0, 1, 2, 0, 3, 1}}),
            "mesh.triangles[4] is 3, but the last vertex is 2");
  EXPECT_EQ(RefusalOf(MeshDefinition{{1, kNaN, 3}, {0, 0, 0}}), "mesh.vertices[1] is NaN");
  EXPECT_EQ(RefusalOf(MeshDefinition{{1, 2, -3e12F}, {0, 0, 0}}),
            "mesh.vertices[2] is -3e+12, beyond the limit of 1e+12");
  EXPECT_THAT(RefusalOf(Define(Cube(1e-14))), StartsWith("mesh.vertices reach only"));
}

TEST(Mesh, HoldsItsLimitsExactly) {
  constexpr ErrorCode kExhausted = ErrorCode::kResourceExhausted;
  MeshDefinition cube = Define(Cube(1));
  EXPECT_TRUE(Cook(cube, {.max_mesh_triangles = 12}).ok());
  EXPECT_EQ(RefusalOf(cube, kExhausted, {.max_mesh_triangles = 11}),
            "mesh.triangles has 12 triangles; the limit is 11");
  cube.vertices.insert(cube.vertices.end(), {0, 0, 0});
  EXPECT_EQ(RefusalOf(cube, kExhausted, {.max_mesh_triangles = 12}),
            "mesh.vertices has 37 points; the limit is 36");
}

TEST(Mesh, RefusesATangleThatIsTooMuchWork) {
  Random random(1);
  Soup tangle;
  for (int index = 0; index < 1000; ++index) {
    const Soup cube = Moved(Cube(random.Uniform(1, 1.3)), {{0, 0, 0}, random.Rotation()});
    tangle.insert(tangle.end(), cube.begin(), cube.end());
  }
  const CookLimits limits{.max_mesh_solid_work = 0};
  EXPECT_THAT(RefusalOf(Define(tangle), ErrorCode::kResourceExhausted, limits),
              StartsWith("mesh.triangles form 1000 surfaces that overlap too much"));
  EXPECT_TRUE(Cook(Define(tangle, false), limits).ok());
}

TEST(Mesh, IsSummarisedOnceWelded) {
  MeshDefinition mesh = Define(Block({0, 1, 2}, {2, 4, 6}));
  mesh.vertices[0] = -0.0F;
  mesh.vertices.insert(mesh.vertices.end(), {100, 100, 100});
  const ShapePtr shape = MustCook(mesh);
  const ShapeSummary& summary = shape->summary();
  EXPECT_EQ(shape->kind(), ShapeKind::kMesh);
  EXPECT_TRUE(summary.solid);
  EXPECT_TRUE((summary.bounds_min == Vec3d{0, 1, 2} && summary.bounds_max == Vec3d{2, 4, 6}));
  EXPECT_DOUBLE_EQ(summary.volume, 24);
  EXPECT_LT(Length(summary.centroid - Vec3d{1, 2.5, 4}), 1e-14);
  EXPECT_DOUBLE_EQ(summary.reach, std::sqrt(56));
  EXPECT_EQ(summary.vertex_count, 8);
  EXPECT_EQ(summary.edge_count, 18);
  EXPECT_EQ(summary.face_count, 12);
  EXPECT_DOUBLE_EQ(shape->surface()->area(), 52);
}

TEST(Mesh, KeepsItsVolumeFarFromTheOrigin) {
  const Soup soup = Joined({Block({4e6, 4e6, 4e6}, {4e6 + 1, 4e6 + 1, 4e6 + 1}),
                            Inverted(Block({4e6 + 2, 4e6, 4e6}, {4e6 + 5, 4e6 + 1, 4e6 + 1}))});
  const ShapeSummary summary = MustCook(Define(soup))->summary();
  EXPECT_DOUBLE_EQ(summary.volume, 4);
  EXPECT_DOUBLE_EQ(summary.centroid.x, 4e6 + 2.75);
}

TEST(Mesh, WithoutAnInsideIsLeftAsItWasWound) {
  Random random(2);
  Soup open = WoundAtRandom(Cube(1), random);
  open.resize(10);
  for (const auto& [soup, solid] : {std::pair(open, std::optional<bool>()),
                                    std::pair(Inverted(Cube(1)), std::optional(false))}) {
    const ShapePtr shape = MustCook(Define(soup, solid));
    EXPECT_FALSE(shape->summary().solid || Inside(*shape, {0, 0, 0}));
    EXPECT_EQ(shape->summary().volume, 0);
    EXPECT_NEAR(shape->summary().centroid.z, soup.size() == 10 ? -0.2 : 0, 1e-15);
    for (const Triangle& triangle : TrianglesOf(*shape)) {
      for (int corner = 0; corner < 3; ++corner) {
        EXPECT_TRUE(Cast<double>(triangle.corners[corner]) == soup[triangle.part][corner]);
      }
    }
  }
}

TEST(Mesh, IsClosedDespiteDegenerateAndRepeatedTriangles) {
  // One triangle is split at the middle of an edge, and a triangle with no area seals the slit.
  Soup soup = Cube(1);
  const auto [a, b, c] = soup[0];
  const Vec3d middle = (a + b) / 2;
  soup[0] = {a, middle, c};
  soup.insert(soup.end(), {{middle, b, c}, {a, b, middle}, {a, a, b}, {c, c, c}, soup[5]});
  const ShapePtr shape = MustCook(Define(Joined({soup, Inverted({soup[7]})})));
  EXPECT_TRUE(shape->summary().solid && Inside(*shape, {0.1, 0.2, 0.3}));
  EXPECT_DOUBLE_EQ(shape->summary().volume, 8);
  const std::vector<Triangle> triangles = TrianglesOf(*shape);
  ASSERT_EQ(triangles.size(), 18);
  for (const Triangle& triangle : triangles) EXPECT_GE(ConeVolume(triangle, {0, 0, 0}), 0);
  EXPECT_TRUE(Cast<double>(triangles[15].corners[1]) == c);

  for (const Soup& doubled : {Joined({Cube(1), Cube(1)}), Joined({Inverted(Cube(1)), Cube(1)})}) {
    EXPECT_DOUBLE_EQ(MustCook(Define(doubled))->summary().volume, 8);
  }
}

TEST(Mesh, IsNotClosedWithAFreeEdgeOrOnlyOneSide) {
  const Vec3d a{1, 1, 1}, b{1, 1, -1}, c{3, 3, 0};
  const Soup fin{{a, b, c}};
  // The projective plane: each edge has two triangles, but it has one side.
  Random random(3);
  std::vector<Vec3d> p(6);
  for (Vec3d& point : p) point = random.InCube(1);
  Soup one_sided;
  for (int i = 0; i < 5; ++i) {
    one_sided.push_back({p[5], p[i], p[(i + 1) % 5]});
    one_sided.push_back({p[i], p[(i + 1) % 5], p[(i + 3) % 5]});
  }
  for (const Soup& soup : {fin, Joined({fin, Inverted(fin)}), Joined({Cube(1), fin}), one_sided,
                           Soup{{a, a, b}}, Soup{{a, a, a}}}) {
    const ShapePtr shape = MustCook(Define(soup));
    EXPECT_FALSE(shape->summary().solid);
    EXPECT_TRUE(std::isfinite(Length(shape->summary().centroid)));
    EXPECT_TRUE(MustCook(Define(soup, true))->summary().solid);
  }
}

TEST(Mesh, HasOnePointOnEachPiece) {
  const Vec3d lone{9, 9, 9};
  const ShapePtr shape = MustCook(Define(Joined(
      {Cube(1), Block({1, 1, 1}, {2, 2, 2}), Block({5, 0, 0}, {6, 1, 1}), {{lone, lone, lone}}})));
  std::vector<float> xs;
  for (const Vec3& point : shape->surface()->piece_points()) xs.push_back(point.x);
  std::ranges::sort(xs);
  ASSERT_EQ(xs.size(), 3);
  EXPECT_TRUE(xs[0] <= 2 && xs[1] >= 5 && xs[1] <= 6 && xs[2] == 9);
}

TEST(Mesh, KeepsAnyTrianglesUnderTheirNumbers) {
  Random random(4);
  for (size_t round = 0; round < Cases(300); ++round) {
    // Few places, so that repeats, seams and collinear triangles abound.
    std::vector<Vec3d> places(1 + random.Below(9));
    for (Vec3d& place : places) {
      place = {1.0 + random.Below(3), 1.0 * random.Below(3), 1.0 * random.Below(2)};
    }
    Soup soup(1 + random.Below(200));
    for (auto& corners : soup)
      corners = {random.Pick(places), random.Pick(places), random.Pick(places)};
    const ShapePtr shape =
        MustCook(Define(soup, random.Coin() ? std::optional(true) : std::nullopt));
    EXPECT_TRUE(std::isfinite(shape->summary().volume + Length(shape->summary().centroid)));
    for (const Triangle& triangle : TrianglesOf(*shape)) {
      const auto& [a, b, c] = triangle.corners;
      ASSERT_TRUE(std::ranges::is_permutation(
          soup[triangle.part], std::array{Cast<double>(a), Cast<double>(b), Cast<double>(c)}));
    }
  }
}

TEST(Mesh, HoldsUnderAHundredBytesATriangle) {
  Random random(5);
  Soup dust(5000);
  for (auto& corners : dust) corners = {random.InCube(1), random.InCube(1), random.InCube(1)};
  for (const Soup& soup : {dust, LumpyTorus(random, 50)}) {
    EXPECT_LT(MustCook(Define(soup))->memory_bytes(), 100 * soup.size());
  }
}

}  // namespace
}  // namespace hullwire::testing::soups
