#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "tests/unit/core/oracles/assemblies.h"
#include "tests/unit/core/query/sweep/sweep_judge.h"

namespace hullwire::testing {
namespace {

constexpr SweepFilter kApproaching = SweepFilter::kApproaching, kNewParts = SweepFilter::kNewParts;
constexpr Vec3d kUp{0, 1, 0};
constexpr double kWallX = 2;

// At every detail, which must agree.
SweepAnswer Filtered(const SweptPair& pair, SweepFilter filter, float margin = 0) {
  const SweepQuery sweep({pair});
  std::vector<SweepAnswer> answers;
  for (const Detail detail : {Detail::kFlags, Detail::kDeepest, Detail::kManifold}) {
    CollideQuery query = sweep.Query(detail, margin);
    query.sweep_filter = filter;
    CollideResult result;
    EXPECT_TRUE(Collider().Collide(query, result).ok());
    const Column<float>& fractions = result.contacts.fractions;
    answers.push_back(
        {result.hits[0] != 0, fractions.empty() ? -1 : fractions[0], Rows(result.contacts)});
    EXPECT_EQ(answers.back().hit, answers[0].hit);
    EXPECT_EQ(fractions.size(), detail != Detail::kFlags && answers[0].hit ? 1 : 0);
  }
  EXPECT_EQ(answers[1].fraction, answers[2].fraction);
  return answers.back();
}

double DistanceAt(const SweptPair& pair, double fraction) {
  const Vec3d origin = pair.a.change.start.position;
  const Transform b_in_a = Inverse(pair.a.At(fraction, origin)) * pair.b.At(fraction, origin);
  double least = INFINITY;
  for (const SweptShape::Piece& b : pair.b.shape.pieces) {
    const ExactConvex moved = b.exact.Moved(b_in_a);
    for (const SweptShape::Piece& a : pair.a.shape.pieces) {
      least = std::min(least, Separate(a.exact, moved).distance);
    }
  }
  return least;
}

double Extent(const SweptShape& shape, const Transform& place, const Vec3d& direction) {
  double extent = -INFINITY;
  for (const auto& piece : shape.pieces) {
    extent = std::max(extent, piece.exact.Moved(place).Extent(direction));
  }
  return extent;
}

MeshDefinition Carried(MeshDefinition mesh, const Pose& pose) {
  for (size_t i = 0; i < mesh.vertices.size(); i += 3) {
    float* const xyz = &mesh.vertices[i];
    const Vec3d moved = Apply(ToTransform(pose), {xyz[0], xyz[1], xyz[2]});
    for (int axis = 0; axis < 3; ++axis) xyz[axis] = static_cast<float>(moved[axis]);
  }
  return mesh;
}

// A floor at y = 0 and a wall at kWallX, each of many parts, as `frame` places them in the shape.
struct Room {
  std::string name;
  SweptShape shape;
  Pose frame = {};
};

std::vector<Room> Rooms(Random& random) {
  const MeshDefinition wall =
      Carried(GridMesh(16, 0.5), {{kWallX, 0.2, 0}, Turn({0, 0, 1}, std::acos(0.0))});
  MeshDefinition mesh = GridMesh(20, 0.5);
  AppendMesh(mesh, wall);
  const Pose tilt = random.PoseWithin(3);
  std::vector<std::pair<SweptShape, Pose>> tiles{{Box(0.005, 4, 4), {{kWallX + 0.005, 0, 0}}}};
  for (int x = -5; x <= 5; ++x) {
    for (int z = -5; z <= 5; ++z)
      tiles.push_back({Box(0.5, 0.25, 0.5), {{1.0 * x, -0.25, 1.0 * z}}});
  }
  const auto with_wall = [&](const SweptShape& floor, const Vec3d& position) {
    return SweptShape::Of({{floor, {position}}, {SweptShape::Of(wall), {}}});
  };
  return {{"mesh", SweptShape::Of(mesh)},
          {"rounded mesh", SweptShape::Of(Carried(mesh, tilt)), tilt},
          {"tiles", SweptShape::Of(tiles)},
          {"terrain", with_wall(SweptShape::Of(LevelField(20, 0.5)), {-5, 0, -5})},
          {"solid", with_wall(SweptShape::Of(BoxMesh({5, 1, 5}, 12)), {0, -1, 0})}};
}

// A body over a room's floor. Its motions and answers are in the room's terms.
struct Visitor {
  SweepAnswer Go(const Vec3d& travel, SweepFilter filter) const {
    const Pose place = Compose(world, room.frame);
    const SweptPair pair{
        Standing(room.shape, world),
        Sliding(shape, Compose(place, start), Rotate(ToTransform(place).rotation, travel))};
    SweepAnswer answer = Filtered(is_a ? pair.Swapped() : pair, filter, margin);
    for (ContactRow& row : answer.rows) {
      row.normal = RotateBack(ToTransform(place).rotation, row.normal) * (is_a ? -1 : 1);
    }
    return answer;
  }

  const Room& room;
  SweptShape shape;
  Pose start;
  Pose world;
  float margin;
  bool is_a;
};

template <class Check>
void ForEachVisitor(Check check) {
  Random random(9100);
  std::vector<SweptKind> kinds = SweptKinds();
  std::erase_if(kinds, [](const SweptKind& kind) { return kind.name == "heightField"; });
  kinds.push_back({"crate", [](Random&) { return SweptShape::Of(BoxMesh({0.3, 0.4, 0.5}, 2)); }});
  for (const Room& room : Rooms(random)) {
    for (const SweptKind& kind : kinds) {
      for (size_t i = 0; i < Cases(4) && !::testing::Test::HasFailure(); ++i) {
        const float margin = i % 2 == 0 && kind.name != "point" ? 0 : 0.25F;
        const double gap = kind.name == "point" ? 0.1 : i % 4 < 2 ? 0 : -0.01;
        SCOPED_TRACE(kind.name + " on " + room.name + ", case " + std::to_string(i));
        Visitor visitor{room,
                        kind.make(random),
                        {{}, random.Coin() ? random.Rotation() : random.QuarterTurns()},
                        {random.InCube(1e6), random.Rotation()},
                        margin,
                        random.Coin()};
        const double below = Extent(visitor.shape, ToTransform(visitor.start), -kUp);
        visitor.start.position = {random.Uniform(-1, 0), below + gap, random.Uniform(-1, 0)};
        check(visitor, gap, random);
      }
    }
  }
}

void ExpectHitsWall(const Visitor& visitor, const Vec3d& travel, SweepFilter filter) {
  const SweepAnswer answer = visitor.Go(travel, filter);
  ASSERT_TRUE(answer.hit);
  const double front = Extent(visitor.shape, ToTransform(visitor.start), {1, 0, 0});
  EXPECT_NEAR(answer.fraction, (kWallX - visitor.margin - front) / travel.x, 1e-5);
  EXPECT_NEAR(answer.rows[0].distance, visitor.margin, 1e-5);
  EXPECT_LT(answer.rows[0].normal.x, -0.999);
}

TEST(FilteredSweepTest, AFloorThatIsSlidAlongOrLeftIsPassedOver) {
  ForEachVisitor([](const Visitor& visitor, double /*gap*/, Random& random) {
    for (const SweepFilter filter : {kApproaching, kNewParts}) {
      EXPECT_FALSE(visitor.Go({0, 0, 0}, filter).hit);
      EXPECT_FALSE(visitor.Go({-2, 0, random.Uniform(-2, 2)}, filter).hit);
      EXPECT_FALSE(visitor.Go({-2, random.Scale(1e-4, 1), 1}, filter).hit);
    }
  });
}

TEST(FilteredSweepTest, AFloorDoesNotHideAThinWall) {
  ForEachVisitor([](const Visitor& visitor, double /*gap*/, Random& random) {
    ExpectHitsWall(visitor, {5, 0, random.Uniform(-2, 2)}, kApproaching);
    ExpectHitsWall(visitor, {5, 0, random.Uniform(-2, 2)}, kNewParts);
    ExpectHitsWall(visitor, {5, -0.002, random.Uniform(-2, 2)}, kNewParts);
  });
}

TEST(FilteredSweepTest, AFloorThatIsMovedIntoIsHitAtOnce) {
  ForEachVisitor([](const Visitor& visitor, double gap, Random& random) {
    const SweepAnswer answer = visitor.Go({random.Uniform(-1, 1), -0.5, 0.3}, kApproaching);
    ASSERT_TRUE(answer.hit);
    EXPECT_NEAR(answer.fraction, 0, 1e-4);
    EXPECT_NEAR(answer.rows[0].distance, gap, 1e-4);
    EXPECT_GT(answer.rows[0].normal.y, 0.999);
  });
}

TEST(FilteredSweepTest, ATurnThatDrivesABodyIntoTheFloorLaterIsHitThen) {
  Random random(9101);
  for (const Room& room : Rooms(random)) {
    for (const double gap : {0.0, -0.01}) {
      SCOPED_TRACE(room.name + " " + std::to_string(gap));
      // A plank tilts back through level and on, so its ends first rise and then come down.
      const SweptShape plank = Box(0.8, 0.05, 0.2);
      const auto pose = [&](double angle, const Vec3d& at) {
        return Compose(room.frame, {at, Turn({0, 0, 1}, angle)});
      };
      const double height = 0.8 * std::sin(0.3) + 0.05 * std::cos(0.3) + gap;
      const SweptBody body{plank, {pose(0.3, {-3, height, 0}), pose(-0.9, {0, height, 1})}};
      const SweepAnswer answer = Filtered({Standing(room.shape), body}, kApproaching);
      ASSERT_TRUE(answer.hit);
      // It leaves the floor in between, so it counts as soon as it touches again.
      const double lands = std::asin(height / std::hypot(0.8, 0.05)) - std::atan2(0.05, 0.8);
      EXPECT_NEAR(answer.fraction, (0.3 + lands) / 1.2, 1e-4);
      EXPECT_GT(Dot(answer.rows[0].normal, ToTransform(room.frame).rotation.y), 0.999);

      const auto spun = [&](double angle, double x) {
        return Compose(room.frame, {{x, 0.05 + gap, 0}, Turn(kUp, angle)});
      };
      const SweptBody spinning{plank, {spun(0, -3), spun(2.5, 0)}};
      EXPECT_FALSE(Filtered({Standing(room.shape), spinning}, kApproaching).hit);
      EXPECT_FALSE(Filtered({Standing(room.shape), spinning}, kNewParts).hit);
    }
  }
}

TEST(FilteredSweepTest, ABulletAlongAFloorSeesARampAndWhatItDivesThrough) {
  MeshDefinition mesh = GridMesh(20, 0.5);
  AppendMesh(mesh, Carried(GridMesh(4, 1), {{2, 0, 0}, Turn({0, 0, 1}, 0.3)}));
  AppendMesh(mesh, Carried(GridMesh(4, 1), {{4.5, 0, 0}, Turn({0, 0, 1}, 1.5)}));
  const SweptBody level = Standing(SweptShape::Of(mesh));
  for (const double radius : {0.0, 0.01}) {
    const SweptShape bullet = radius > 0 ? Sphere(radius) : Point();
    for (const SweepFilter filter : {kApproaching, kNewParts}) {
      const Pose start{{-3.9, radius / 2, 0.1}};
      const SweepAnswer ramp = Filtered({level, Sliding(bullet, start, {10, 0, 0})}, filter);
      ASSERT_TRUE(ramp.hit);
      EXPECT_NEAR(ramp.fraction, 0.59, 0.002);
      EXPECT_NEAR(ramp.rows[0].normal.x, -std::sin(0.3), 1e-4);
    }
  }
  const SweptBody diving = Sliding(Sphere(0.1), {{-3.9, 0.099, 0.1}}, {4, -0.2, 0});
  const SweepAnswer floor = Filtered({level, diving}, kNewParts);
  ASSERT_TRUE(floor.hit);
  EXPECT_LE(floor.fraction, 0.5);
}

TEST(FilteredSweepTest, ALowerFloorIsNoSeamOfTheOneThatWasLeft) {
  MeshDefinition mesh = GridMesh(2, 0.5);
  AppendMesh(mesh, Carried(GridMesh(20, 0.5), {{0, -1, 0}}));
  const SweptBody leaving = Sliding(Sphere(0.2), {{0.6, 0.3, 0}}, {4, -0.9, 0});
  for (const SweepFilter filter : {kApproaching, kNewParts}) {
    const SweepAnswer answer = Filtered({Standing(SweptShape::Of(mesh)), leaving}, filter, 0.5);
    EXPECT_NEAR(answer.fraction, 0.6 / 0.9, 1e-6);
  }
}

TEST(FilteredSweepTest, WhatIsBuriedMayLeaveButNotSink) {
  const SweptShape terrain = SweptShape::Of({{SweptShape::Of(LevelField(8, 1)), {{-4, 0, -4}}}});
  for (const SweptShape& ground : {terrain, SweptShape::Of(BoxMesh({4, 4, 4}, 4, {0, -4, 0}))}) {
    for (const SweptShape& shape : {SweptShape(Sphere(0.3)), SweptShape(Box(0.3, 0.3, 0.3))}) {
      for (const double height : {-1.0, -0.1}) {
        const auto go = [&](const Vec3d& travel) {
          const SweptPair pair{Standing(ground), Sliding(shape, {{0.2, height, 0.4}}, travel)};
          EXPECT_EQ(Filtered(pair.Swapped(), kApproaching).hit, Filtered(pair, kApproaching).hit);
          return Filtered(pair, kApproaching);
        };
        EXPECT_FALSE(go({1, 3, 0}).hit);
        EXPECT_FALSE(go({2, 0, 1}).hit);
        EXPECT_EQ(go({1, -0.1, 0}).fraction, 0);
      }
    }
  }
  const SweptPair under_rim{Standing(terrain), Sliding(Sphere(0.3), {{-6, -1, 0}}, {4, 0, 0})};
  EXPECT_NEAR(Filtered(under_rim, kApproaching).fraction, 0.5, 1e-6);
  EXPECT_NEAR(Filtered(under_rim, kNewParts).fraction, 0.5, 1e-6);
}

// The distance of two convex shapes on straight paths is convex, so its first change decides.
TEST(FilteredSweepTest, AConvexPairThatHitsAtTheStartCountsIfItGetsCloser) {
  Random random(9102);
  const std::vector<SweptKind> kinds = SweptKinds();
  size_t counts[2] = {};
  for (size_t i = 0; i < Cases(720) && !HasFailure(); ++i) {
    SCOPED_TRACE(i);
    const SweptPair pair{
        Standing(kinds[i % 6].make(random), random.PoseWithin(0.3)),
        Sliding(kinds[i / 6 % 6].make(random), random.PoseWithin(0.3), random.Direction())};
    const float margin = i % 5 == 0 ? INFINITY : i % 5 == 1 ? 0.5 : 0;
    const double start = DistanceAt(pair, 0);
    if (start > margin) continue;
    const double soon = DistanceAt(pair, 1e-4) - start, earlier = DistanceAt(pair, -1e-4) - start;
    if (std::abs(soon) < 1e-5 || std::abs(soon + earlier) > 1e-6) continue;
    ++counts[soon < 0 ? 1 : 0];
    EXPECT_EQ(Filtered(pair, kApproaching, margin).fraction, soon < 0 ? 0 : -1);
    EXPECT_FALSE(Filtered(pair, kNewParts, margin).hit);
  }
  EXPECT_GT(std::min(counts[0], counts[1]), Cases(100));
}

TEST(FilteredSweepTest, NoPairGetsCloserThanItsStartAndItsMarginUnseen) {
  Random random(9103);
  const std::vector<SweptKind> kinds = SweptKinds();
  size_t apart = 0, passed_over = 0;
  for (size_t i = 0; i < Cases(972) && !HasFailure(); ++i) {
    SCOPED_TRACE(kinds[i % 9].name + " and " + kinds[i / 9 % 9].name + " " + std::to_string(i));
    const auto body = [&](const SweptKind& kind) {
      const Pose start = random.PoseWithin(0.6);
      const Quat turned = random.Below(3) == 0 ? random.Rotation() : start.rotation;
      return SweptBody{kind.make(random), {start, {random.InCube(0.8), turned}}};
    };
    const SweptPair pair{body(kinds[i % 9]), body(kinds[i / 9 % 9])};
    const float margin = random.Coin() ? 0 : 0.3F;
    const SweepAnswer plain = Sweep(pair, margin), answer = Filtered(pair, kApproaching, margin);
    if (plain.fraction != 0) {
      ++apart;
      EXPECT_NEAR(answer.fraction, plain.fraction, 1e-5);
      EXPECT_NEAR(Filtered(pair, kNewParts, margin).fraction, plain.fraction, 1e-5);
      continue;
    }
    // Nothing but a triangle's sign says how deep a body is below a height field.
    if (answer.fraction == 0 || pair.a.shape.covers || pair.b.shape.covers) continue;
    ++passed_over;
    // Along a face, a contact may be deeper than any two parts are in each other.
    double start = DistanceAt(pair, 0);
    for (const ContactRow& row : plain.rows) start = std::min(start, row.distance);
    EXPECT_FALSE(ComesWithin(pair, start - pair.Bound(start), 0, answer.hit ? answer.fraction : 1));
    if (answer.hit) {
      EXPECT_LE(DistanceAt(pair, answer.fraction), margin + pair.Bound(margin));
    }
  }
  EXPECT_GT(apart, Cases(50));
  EXPECT_GT(passed_over, Cases(20));
}

}  // namespace
}  // namespace hullwire::testing
