// Bodies on, in and under the ground: seams, creases, holes and solids.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <string>
#include <vector>

#include "tests/unit/core/oracles/parts_judge.h"

namespace hullwire::testing {
namespace {

constexpr float kInfinity = INFINITY;
constexpr Vec3d kUp{0, 1, 0};

std::vector<ContactRow> Touches(const Assembly& a, const Assembly& b, const Pose& pose_b,
                                float margin = 0, Detail detail = Detail::kManifold) {
  return Rows(CollideOnce(a.shape, {}, b.shape, pose_b, margin, detail).contacts);
}

double Least(const std::vector<ContactRow>& rows) {
  double least = INFINITY;
  for (const ContactRow& row : rows) least = std::min(least, row.distance);
  return least;
}

double Depth(const Assembly& assembly, const Quat& rotation) {
  double depth = -INFINITY;
  for (const ExactLeaf& leaf : assembly.Moved(ToTransform({{0, 0, 0}, rotation})).leaves) {
    for (const ExactElement& each : leaf.elements)
      depth = std::max(depth, each.convex.Extent(-kUp));
  }
  return depth;
}

::testing::AssertionResult AllPoint(const std::vector<ContactRow>& rows, const Vec3d& normal) {
  if (rows.empty()) return ::testing::AssertionFailure() << "no contact";
  for (const ContactRow& row : rows) {
    if (Length(row.normal - normal) < 1e-4) continue;
    return ::testing::AssertionFailure()
           << "parts " << row.part_a << ", " << row.part_b << " have a normal that is off by "
           << Length(row.normal - normal) << ", at " << row.distance;
  }
  return ::testing::AssertionSuccess();
}

// Level at y = 0 from -2 to 2 or more, with seams at whole x and z.
struct Ground {
  std::string name;
  Assembly (*make)();
  Vec3d origin = {0, 0, 0};
};

void PrintTo(const Ground& ground, std::ostream* out) { *out << ground.name; }

Assembly Tiles(const Assembly& tile, double half_height, bool turned) {
  Random random(140);
  std::vector<std::pair<Assembly, Pose>> tiles;
  for (int x = -3; x < 3; ++x) {
    for (int z = -3; z < 3; ++z) {
      tiles.emplace_back(tile, Pose{{x + 0.5, -half_height, z + 0.5},
                                    turned ? random.QuarterTurns() : Quat{0, 0, 0, 1}});
    }
  }
  return CompoundOf(tiles);
}

// Sheets of three finenesses side by side, with empty triangles along the joins.
Assembly Patchwork() {
  MeshDefinition mesh;
  for (int x = -3; x < 3; ++x) {
    for (int z = -3; z < 3; ++z) {
      const uint32_t cells = 1 + (x + 2 * z + 9) % 3;
      MeshDefinition patch = GridMesh(cells, 1.0F / static_cast<float>(cells));
      for (size_t i = 0; i < patch.vertices.size(); i += 3) {
        patch.vertices[i] += static_cast<float>(x) + 0.5F;
        patch.vertices[i + 2] += static_cast<float>(z) + 0.5F;
      }
      patch.triangles.insert(patch.triangles.end(), {0, 1, cells, 0, 0, 0});
      AppendMesh(mesh, patch);
    }
  }
  return MeshOf(mesh, false);
}

class Sliding : public ::testing::TestWithParam<Ground> {};

TEST_P(Sliding, MeetsOnlyTheGroundsOwnNormal) {
  Random random(141);
  const Assembly ground = GetParam().make();
  std::vector<AssemblyFamily> kinds = ConvexKinds();
  kinds.push_back(
      {"mesh", [](Random& r) { return MeshOf(BoxMesh({0.4, 0.3, 0.2}, 1 + r.Below(3)), true); }});
  kinds.push_back({"compound", [](Random&) {
                     const Assembly half = Whole(Box(0.2, 0.3, 0.2));
                     return CompoundOf({{half, {{-0.2, 0, 0}}}, {half, {{0.2, 0, 0}}}});
                   }});
  for (const AssemblyFamily& kind : kinds) {
    for (size_t i = 0; i < Cases(24) && !HasFailure(); ++i) {
      const Assembly body = kind.make(random);
      const std::vector<Quat> turns = {{0, 0, 0, 1},
                                       random.QuarterTurns(),
                                       random.Rotation(),
                                       Turn(random.Direction(), random.Scale(1e-5, 0.1))};
      const Quat turn = random.Pick(turns);
      const double gap = random.Pick<double>({-0.02, -1e-4, 0, 1e-4, 0.02});
      // What is thinner than that has passed through a sheet.
      const Quat flipped = Quat{1, 0, 0, 0} * turn;
      if (!ground.shape->summary().solid && Depth(body, turn) + Depth(body, flipped) <= -2 * gap)
        continue;
      // Its middle or its side is at a seam, or all but.
      const auto near_seam = [&](int axis) {
        const double side = body.shape->summary().bounds_max[axis];
        return random.Pick<double>({0, side, -side}) +
               random.Pick<double>({0, 1e-6, 0.01, 0.3}) * random.Uniform(-1, 1);
      };
      const Pose on_ground{{near_seam(0), Depth(body, turn) + gap, near_seam(2)}, turn};
      // A point on the wall between two mesh children is inside neither, and reaches no open face.
      const Vec3d& place = on_ground.position;
      if (kind.name == "point" && gap <= 0 && GetParam().name == "meshBoxes" &&
          std::min(std::abs(place.x), std::abs(place.z)) < 1e-5)
        continue;
      const Pose world = random.Coin() ? Pose{} : random.PoseWithin(100);
      const Pose of_ground = Compose(world, {GetParam().origin}),
                 of_body = Compose(world, on_ground);
      const Vec3d up = Rotate(ToTransform(world).rotation, kUp);
      // At a margin of 0, rounding can let a point through a seam.
      float margin =
          random.Pick<float>({gap < 0 && kind.name != "point" ? 0 : 0.03F, 0.1F, kInfinity});
      // Under a sheet, a slanting hull is rightly near the undersides of triangles that it misses.
      if (kind.name == "hull" && gap < 0 && !ground.shape->summary().solid && margin < kInfinity)
        margin = 0;
      const Detail detail = random.Coin() ? Detail::kManifold : Detail::kDeepest;
      SCOPED_TRACE(::testing::Message()
                   << kind.name << " " << i << ", gap " << gap << ", margin " << margin);
      const auto rows =
          Rows(CollideOnce(ground.shape, of_ground, body.shape, of_body, margin, detail).contacts);
      const auto back =
          Rows(CollideOnce(body.shape, of_body, ground.shape, of_ground, margin, detail).contacts);
      EXPECT_TRUE(AllPoint(rows, up));
      EXPECT_TRUE(AllPoint(back, -up));

      // The tip of a slanting hull can lie under a triangle that the hull does not cross.
      const double most = kind.name == "hull" && gap < 0 ? 0 : gap + 1e-5;
      for (const double least : {Least(rows), Least(back)}) {
        EXPECT_GE(least, gap - 1e-5);
        EXPECT_LE(least, most);
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(
    Over, Sliding,
    ::testing::Values(
        Ground{"mesh", [] { return MeshOf(GridMesh(6, 1), false); }},
        Ground{"fineMesh", [] { return MeshOf(GridMesh(32, 0.125), false); }},
        Ground{"solidMesh", [] { return MeshOf(BoxMesh({3, 1, 3}, 6, {0, -1, 0}), true); }},
        Ground{"patchwork", Patchwork},
        Ground{"heightField", [] { return TerrainOf(LevelField(6, 1)); }, {-3, 0, -3}},
        Ground{"boxes", [] { return Tiles(Whole(Box(0.5, 0.5, 0.5)), 0.5, false); }},
        Ground{"turnedBoxes", [] { return Tiles(Whole(Box(0.5, 0.5, 0.5)), 0.5, true); }},
        Ground{"overlappingBoxes", [] { return Tiles(Whole(Box(0.7, 0.5, 0.6)), 0.5, false); }},
        Ground{"sheets", [] { return Tiles(MeshOf(GridMesh(1, 1), false), 0, false); }},
        Ground{"meshBoxes",
               [] { return Tiles(MeshOf(BoxMesh({0.5, 0.5, 0.5}), true), 0.5, false); }}),
    [](const auto& test) { return test.param.name; });

// The ground's vertex is so near the body's seam that the slope between them is within rounding.
TEST_P(Sliding, ASlightlyTiltedBodyLendsNoNormalNearAVertex) {
  Random random(146);
  const Assembly ground = GetParam().make(), half = Whole(Box(0.2, 0.3, 0.2));
  const std::vector<Assembly> bodies = {CompoundOf({{half, {{-0.2, 0, 0}}}, {half, {{0.2, 0, 0}}}}),
                                        MeshOf(BoxMesh({0.4, 0.3, 0.2}, 2), true)};
  for (size_t i = 0; i < Cases(20); ++i) {
    const Assembly& body = random.Pick(bodies);
    const Quat turn = Turn(random.Direction(), 4e-4);
    const Pose pose{random.InCube(0.003) + kUp * 0.32 - GetParam().origin, turn};
    EXPECT_TRUE(AllPoint(Touches(ground, body, pose, 0.03F), kUp)) << i;
  }
}

// Such a gap is within a solid, or a crack for the ground though not for the smaller body.
TEST_P(Sliding, ASideAHairFromASeamIsNotPushedBackOrDown) {
  Random random(147);
  const Assembly ground = GetParam().make();
  for (size_t i = 0; i < Cases(40); ++i) {
    const Assembly body = MeshOf(BoxMesh({0.4, 0.3, 0.2}, 1 + random.Below(3)), true);
    const Vec3d place{0.4, random.Pick<double>({0.3F, 0.3 - 1e-4}), 0.2};
    const Pose world = random.PoseWithin(100), of_ground = Compose(world, {GetParam().origin});
    const Pose of_body =
        Compose(world, {place + Vec3d{0, 0, random.Uniform(-2e-6, 2e-6)}, {0, 1, 0, 0}});
    const Vec3d up = Rotate(ToTransform(world).rotation, kUp);
    const auto rows = CollideOnce(ground.shape, of_ground, body.shape, of_body, 0.03F);
    const auto back = CollideOnce(body.shape, of_body, ground.shape, of_ground, 0.03F);
    EXPECT_TRUE(AllPoint(Rows(rows.contacts), up)) << i;
    EXPECT_TRUE(AllPoint(Rows(back.contacts), -up)) << i;
  }
}

// The case sphere_over_seam of tests/cases/reported-meshes.json.
TEST(Seams, ASphereOverFlushBoxesIsPushedStraightUp) {
  const Assembly box = Whole(Box(1, 1, 1));
  const auto rows = Touches(CompoundOf({{box, {{-1, 0, 0}}}, {box, {{1, 0, 0}}}}),
                            Whole(Sphere(0.1)), {{-0.03, 1.09, 0}});
  EXPECT_TRUE(AllPoint(rows, kUp));
  EXPECT_NEAR(Least(rows), -0.01, 1e-6);
}

TEST(Seams, TheUndersideOfASheetHasNoneEither) {
  const auto rows =
      Touches(MeshOf(GridMesh(6, 1), false), Whole(Box(0.5, 0.5, 0.5)), {{0.495, -0.48, 0.497}});
  EXPECT_TRUE(AllPoint(rows, -kUp));
  EXPECT_NEAR(Least(rows), -0.02, 1e-6);
}

TEST(Seams, ALyingCapsuleIsCarriedAtBothEnds) {
  const Pose tilted{{0.1, 0.19, 0.3}, Turn({0, 0, 1}, 0.002)};
  const auto rows =
      Touches(MeshOf(GridMesh(6, 1), false), Whole(Capsule(0.2, 1.5, Axis::kX)), tilted);
  EXPECT_TRUE(AllPoint(rows, kUp));
  std::vector<double> places;
  for (const ContactRow& row : rows) {
    for (const Vec3d& point : row.points) places.push_back(point.x);
  }
  EXPECT_NEAR(std::ranges::min(places), -1.4, 1e-3);
  EXPECT_NEAR(std::ranges::max(places), 1.6, 1e-3);
}

// Creased along Z, with the height slope * |x|.
Assembly Creased(float slope) {
  MeshDefinition mesh = GridMesh(6, 1);
  for (size_t i = 0; i < mesh.vertices.size(); i += 3)
    mesh.vertices[i + 1] = slope * std::abs(mesh.vertices[i]);
  return MeshOf(mesh, false);
}

TEST(Creases, AValleyPushesAlongItsTwoFacesAlone) {
  Random random(142);
  const Assembly valley = Creased(0.5);
  const Vec3d left = Normalized(Vec3d{0.5, 1, 0}), right = Normalized(Vec3d{-0.5, 1, 0});
  for (size_t i = 0; i < Cases(100); ++i) {
    const Assembly body = ConvexKinds()[1 + random.Below(5)].make(random);
    const Quat turn = random.Rotation();
    const ExactConvex turned =
        body.leaves[0].elements[0].convex.Moved(ToTransform({{0, 0, 0}, turn}));
    const double to_left = turned.Extent(-left) - 0.01, to_right = turned.Extent(-right) - 0.01;
    const Pose pose{{(to_left - to_right) / (2 * left.x), (to_left + to_right) / (2 * left.y),
                     random.Uniform(-0.02, 0.02)},
                    turn};
    // A slanting hull can reach under one face through the other, and is then rightly near its
    // underside. A flat one can have its shorter way out below.
    const bool is_hull = body.shape->kind() == ShapeKind::kHull;
    const auto dents = [&](const Vec3d& face) {
      const auto depth = [&](const Vec3d& vertex) { return Dot(face, vertex); };
      const Vec3d tip = pose.position + std::ranges::min(turned.vertices, {}, depth);
      return tip.x * face.x < -0.01 && turned.Extent(face) + turned.Extent(-face) > 0.03;
    };
    if (is_hull && !(dents(left) && dents(right))) continue;
    std::vector<ContactRow> sides[2];
    for (const ContactRow& row : Touches(valley, body, pose, is_hull ? 0 : 0.05F))
      sides[row.normal.x < 0 ? 1 : 0].push_back(row);
    EXPECT_TRUE(AllPoint(sides[0], left)) << i;
    EXPECT_TRUE(AllPoint(sides[1], right)) << i;
    for (const auto& side : sides) {
      // A corner can lie under the crease itself, where neither face is as deep as its plane.
      EXPECT_GT(Least(side), -0.01 - 1e-5) << i;
      EXPECT_LT(Least(side), turned.radius > 0 ? -0.01 + 1e-5 : 0.05) << i;
    }
  }
}

TEST(Creases, ARidgeKeepsItsTrueNormal) {
  const Assembly ridge = Creased(-1);
  const Vec3d leaning = Normalized(Vec3d{0.3, 1, 0});
  for (const double gap : {-0.02, 0.02}) {
    const auto of_ball =
        Touches(ridge, Whole(Sphere(0.5)), {leaning * (0.5 + gap) + Vec3d{0, 0, 0.03}}, 0.1F);
    EXPECT_TRUE(AllPoint(of_ball, leaning));
    EXPECT_NEAR(Least(of_ball), gap, 1e-6);
    const auto of_box = Touches(ridge, Whole(Box(0.5, 0.5, 0.5)), {{0.1, 0.5 + gap, 0.495}}, 0.03F);
    EXPECT_TRUE(AllPoint(of_box, kUp));
    EXPECT_NEAR(Least(of_box), gap, 1e-6);
  }
}

TEST(Creases, TheSideOfAKerbDoesNotPushWhatRestsOnItsTop) {
  Random random(143);
  const Assembly kerb = MeshOf(BoxMesh({2, 0.05, 2}, 10, {2, -0.05, 0}), true);
  for (size_t i = 0; i < Cases(50); ++i) {
    const Pose pose{Vec3d{0, 0.47, 0} + Vec3d{random.Uniform(-0.2, 0.2), 0, random.Uniform(-1, 1)},
                    Turn(random.Direction(), 0.01)};
    const auto rows = Touches(kerb, Whole(Box(0.5, 0.5, 0.5)), pose);
    EXPECT_FALSE(rows.empty());
    for (const ContactRow& row : rows) {
      EXPECT_GT(row.normal.y, 0.99) << i;
      EXPECT_GT(row.distance, -0.04) << i;
    }
  }
}

TEST(Creases, AnEdgeKeepsItsNormalThoughAStepHidesItsFoot) {
  const Assembly cube = Whole(Box(0.25, 0.25, 0.25));
  const Assembly steps = CompoundOf({{cube, {}}, {cube, {{0.5, 0.5, 0}}}});
  PartsTally tally;
  JudgeParts({steps, {}, Whole(Capsule(0.25, 0.25)), {{0, 0.375, 0.5}}}, {0.2F}, tally);
  const auto rows = Touches(steps, Whole(Capsule(0.25, 0.25)), {{0, 0.375, 0.5}}, 0.2F);
  ASSERT_EQ(rows.size(), 2);
  EXPECT_TRUE(AllPoint({rows[1]}, Normalized(Vec3d{-1, 0, 1})));
}

TEST(Creases, AFloorAndItsWallBothPush) {
  const Assembly room =
      CompoundOf({{Whole(Box(3, 0.5, 3)), {{0, -0.5, 0}}}, {Whole(Box(0.5, 1, 3)), {{1.5, 1, 0}}}});
  const auto rows =
      Touches(room, Whole(Box(0.5, 0.5, 0.5)), {{0.52, 0.49, 0}, Turn({0, 0, 1}, -0.001)});
  ASSERT_EQ(rows.size(), 2);
  EXPECT_GT(rows[0].normal.y, 0.999);
  EXPECT_NEAR(rows[0].distance, -0.01, 1e-3);
  EXPECT_LT(rows[1].normal.x, -0.999);
  EXPECT_NEAR(rows[1].distance, -0.02, 1e-3);
}

TEST(Holes, LetThingsThroughAndHaveRims) {
  HeightFieldDefinition field = LevelField(6, 1);
  field.heights[3 * 7 + 3] = NAN;
  const Assembly terrain = TerrainOf(field), ball = Whole(Sphere(0.3));
  EXPECT_TRUE(Touches(terrain, ball, {{3, 0, 3}}).empty());
  EXPECT_TRUE(Touches(terrain, ball, {{3, -2, 3}}).empty());
  const auto rim = Touches(terrain, ball, {{3.8, 0.15, 3.5}});
  EXPECT_TRUE(AllPoint(rim, {-0.8, 0.6, 0}));
  EXPECT_NEAR(Least(rim), -0.05, 1e-6);
}

void ExpectWayOut(const Assembly& outer, const Assembly& inner, const Pose& pose,
                  const Vec3d& normal, double distance) {
  for (const float margin : {0.0F, 5.0F, kInfinity}) {
    EXPECT_EQ(CollideOnce(outer.shape, {}, inner.shape, pose, margin, Detail::kFlags).hits[0], 1);
    const auto rows = Touches(outer, inner, pose, margin);
    const auto back = Rows(CollideOnce(inner.shape, pose, outer.shape, {}, margin).contacts);
    ASSERT_EQ(rows.size(), 1) << margin;
    ASSERT_EQ(back.size(), 1) << margin;
    EXPECT_TRUE(AllPoint(rows, normal));
    EXPECT_TRUE(AllPoint(back, -normal));
    EXPECT_NEAR(rows[0].distance, distance, 1e-5);
    EXPECT_NEAR(back[0].distance, distance, 1e-5);
    EXPECT_LT(Length(rows[0].points[0] + normal * distance - back[0].points[0]), 1e-5);
  }
}

TEST(Solids, PushOutWhatIsWhollyInsideThroughTheNearestTriangle) {
  Random random(144);
  const Assembly block = MeshOf(BoxMesh({20, 20, 20}, 3, {0, -20, 0}), true);
  const Assembly terrain = TerrainOf(LevelField(4, 5));
  const Assembly far = Whole(Sphere(1));
  const std::vector<Assembly> grounds = {block, terrain,
                                         CompoundOf({{far, {{90, 0, 0}}}, {block, {}}}),
                                         CompoundOf({{terrain, {}}, {far, {{90, 0, 0}}}})};
  std::vector<AssemblyFamily> kinds = ConvexKinds();
  for (const AssemblyFamily& kind : PartedKinds()) kinds.push_back(kind);
  for (const AssemblyFamily& kind : kinds) {
    for (const Assembly& ground : grounds) {
      SCOPED_TRACE(kind.name);
      Assembly body = kind.make(random);
      // A turned height field would have some of the ground below it.
      while (std::ranges::any_of(body.leaves,
                                 [](const ExactLeaf& leaf) { return leaf.up.has_value(); }) &&
             kind.name != "heightField")
        body = kind.make(random);
      const Quat turn = kind.name == "heightField"
                            ? Turn({1, 0, 0}, body.leaves[0].up->z > 0 ? -std::numbers::pi / 2 : 0)
                            : random.Rotation();
      ExpectWayOut(ground, body, {{8, -4, 9}, turn}, kUp, -4 - Depth(body, turn));
    }
  }
}

TEST(Solids, NameTheNearestTriangle) {
  const Assembly terrain = TerrainOf(LevelField(4, 1));
  const auto rows = Touches(terrain, Whole(Sphere(0.1)), {{2.3, -1, 1.6}});
  ASSERT_EQ(rows.size(), 1);
  EXPECT_EQ(rows[0].part_a / 2, 1 * 4 + 2);
  EXPECT_EQ(rows[0].part_a, Touches(terrain, Whole(Point()), {{2.3, 1, 1.6}}, kInfinity)[0].part_a);
}

// Rounding puts each of these on one side or the other.
TEST(Solids, OnlyTouchWhatLiesOnTheirSurface) {
  MeshDefinition mesh = BoxMesh({1, 1, 1}, 3);
  std::vector<Vec3d> corners;
  for (float* at = mesh.vertices.data(); at != mesh.vertices.data() + mesh.vertices.size();
       at += 3) {
    const Vec3 round = Cast<float>(Normalized(Vec3d{at[0], at[1], at[2]}));
    std::ranges::copy(std::array{round.x, round.y, round.z}, at);
    corners.push_back(Cast<double>(round));
  }
  const Assembly globe = MeshOf(mesh, true);
  Random random(11);
  for (size_t i = 0; i < Cases(600); ++i) {
    const uint32_t* const of = &mesh.triangles[3 * random.Below(mesh.triangles.size() / 3)];
    const Vec3d &a = corners[of[0]], to_b = corners[of[1]] - a, to_c = corners[of[2]] - a;
    const Vec3d on = a + to_b * random.Uniform(0.1, 0.4) + to_c * random.Uniform(0.1, 0.4);
    const Vec3d out = Normalized(Cross(to_b, to_c));
    const auto aside = [&] { return out + random.InCube(0.3); };
    const Assembly body =
        Whole(i % 2 == 0 ? Point() : Hull({{0, 0, 0}, aside(), aside(), aside()}));
    for (const float margin : {0.0F, 0.01F}) {
      const std::vector<ContactRow> rows = Touches(globe, body, {on}, margin);
      EXPECT_EQ(
          rows.empty(),
          CollideOnce(globe.shape, {}, body.shape, {on}, margin, Detail::kFlags).hits[0] == 0);
      if (rows.empty() && margin == 0) continue;
      EXPECT_NEAR(Least(rows), 0, 1e-6) << "case " << i;
      EXPECT_TRUE(AllPoint(rows, out)) << "case " << i;
    }
  }
}

TEST(Solids, HoldOnePieceOrOneChildOfABody) {
  const Assembly block = MeshOf(BoxMesh({2, 2, 2}), true);
  for (const double side : {-1, 1}) {
    // One piece outside is the nearest to the surface, and another the lowest.
    MeshDefinition two = BoxMesh({0.1, 0.1, 0.1}, 1, {2.2 * side, 1.5, 0});
    AppendMesh(two, BoxMesh({0.1, 0.1, 0.1}, 1, {0, 1.5, 0}));
    AppendMesh(two, BoxMesh({0.1, 0.1, 0.1}, 1, {0, -9, 0}));
    const auto rows = Touches(block, MeshOf(two, true), {});
    EXPECT_TRUE(AllPoint(rows, kUp));
    EXPECT_EQ(rows.size(), 1);
    EXPECT_NEAR(Least(rows), -0.6, 1e-6);
  }
  const Assembly ball = Whole(Sphere(0.1));
  const auto rows =
      Touches(block, CompoundOf({{ball, {{2.2, 0, 0.5}}}, {ball, {{0, 1.5, 0.5}}}}), {}, 0.5F);
  ASSERT_EQ(rows.size(), 2);
  for (const ContactRow& row : rows) {
    EXPECT_TRUE(AllPoint({row}, row.part_b == 1 ? kUp : Vec3d{1, 0, 0}));
    EXPECT_NEAR(row.distance, row.part_b == 1 ? -0.6 : 0.1, 1e-6);
  }
}

TEST(Solids, HoldAPieceThatReachesUnderTheEdgeOfTerrainWithItsFarEnd) {
  const ShapePtr terrain = MustCook(LevelField(2, 2));
  // Of the first triangle only the lowest corner is below the terrain, and of the second nothing.
  const ShapePtr two = MustCook(MeshDefinition{
      {3.5, -10, 2, 6, -1, 1, 6, -1, 3, 8, -200, 0, 9, -200, 0, 9, -2, 1}, {0, 1, 2, 3, 4, 5}});
  for (const Detail detail : {Detail::kDeepest, Detail::kManifold}) {
    const auto rows = Rows(CollideOnce(terrain, {}, two, {}, 0, detail).contacts);
    EXPECT_TRUE(AllPoint(rows, kUp));
    EXPECT_NEAR(Least(rows), -10, 1e-5);
  }
}

TEST(Solids, AreNotMadeByAShellOrACavity) {
  MeshDefinition shell = BoxMesh({2, 2, 2});
  shell.solid = false;
  EXPECT_TRUE(Touches(MeshOf(shell, true), Whole(Sphere(0.5)), {}).empty());
  MeshDefinition hollow = BoxMesh({2, 2, 2});
  AppendMesh(hollow, BoxMesh({-1, -1, -1}));
  EXPECT_TRUE(Touches(MeshOf(hollow, true), Whole(Sphere(0.5)), {}).empty());
  ExpectWayOut(MeshOf(hollow, true), Whole(Sphere(0.1)), {{0.3, 1.2, 0}}, -kUp, -0.3);
}

TEST(Solids, AMeshInsideAConvexShapeHitsThroughItsTriangles) {
  MeshDefinition small = BoxMesh({0.1, 0.1, 0.1});
  PartsTally tally;
  JudgeParts({MeshOf(small, true), {}, Whole(Box(3, 2, 1)), {{0.3, 0.2, 0.1}}}, {0}, tally);
  EXPECT_EQ(tally.penetrating, 1);
}

TEST(Solids, PushOutWhatHasSunkMoreThanHalf) {
  Random random(145);
  const std::vector<Assembly> grounds = {TerrainOf(LevelField(6, 1)),
                                         MeshOf(BoxMesh({3, 3, 3}, 6, {3, -3, 3}), true)};
  for (size_t i = 0; i < Cases(200); ++i) {
    const Assembly body = ConvexKinds()[1 + random.Below(5)].make(random);
    const Quat turn = random.Rotation();
    const ExactConvex turned =
        body.leaves[0].elements[0].convex.Moved(ToTransform({{0, 0, 0}, turn}));
    const double depth = (turned.Extent(kUp) + turned.Extent(-kUp)) * random.Uniform(0.4, 0.99);
    const Pose pose{{random.Uniform(2, 4), turned.Extent(-kUp) - depth, random.Uniform(2, 4)},
                    turn};
    const auto rows = Touches(random.Pick(grounds), body, pose);
    EXPECT_TRUE(AllPoint(rows, kUp)) << i;
    // The deepest point may lie under a triangle that the body does not reach.
    EXPECT_GE(Least(rows), -depth - 1e-5) << i;
    EXPECT_LT(Least(rows), -0.01 * depth) << i;
  }
}

TEST(Solids, AThinSlabDoesNotPullThroughWhatDentsIt) {
  const Assembly slab = MeshOf(BoxMesh({3, 0.005, 3}, 6, {0, -0.005, 0}), true);
  for (const Solid& body : {Sphere(0.5), Box(0.5, 0.5, 0.5), Capsule(0.2, 0.3)}) {
    const auto rows = Touches(slab, Whole(body), {{0.49, 0.45, 0.02}});
    EXPECT_TRUE(AllPoint(rows, kUp));
    EXPECT_NEAR(Least(rows), -0.05, 1e-6);
  }
}

}  // namespace
}  // namespace hullwire::testing
