// The rules of a move, each tried with every shape, with any up, and far from the origin.
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <string>
#include <vector>

#include "tests/unit/core/oracles/pair_batch.h"
#include "tests/unit/core/scene/queries/levels.h"
#include "tests/unit/core/scene/queries/queried_scene.h"

namespace hullwire::testing {
namespace {

constexpr double kSkin = 0.01F, kHalfWidth = 0.3F, kHalfHeight = 0.9, kClose = 1e-4;

double Tangent(double degrees) { return std::tan(degrees * std::numbers::pi / 180); }

struct Walker {
  std::string name;
  ShapePtr shape;
  // The world's frame is turned and shifted, or not.
  bool is_turned;
};

void PrintTo(const Walker& walker, std::ostream* out) { *out << walker.name; }

std::vector<Walker> Walkers() {
  std::vector<Walker> walkers;
  for (const bool is_turned : {false, true}) {
    const std::string where = is_turned ? "Turned" : "";
    walkers.push_back({"Capsule" + where, Capsule(0.3, 0.6).shape, is_turned});
    walkers.push_back({"Box" + where, Box(0.3, 0.9, 0.3).shape, is_turned});
    walkers.push_back({"Cylinder" + where, Cylinder(0.3, 0.9).shape, is_turned});
  }
  return walkers;
}

// Positions are those of the walker's feet, in the level's frame.
class SlideTest : public QueriesTest, public ::testing::WithParamInterface<Walker> {
 protected:
  struct End {
    Vec3d at;
    bool blocked;
    bool grounded;
    Vec3d ground_normal;
  };

  void Put(BodyId id, const ShapePtr& shape, const Pose& pose = {}) {
    const Body body[] = {{id, shape, Compose(world_, pose), BodyType::kStatic}};
    Step({.put = body});
  }
  void Build(const std::vector<Vec3d>& points, uint32_t cells = 3) {
    Put(1, MustCook(Profile(points, 6, cells)));
  }

  End Move(const Vec3d& from, const Vec3d& by) {
    const Transform world = ToTransform(world_);
    const Shape* const shapes[] = {shape_.get()};
    PoseList start;
    start.Add({Apply(world, from + Vec3d{0, kHalfHeight, 0}), world_.rotation});
    const Vec3 way = Cast<float>(Rotate(world.rotation, by));
    const float ways[] = {way.x, way.y, way.z};
    Slides slides = settings_;
    slides.bodies = {shapes, {}, start.poses()};
    slides.displacements = ways;
    slides.up = world.rotation.y * 3;
    EXPECT_TRUE(Ask(slides, collider_).ok());
    const auto local = [&](const auto& xyz, const Vec3d& origin) {
      return RotateBack(world.rotation, Vec3d{xyz[0], xyz[1], xyz[2]} - origin);
    };
    return {local(slide_ends_.positions, world.translation) - Vec3d{0, kHalfHeight, 0},
            slide_ends_.blocked[0] != 0, slide_ends_.grounded[0] != 0,
            local(slide_ends_.ground_normals, {0, 0, 0})};
  }
  End Repeat(const Vec3d& from, const Vec3d& by, int times) {
    End end = Move(from, by);
    while (--times > 0) end = Move(end.at, by);
    return end;
  }

  static ::testing::AssertionResult IsAt(const End& end, const Vec3d& expected,
                                         double within = kClose) {
    if (Length(end.at - expected) <= within) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure()
           << "it is at " << end.at.x << " " << end.at.y << " " << end.at.z;
  }

  const Pose world_ = GetParam().is_turned ? Pose{{3e6, -2e6, 1e6}, random_.Rotation()} : Pose{};
  ShapePtr shape_ = GetParam().shape;
  Slides settings_;
};

TEST_P(SlideTest, AFreeMoveIsWholeAndAFallEndsASkinAboveTheGround) {
  Build({{-4, 0, 0}, {4, 0, 0}});
  const End free = Move({0, 1, 0}, {1, -0.5, 2});
  EXPECT_TRUE(IsAt(free, {1, 0.5, 2}));
  EXPECT_FALSE(free.blocked || free.grounded);
  EXPECT_EQ(free.ground_normal, (Vec3d{0, 0, 0}));

  const End fall = Move({0, 1, 0}, {1, -500, 0});
  EXPECT_TRUE(IsAt(fall, {1, kSkin, 0}));
  EXPECT_TRUE(fall.blocked && fall.grounded);
  EXPECT_NEAR(fall.ground_normal.y, 1, 1e-6);
  EXPECT_TRUE(Move({0, 1.9 * kSkin, 0}, {0, 0, 0}).grounded);
  EXPECT_FALSE(Move({0, 2.1 * kSkin, 0}, {0, 0, 0}).grounded);
}

TEST_P(SlideTest, SeamsOfTrianglesAndOfBodiesStopNothing) {
  Build({{-4, 0, 0}, {0, 0, 0}}, 24);
  for (BodyId tile = 0; tile < 4; ++tile)
    Put(2 + tile, Box(0.5, 0.5, 3).shape, {{0.5 + tile, -0.5, 0}});
  for (const double height : {kSkin, kSkin / 3, 0.0, -0.05}) {
    SCOPED_TRACE(height);
    const End level = Move({-3, height, -1}, {6, 0, 2});
    EXPECT_TRUE(IsAt(level, {3, height, 1}));
    EXPECT_TRUE(level.grounded && !level.blocked);
    EXPECT_TRUE(IsAt(Repeat({-3, height, -1}, {0.06, -0.1, 0.02}, 100), {3, height, 1}));
  }
}

TEST_P(SlideTest, ACornerThatIsSunkOnASeamSlidesOn) {
  Build({{-4, 0, 0}, {0, 0, 0}}, 8);
  for (BodyId tile = 0; tile < 4; ++tile)
    Put(2 + tile, Box(0.5, 0.5, 3).shape, {{0.5 + tile, -0.5, 0}});
  shape_ = Hull({{0, -kHalfHeight, 0}, {0.3, 0.9, 0.3}, {-0.3, 0.9, 0.3}, {0, 0.9, -0.4}}).shape;
  for (const double x : {-1.001, -1.0, -0.999, 0.0, 0.999, 1.001}) {
    const End end = Move({x, -0.05, 0.2}, {2, 0, 1});
    EXPECT_TRUE(IsAt(end, {x + 2, -0.05, 1.2})) << x;
    EXPECT_FALSE(end.blocked) << x;
  }
}

TEST_P(SlideTest, AThinWallIsSlidAlongAtASkinsDistance) {
  Build({{-4, 0, 0}, {2, 0, 0}, {2, 5, 0}}, 8);
  settings_.step_height = 0.3F;
  const double stop = 2 - kHalfWidth - kSkin;
  for (const double height : {kSkin, 0.0, -0.05}) {
    SCOPED_TRACE(height);
    EXPECT_TRUE(IsAt(Move({0, height, 0}, {4, -1, 3}), {stop, height, 3}));
    EXPECT_TRUE(IsAt(Repeat({0, height, 0}, {0.1, 0, 0.04}, 100), {stop, height, 4}));
  }
  EXPECT_TRUE(IsAt(Move({0, 1, 0}, {1e4, 0, 0}), {stop, 1, 0}, 2e-3));
  EXPECT_TRUE(IsAt(Move({0, kSkin, 0}, {4, 1, 0}), {stop, 1 + kSkin, 0}));
}

TEST_P(SlideTest, ContactsSayWhatWasMetInOrder) {
  Put(7, Box(5, 1, 5).shape, {{0, -1, 0}});
  Put(3, Box(1, 5, 5).shape, {{3, 0, 0}});
  Move({0, 1, 0}, {4, -4, 0});
  const std::vector<ContactRow> rows = Rows(slide_ends_.contacts);
  ASSERT_EQ(rows.size(), 2U);
  const Transform to_level = Inverse(ToTransform(world_));
  EXPECT_EQ(rows[0].body_b, 7U);
  EXPECT_NEAR(Rotate(to_level.rotation, rows[0].normal).y, -1, 1e-6);
  EXPECT_NEAR(Apply(to_level, rows[0].points.at(0)).y, kSkin, kClose);
  EXPECT_NEAR(slide_ends_.contacts.fractions[0], (1 - kSkin) / 4, kClose);
  EXPECT_EQ(rows[1].body_b, 3U);
  EXPECT_NEAR(rows[1].distance, kSkin, kClose);
  EXPECT_NEAR(Apply(to_level, rows[1].points.at(0)).x, 2 - kSkin, kClose);
  EXPECT_NEAR(slide_ends_.contacts.fractions[1], (2 - kHalfWidth - kSkin) / 4, kClose);
}

TEST_P(SlideTest, ACornerStopsAndACreaseLeads) {
  for (const double opening : {0.3, 1.0, 3.0}) {
    SCOPED_TRACE(opening);
    MeshDefinition mesh = Profile({{-6, 0, 0}, {6, 0, 0}}, 6);
    for (const double side : {-1, 1})
      AddSheet(mesh, {3, 0, 0}, {-6, 0, 6 * side * opening}, {0, 9, 0}, 4);
    Put(1, MustCook(mesh));
    const End wedged = Repeat({-2, kSkin, 0.2}, {3, -0.1, 0}, 6);
    EXPECT_NEAR(wedged.at.z, 0, 1e-3);
    EXPECT_NEAR(wedged.at.y, kSkin, kClose);
    EXPECT_GT(wedged.at.x, 3 - (kHalfWidth + kSkin) * (1 + 1 / opening) - 1e-3);
    EXPECT_TRUE(IsAt(Move(wedged.at, {1, 0, 0}), wedged.at, 1e-3));
    EXPECT_TRUE(IsAt(Move(wedged.at, {1, 2, 0}), wedged.at + Vec3d{0, 2, 0}, 1e-3));
    EXPECT_FALSE(Move(wedged.at, {-1, 0, 0}).blocked);
  }
}

TEST_P(SlideTest, GentleSlopesAreClimbedAndStoodOn) {
  for (const double degrees : {5.0, 30.0, 45.0}) {
    for (const double height : {kSkin, 0.0}) {
      SCOPED_TRACE(std::to_string(degrees) + " from " + std::to_string(height));
      const double top = 2 * Tangent(degrees);
      Build({{-4, 0, 0}, {0, 0, 0}, {2, top, 0}, {6, top, 0}}, 7);
      EXPECT_TRUE(IsAt(Move({-1, height, 0}, {4, 0, 1}), {3, top + kSkin, 1}, kSkin + kClose));
      const End midway = Repeat({-1, height, 0}, {0.05, -0.05, 0}, 40);
      EXPECT_NEAR(midway.at.x, 1, kClose);
      EXPECT_NEAR(midway.ground_normal.x / midway.ground_normal.y, -Tangent(degrees), kClose);
      EXPECT_TRUE(IsAt(Move(midway.at, {0, -1, 0}), midway.at));
    }
  }
}

TEST_P(SlideTest, SteepSlopesAreSlidDownAndNeverClimbed) {
  settings_.step_height = 0.3F;
  for (const double degrees : {31.0, 47.0, 70.0}) {
    SCOPED_TRACE(degrees);
    settings_.max_slope_degrees = degrees < 45 ? 30 : 45;
    Build({{-9, 0, 0}, {0, 0, 0}, {4 / Tangent(degrees), 4, 0}}, 40);
    for (const double pace : {0.02, 0.2, 2.0}) {
      const End end = Repeat({-0.5, kSkin, -3}, {pace, 0, 0.1}, 60);
      EXPECT_NEAR(end.at.y, kSkin, kClose);
      EXPECT_NEAR(end.at.z, 3, 0.05);
    }
    const End slipping = Move({2 / Tangent(degrees), 3, 0}, {0, -1.2, 0});
    EXPECT_TRUE(slipping.blocked && !slipping.grounded);
    EXPECT_NEAR(Repeat(slipping.at, {0.01, -0.5, 0}, 40).at.y, kSkin, kClose);
  }
}

TEST_P(SlideTest, ALedgeIsClimbedUpToTheStepHeightAndNoHigher) {
  for (const double ledge : {0.03, 0.2, 0.5}) {
    for (const bool is_mesh : {true, false}) {
      Build(is_mesh ? StairPoints(1, ledge, 0) : std::vector<Vec3d>{{-4, 0, 0}, {4, 0, 0}});
      Put(2, Box(2, 1, 6).shape, {{2, is_mesh ? -9 : ledge - 1, 0}});
      for (const int moves : {1, 8, 200}) {
        SCOPED_TRACE(std::to_string(ledge) + (is_mesh ? " mesh " : " box ") +
                     std::to_string(moves));
        const Vec3d start{-1, kSkin, 0}, by{2.0 / moves, moves == 8 ? 0 : -0.05, 1.0 / moves};
        settings_.step_height = static_cast<float>(ledge);
        EXPECT_TRUE(
            IsAt(Repeat(start, by, moves), {1, ledge + kSkin, 1}, moves == 8 ? kSkin : kClose));
        settings_.step_height = static_cast<float>(ledge - 0.002);
        const End below = Repeat(start, by, moves);
        EXPECT_LT(below.at.x, 0);
        EXPECT_NEAR(below.at.y, kSkin, kClose);
        EXPECT_NEAR(below.at.z, 1, 1e-3);
      }
    }
  }
}

TEST_P(SlideTest, AMoveThatStartsInTheAirDoesNotStep) {
  Build(StairPoints(1, 0.45, 0));
  settings_.step_height = 0.5;
  EXPECT_TRUE(IsAt(Move({-1, 0.05, 0}, {2, 0, 0}), {-kHalfWidth - kSkin, 0.05, 0}));
}

TEST_P(SlideTest, StairsAreClimbedAtAnyPaceEvenAlongAWall) {
  MeshDefinition mesh = Profile(StairPoints(10, 0.2, 0.25), 6, 2);
  AddSheet(mesh, {-4, 0, 1}, {12, 0, 0}, {0, 6, 0}, 5);
  Put(1, MustCook(mesh));
  settings_.step_height = 0.25;
  const double side = 1 - kHalfWidth - kSkin;
  for (const int moves : {1, 10, 400}) {
    SCOPED_TRACE(moves);
    const End top = Repeat({-1, kSkin, 0}, {4.0 / moves, -0.05, 0}, moves);
    EXPECT_TRUE(IsAt(top, {3, 2 + kSkin, 0}));
    EXPECT_TRUE(IsAt(Repeat(top.at, {-4.0 / moves, -3, 0}, moves), {-1, kSkin, 0},
                     moves == 1 ? 1 : kClose));
    EXPECT_TRUE(IsAt(Repeat({-1, kSkin, side}, {4.0 / moves, -0.05, 2.0 / moves}, moves),
                     {3, 2 + kSkin, side}, 1e-3));
  }
}

TEST_P(SlideTest, ALowCeilingStopsAJumpAndAStep) {
  MeshDefinition mesh = Profile(StairPoints(1, 0.25, 0), 6);
  AddSheet(mesh, {-4, 2, -6}, {8, 0, 0}, {0, 0, 12}, 5);
  Put(1, MustCook(mesh));
  settings_.step_height = 0.6F;
  EXPECT_TRUE(IsAt(Move({-2, kSkin, 0}, {1, 3, 0}), {-1, 0.2 - kSkin, 0}));
  const End stopped = Repeat({-1, kSkin, 0}, {0.3, -0.1, 0.1}, 10);
  EXPECT_LT(stopped.at.x, 0);
  EXPECT_NEAR(stopped.at.z, 1, 1e-3);

  mesh = Profile(StairPoints(1, 0.15, 0), 6);
  AddSheet(mesh, {-4, 2, -6}, {8, 0, 0}, {0, 0, 12}, 5);
  Put(1, MustCook(mesh));
  EXPECT_TRUE(IsAt(Move({-1, kSkin, 0}, {2, -0.1, 0}), {1, 0.15 + kSkin, 0}));
}

TEST_P(SlideTest, ARampDoesNotThrowAMoveOverAWall) {
  Build({{-4, 0, 0}, {0, 0, 0}, {0.2, 0.18, 0}, {0.2, 0, 0}, {3, 0, 0}, {3, 1, 0}}, 1);
  settings_.step_height = 0.3F;
  EXPECT_TRUE(IsAt(Move({-1, kSkin, 0}, {8, 0, 0}), {3 - kHalfWidth - kSkin, kSkin, 0}));
}

TEST_P(SlideTest, WhatStartsInABodyMayLeaveButGoesNoDeeper) {
  const ShapePtr terrain = CompoundOf({{TerrainOf(LevelField(8, 1)), {{-4, 4, -4}}}}).shape;
  for (const ShapePtr& ground : {Box(4, 4, 4).shape, MustCook(BoxMesh({4, 4, 4}, 5)), terrain}) {
    Put(1, ground, {{0, -4, 0}});
    for (const double depth : {0.1, 1.0, 2.0}) {
      SCOPED_TRACE(std::to_string(static_cast<int>(ground->kind())) + " " + std::to_string(depth));
      EXPECT_TRUE(IsAt(Move({0.1, -depth, 0}, {0, -1, 0}), {0.1, -depth, 0}));
      const End out = Move({0.1, -depth, 0}, {0.5, 3, 0});
      EXPECT_TRUE(IsAt(out, {0.6, 3 - depth, 0}));
      EXPECT_FALSE(out.blocked);
    }
  }
}

TEST_P(SlideTest, NoRunOfSmallMovesCreepsIntoAWall) {
  Build({{2, -9, 0}, {2, 9, 0}}, 30);
  for (const double gap : {kSkin, 0.0}) {
    const Vec3d start{2 - kHalfWidth - gap, 0, -5};
    EXPECT_LT(Repeat(start, {kSkin / 600, 0, 0.01}, 1000).at.x, start.x + kSkin / 100);
  }
}

TEST_P(SlideTest, TheSideOfAHeightFieldIsAWall) {
  Put(1, MustCook(LevelField(8, 1)), {{0, 5, -4}});
  EXPECT_TRUE(IsAt(Move({-1, 0, 0}, {3, 0, 1}), {-kSkin, 0, 1}));
}

INSTANTIATE_TEST_SUITE_P(Walkers, SlideTest, ::testing::ValuesIn(Walkers()),
                         [](const auto& named) { return named.param.name; });

}  // namespace
}  // namespace hullwire::testing
