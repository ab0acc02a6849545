#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <numbers>
#include <string>

#include "tests/unit/core/oracles/allocation_count.h"
#include "tests/unit/core/query/sweep/sweep_judge.h"

namespace hullwire::testing {
namespace {

using std::numbers::pi;
constexpr float kInfinity = std::numeric_limits<float>::infinity();
constexpr float kHole = std::numeric_limits<float>::quiet_NaN();
constexpr Vec3d kX{1, 0, 0}, kY{0, 1, 0}, kZ{0, 0, 1};

HeightFieldDefinition LevelField(uint32_t cells) {
  return {cells + 1, cells + 1, std::vector<float>((cells + 1) * (cells + 1), 0), 1, 1};
}

std::vector<SweptShape> LevelGrounds() {
  std::vector<std::pair<SweptShape, Pose>> tiles;
  tiles.reserve(16);
  for (int i = 0; i < 16; ++i) {
    tiles.push_back({Box(1, 0.5, 1), {{1.0 + 2 * (i % 4), -0.5, 1 + 2 * std::floor(i / 4.0)}}});
  }
  return {SweptShape::Of(LevelGrid(8)), SweptShape::Of(LevelField(8)), SweptShape::Of(tiles)};
}

MeshDefinition Hills(Random& random, uint32_t cells) {
  MeshDefinition mesh = LevelGrid(cells);
  for (size_t i = 0; i < mesh.vertices.size(); i += 3) {
    mesh.vertices[i] -= cells / 2.0F;
    mesh.vertices[i + 1] = static_cast<float>(random.Uniform(-0.4, 0.4));
    mesh.vertices[i + 2] -= cells / 2.0F;
  }
  return mesh;
}

SweptShape Tetrahedron(float size, bool solid) {
  return SweptShape::Of(MeshDefinition{
      {0, 0, 0, size, 0, 0, 0, size, 0, 0, 0, size}, {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3}, solid});
}

TEST(PartSweep, ALandingOnSeamsMeetsNoGhostNormal) {
  Random random(1);
  const std::vector<SweptShape> bodies = {Box(0.5, 0.5, 0.5), Sphere(0.5), Cylinder(0.5, 0.5),
                                          Capsule(0.5, 0.5, Axis::kX), Point()};
  for (const SweptShape& ground : LevelGrounds()) {
    for (size_t i = 0; i < Cases(40); ++i) {
      SCOPED_TRACE("case " + std::to_string(i));
      const SweptShape& body = bodies[i % bodies.size()];
      const double height = body.shape->summary().bounds_max.y;
      const Vec3d landing{3 + 0.5 * random.Below(5), height, 3 + 0.5 * random.Below(5)};
      const Vec3d travel{random.Uniform(-2, 2), -random.Scale(1e-4, 2), random.Uniform(-2, 2)};
      const SweptPair pair{Standing(ground), Sliding(body, {landing - travel * 0.75}, travel)};
      for (const double up : {1, -1}) {
        const SweepAnswer answer = Sweep(up > 0 ? pair : pair.Swapped(), 0,
                                         i % 2 == 0 ? Detail::kDeepest : Detail::kManifold);
        ASSERT_NEAR(answer.fraction, 0.75, pair.Bound(0) / pair.Speed());
        for (const ContactRow& row : answer.rows) {
          ASSERT_NEAR(row.normal.y, up, 1e-6);
          ASSERT_NEAR(row.distance, 0, pair.Bound(0));
        }
      }
    }
  }
}

TEST(PartSweep, AGlideJustAboveSeamsIsAMiss) {
  for (const SweptShape& ground : LevelGrounds()) {
    for (const Solid& body : {Box(0.5, 0.5, 0.5), Sphere(0.5), Cylinder(0.5, 0.5)}) {
      for (const float margin : {0.0F, 0.25F}) {
        const Vec3d start{-1, 0.5 + margin + 1e-6, 2}, travel{10, 0, 3};
        EXPECT_FALSE(Sweep({Standing(ground), Sliding(body, {start}, travel)}, margin).hit);
        const SweptBody spinning{body,
                                 {{start + kY * 1e-5}, {start + kY * 1e-5 + travel, Turn(kY, 3)}}};
        EXPECT_FALSE(Sweep({Standing(ground), spinning}, margin).hit);
      }
    }
  }
}

TEST(PartSweep, ABulletFromFarAwayHitsTheSideThatItComesFrom) {
  const SweptBody sheet = Standing(SweptShape::Of(LevelGrid(8)), {{1e9, 0, 0}});
  for (const double side : {-1, 1}) {
    const SweepAnswer answer =
        Sweep({sheet, Sliding(Point(), {{1e9 + 2.25, side * 1e8, 3.5}}, kY * (side * -4e8))});
    EXPECT_NEAR(answer.fraction, 0.25, 2e-8);
    ASSERT_EQ(answer.rows.size(), 1);
    EXPECT_EQ(answer.rows[0].part_a, 2 * (3 * 8 + 2));
    EXPECT_NEAR(answer.rows[0].normal.y, side, 1e-6);
    EXPECT_NEAR(Length(answer.rows[0].points[0] - Vec3d{1e9 + 2.25, 0, 3.5}), 0, 1e-5);
  }
}

TEST(PartSweep, ABladeOfTrianglesHitsWhatNeitherEndPoseTouches) {
  const SweptShape blade =
      SweptShape::Of(MeshDefinition{{0, 0, -1, 3, 0, -1, 3, 0, 1, 0, 0, 1}, {0, 1, 2, 0, 2, 3}});
  const SweptPair pair{{blade, {{}, {{0, 0, 0}, {0, 0, 1, 1}}}},
                       Standing(Tetrahedron(0.01F, false), {{1, 1, 0}})};
  EXPECT_NEAR(JudgeFirstHit(pair).fraction, std::atan2(1, 1.01) / (pi / 2), 1e-6);
}

TEST(PartSweep, DeepTreesPruneNoHit) {
  Random random(2);
  const SweptShape hills = SweptShape::Of(Hills(random, 10));
  std::vector<SweptShape> bodies = {Capsule(0.2, 0.5), Box(3, 0.02, 0.1),
                                    Hull(RockPoints(random, 5)), SweptShape::Of(Hills(random, 2))};
  size_t hits = 0;
  for (size_t i = 0; (i < Cases(24) || (hits <= Cases(6) && i < Cases(48))) && !HasFailure(); ++i) {
    SCOPED_TRACE("case " + std::to_string(i));
    SweptPair pair{Standing(hills),
                   Sliding(bodies[i % 4], {random.InCube(2) + kY * 5, random.Rotation()},
                           random.InCube(3) - kY * 3)};
    if (i % 3 > 0) pair.b.change.end.rotation = random.Rotation();
    if (i % 3 > 1) pair.a.change.end.rotation = Turn(random.Direction(), random.Uniform(0, 1));
    if (random.Coin()) pair = pair.Swapped();
    hits += JudgeFirstHit(pair, random.Coin() ? 0 : 0.5F).fraction > 0 ? 1 : 0;
    JudgeClosestApproach(pair, kInfinity);
  }
  EXPECT_GT(hits, Cases(6));
}

TEST(PartSweep, TheUnitOfLengthDoesNotMatter) {
  Random random(6);
  for (size_t i = 0; i < Cases(20); ++i) {
    const Quat start = random.Rotation(), end = i % 2 == 0 ? start : random.Rotation();
    const Vec3d aside = random.InCube(1.5);
    const auto closest_in = [&](float unit) {
      const SweptShape shape = Tetrahedron(unit, false);
      const SweptBody passing{shape,
                              {{(aside + kX * 4) * unit, start}, {(aside - kX * 4) * unit, end}}};
      return Sweep({Standing(shape), passing}, kInfinity, Detail::kDeepest, true);
    };
    const SweepAnswer expected = closest_in(1);
    for (const float unit : {0x1p-36F, 0x1p36F}) {
      const SweepAnswer answer = closest_in(unit);
      EXPECT_NEAR(answer.rows.at(0).distance / unit, expected.rows.at(0).distance, 1e-5) << i;
      EXPECT_NEAR(answer.fraction, expected.fraction, 1e-3) << i;
    }
  }
}

TEST(PartSweep, APairThatHitsFromTheStartHasItsOrdinaryContacts) {
  const SweptShape hollow = Tetrahedron(9, false), solid = Tetrahedron(9, true);
  const std::vector<SweptPair> pairs = {
      {Standing(solid), Sliding(Sphere(0.5), {{1, 2, 2}}, kX * -9)},
      {Standing(SweptShape::Of({{solid, {}}})), Sliding(Sphere(0.5), {{1, 2, 2}}, kX * -9)},
      {Standing(hollow), Sliding(Box(1, 1, 1), {{0.9, 2, 2}}, kX)},
      {Standing(Box(20, 20, 20)), Sliding(hollow, {}, kX * 99)},
      {Standing(SweptShape::Of(LevelField(4))), Sliding(Sphere(0.5), {{1.2, -500, 2.5}}, kY)}};
  for (const SweptPair& pair : pairs) {
    for (const float margin : {0.0F, 3e38F, kInfinity}) {
      const SweepQuery both_ways({pair, pair.Swapped()});
      CollideQuery query = both_ways.Query(Detail::kManifold, margin);
      CollideResult swept = CollideEverywhere(query);
      for (const float fraction : swept.contacts.fractions) EXPECT_EQ(fraction, 0);
      EXPECT_GE(swept.contacts.fractions.size(), 2);
      swept.contacts.fractions.clear();
      query.end_poses.reset();
      EXPECT_TRUE(SameBits(swept, CollideEverywhere(query)));
    }
    const SweepAnswer closest = Sweep(pair, 1, Detail::kManifold, true);
    EXPECT_EQ(closest.fraction, 0);
    ASSERT_EQ(closest.rows.size(), 1);
    EXPECT_EQ(closest.rows[0].distance, Sweep(pair, 0, Detail::kDeepest).rows.at(0).distance);
  }
  const SweptPair within{Standing(hollow), Sliding(Sphere(0.5), {{1, 2, 2}}, kX * -2)};
  EXPECT_NEAR(JudgeFirstHit(within).fraction, 0.25, 1e-7);
}

TEST(PartSweep, ABodyThatPassesUnderTerrainHitsAsItGetsThere) {
  const SweptShape field = SweptShape::Of(LevelField(4));
  for (const SweptShape& terrain : {field, SweptShape::Of({{field, {}}})}) {
    for (const double depth : {2, 500}) {
      const SweptPair pair{Standing(terrain), Sliding(Sphere(0.5), {{-3, -depth, 2}}, kX * 10)};
      for (const SweptPair& either : {pair, pair.Swapped()}) {
        const SweepAnswer answer = Sweep(either);
        EXPECT_NEAR(answer.fraction, 0.3, 1e-7);
        EXPECT_NEAR(answer.rows.at(0).distance, -depth - 0.5, 1e-4);
        EXPECT_TRUE(Sweep(either, 0, Detail::kFlags).hit);
        EXPECT_EQ(Sweep(either, 1, Detail::kDeepest, true).fraction, answer.fraction);
      }
    }
  }
  EXPECT_FALSE(Sweep({Standing(field), Sliding(Sphere(0.5), {{-3, -2, -0.01}}, kX * 10)}).hit);
  EXPECT_FALSE(Sweep({Standing(field), Sliding(Sphere(0.5), {{-3, 0.51, 0}}, kX * 10)}).hit);

  const SweptBody swinging{SweptShape::Of({{Sphere(0.1), {{2, 0, 0}}}}),
                           {{{-1, -1, 2}, Turn(kY, -1.5)}, {{-1, -1, 2}, Turn(kY, 1.5)}}};
  EXPECT_NEAR(Sweep({Standing(field), swinging}).fraction, (1.5 - pi / 3) / 3, 1e-6);
}

TEST(PartSweep, ABodyFallsThroughAHoleButNotOnUnderItsEdge) {
  HeightFieldDefinition holed = LevelField(4);
  holed.heights[12] = kHole;
  const SweptBody terrain = Standing(SweptShape::Of(holed));
  EXPECT_FALSE(Sweep({terrain, Sliding(Sphere(0.2), {{2, 1, 2}}, kY * -9)}).hit);
  const SweptPair slanting{terrain, Sliding(Sphere(0.2), {{2, 1, 2.2}}, {2, -20, 0})};
  EXPECT_NEAR(Sweep(slanting).fraction, 0.5, 1e-7);
}

TEST(PartSweep, NoPassageUnderRoughTerrainIsMissed) {
  Random random(5);
  size_t passages = 0;
  for (size_t i = 0; i < Cases(150); ++i) {
    SCOPED_TRACE("case " + std::to_string(i));
    HeightFieldDefinition field = LevelField(6);
    for (float& height : field.heights) height = static_cast<float>(random.Uniform(0, 1));
    for (size_t holes = random.Below(8); holes > 0; --holes)
      field.heights[random.Below(49)] = kHole;
    const Vec3d arm = random.InCube(2), place = Vec3d{3, -3, 3} + random.InCube(5);
    SweptPair pair{Standing(SweptShape::Of(field)),
                   Sliding(SweptShape::Of({{Sphere(0.01), {arm}}}), {place, random.Rotation()},
                           Vec3d{3, -3, 3} + random.InCube(5) - place)};
    if (random.Coin()) pair.a.change.end.rotation = Turn(random.Direction(), random.Uniform(0, 1));
    if (random.Coin()) pair.b.change.end.rotation = random.Rotation();
    const auto is_covered = [&](double fraction) {
      return pair.a.shape.covers(
          Apply(Inverse(pair.a.At(fraction, place)) * pair.b.At(fraction, place), arm));
    };
    const SweepAnswer answer = Sweep(random.Coin() ? pair : pair.Swapped());
    const double end = answer.hit ? answer.fraction : 1;
    for (int step = 0; step < 200 && end > 0; ++step) ASSERT_FALSE(is_covered(end * step / 200));
    if (!answer.hit || ComesWithin(pair, 1e-4, end, end)) continue;
    ASSERT_TRUE(is_covered(end == 0 ? 0 : end + 1e-5));
    passages += end > 0 ? 1 : 0;
  }
  EXPECT_GT(passages, Cases(20));
}

TEST(PartSweep, TheClosestApproachOverLevelGroundIsWhereItBegins) {
  for (const SweptShape& ground : LevelGrounds()) {
    const SweptPair pair{Standing(ground), Sliding(Sphere(0.5), {{-4, 2, 3.3}}, kX * 16)};
    const SweepAnswer answer = JudgeClosestApproach(pair, kInfinity);
    EXPECT_NEAR(answer.fraction, 0.25, 1e-6);
    EXPECT_EQ(answer.rows.at(0).distance, 1.5);
  }
}

TEST(Sweeps, NoMotionGivesTheStaticFlags) {
  Random random(3);
  std::vector<SweptPair> pairs;
  for (const SweptKind& a : SweptKinds()) {
    for (const SweptKind& b : SweptKinds()) {
      for (size_t i = 0; i < Cases(4); ++i) {
        pairs.push_back({Standing(a.make(random), random.PoseWithin(0.5)),
                         Standing(b.make(random), random.PoseWithin(0.5))});
      }
    }
  }
  const SweepQuery batch(pairs);
  for (const bool closest_approach : {false, true}) {
    const CollideResult swept =
        CollideEverywhere(batch.Query(Detail::kDeepest, 0.1F, closest_approach));
    CollideQuery still = batch.Query(Detail::kDeepest, 0.1F);
    still.end_poses.reset();
    const CollideResult expected = CollideEverywhere(still);
    ASSERT_TRUE(swept.hits == expected.hits);
    ASSERT_EQ(swept.contacts.size(), expected.contacts.size());
    for (size_t i = 0; i < swept.contacts.size(); ++i) {
      EXPECT_EQ(swept.contacts.fractions[i], 0);
      EXPECT_NEAR(swept.contacts.distances[i], expected.contacts.distances[i], 1e-5) << i;
    }
  }
}

TEST(Sweeps, EachListedPairHasItsOwnMargin) {
  const SweepQuery batch(
      {{Standing(SweptShape::Of(LevelGrid(4))), Sliding(Box(1, 1, 1), {{2, 5, 2}}, kY * -8)}});
  const std::vector<uint32_t> pairs = {0, 1, 1, 0, 0, 1};
  const std::vector<float> margins = {0, 2, 1};
  CollideQuery query = batch.Query(Detail::kDeepest, 0);
  query.pairs = pairs;
  query.margins = margins;
  const CollideResult first = CollideEverywhere(query);
  ASSERT_EQ(first.contacts.size(), 3);
  for (size_t i = 0; i < 3; ++i) {
    EXPECT_NEAR(first.contacts.fractions[i], (4 - margins[i]) / 8, 1e-7);
    EXPECT_EQ(first.contacts.distances[i], margins[i]);
  }
  query.closest_approach = true;
  query.detail = Detail::kPolygon;
  const CollideResult closest = CollideEverywhere(query);
  ASSERT_EQ(Rows(closest.contacts).size(), 3);
  ASSERT_EQ(closest.contacts.pairs.size(), 3);
  for (uint32_t i = 0; i < 3; ++i) {
    EXPECT_EQ(closest.contacts.pairs[i], i);
    EXPECT_NEAR(closest.contacts.fractions[i], 0.5, 1e-7);
  }
}

TEST(Sweeps, AWarmColliderAllocatesNothing) {
  Random random(4);
  std::vector<SweptPair> pairs;
  for (const SweptKind& a : SweptKinds()) {
    for (const SweptKind& b : SweptKinds()) {
      pairs.push_back(
          {Sliding(a.make(random), {kX * 2, random.Rotation()}, random.InCube(1) - kX * 2),
           {b.make(random),
            {{}, {{0, 0, 0}, random.Coin() ? random.Rotation() : Quat{0, 0, 0, 1}}}}});
    }
  }
  const SweepQuery batch(pairs);
  for (const bool closest_approach : {false, true}) {
    Collider collider;
    CollideResult result;
    const CollideQuery query = batch.Query(Detail::kPolygon, 0.3F, closest_approach);
    const auto collide = [&] { ASSERT_TRUE(collider.Collide(query, result).ok()); };
    // Some scratch columns trade places, so both may have to grow.
    for (int round = 0; round < 2; ++round) collide();
    EXPECT_EQ(AllocationsDuring(collide), 0);
  }
}

TEST(Sweeps, TwoLargeMeshesThatGrazeAreRefusedAtTheLimitOfWork) {
  const SweptShape sheet = SweptShape::Of(LevelGrid(200));
  const SweepQuery batch(
      {{Standing(sheet), {sheet, {{kY * 1e-4}, {kY * 1e-4 + kZ, Turn(kY, 1)}}}}});
  for (const float margin : {0.0F, kInfinity}) {
    CollideResult result;
    const Status status = Collider({.limits = {.max_work = 5'000'000}})
                              .Collide(batch.Query(Detail::kManifold, margin, margin > 0), result);
    ASSERT_FALSE(status.ok());
    EXPECT_EQ(status.error().code, ErrorCode::kResourceExhausted);
  }
}

}  // namespace
}  // namespace hullwire::testing
