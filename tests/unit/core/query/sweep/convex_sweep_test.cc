#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <optional>
#include <string>

#include "hullwire/core/query/sweep/convex_sweeper.h"
#include "tests/unit/core/query/sweep/sweep_judge.h"

namespace hullwire::testing {
namespace {

using std::numbers::pi;
constexpr float kInfinity = std::numeric_limits<float>::infinity();
constexpr Vec3d kX{1, 0, 0}, kY{0, 1, 0}, kZ{0, 0, 1};

SweptBody Spinning(const SweptShape& shape, const Vec3d& place, const Vec3d& axis, double angle,
                   const Vec3d& travel = {0, 0, 0}) {
  return {shape, {{place}, {place + travel, Turn(axis, angle)}}};
}

// The times at which two sliding polytopes overlap on every axis that could separate them.
Window ExactOverlap(const SweptPair& pair) {
  const Vec3d origin = pair.a.change.start.position;
  const ExactConvex a = pair.a.shape.pieces[0].exact.Moved(pair.a.At(0, origin));
  const ExactConvex b = pair.b.shape.pieces[0].exact.Moved(pair.b.At(0, origin));
  const Vec3d travel = pair.b.change.end.position - pair.b.change.start.position;
  std::vector<Vec3d> axes = a.face_normals;
  axes.insert(axes.end(), b.face_normals.begin(), b.face_normals.end());
  for (const auto& [p, q] : a.edges) {
    for (const auto& [r, s] : b.edges) {
      axes.push_back(Cross(a.vertices[q] - a.vertices[p], b.vertices[s] - b.vertices[r]));
    }
  }
  Window overlap{0, 1};
  for (const Vec3d& axis : axes) {
    if (LengthSquared(axis) == 0) continue;
    for (const Vec3d& normal : {Normalized(axis), -Normalized(axis)}) {
      const double gap = GapAlong(a, b, normal), closing = -Dot(normal, travel);
      if (closing > 0) overlap.start = std::max(overlap.start, gap / closing);
      if (closing < 0) overlap.end = std::min(overlap.end, gap / closing);
      if (closing == 0 && gap > 0) return {1, 0};
    }
  }
  return overlap;
}

bool IsClearedInOneStep(const SweptPair& pair) {
  const Shape &a = *pair.a.shape.shape, &b = *pair.b.shape.shape;
  const PairMotion motion(a, pair.a.change, b, pair.b.change);
  ConvexWorkspace workspace;
  return !ConvexSweeper(1).FirstImpact({MovingPart::Whole(a), MovingPart::Whole(b), motion}, 0,
                                       {0, 1}, workspace);
}

TEST(StraightSweep, PolytopesOfEveryFamilyHitAtTheExactTime) {
  Random random(1);
  size_t hits = 0;
  for (size_t i = 0; i < Cases(1500); ++i) {
    const Solid a = random.Pick(PolytopeFamilies()).make(random);
    const Solid b = random.Pick(PolytopeFamilies()).make(random);
    const bool aligned = random.Below(3) == 0;
    const Pose pose_a{random.InCube(random.Coin() ? 1 : 1e6),
                      aligned ? random.QuarterTurns() : random.Rotation()};
    const Quat rotation_b = aligned ? random.QuarterTurns() : random.Rotation();
    const double scale = a.shape->summary().reach + b.shape->summary().reach;
    const Vec3d travel = (aligned ? kX : random.Direction()) * (scale * random.Scale(2, 1e5));
    const Vec3d meeting = Apply(ToTransform(pose_a), a.shape->summary().centroid) -
                          Rotate(ToMatrix(Cast<double>(rotation_b)), b.shape->summary().centroid) +
                          random.InCube(0.3);
    const SweptPair pair{
        Standing(a, pose_a),
        Sliding(b, {meeting - travel * random.Uniform(0, 1.1), rotation_b}, travel)};
    SCOPED_TRACE("case " + std::to_string(i));
    const Window exact = ExactOverlap(pair);
    const SweepAnswer answer = Sweep(pair);
    // Cooking moves faces by a little, which the oracle's axes feel and the vertices do not.
    const double slack = pair.Bound(0) / pair.Speed();
    if (std::abs(exact.length()) <= slack) continue;
    ASSERT_EQ(answer.hit, exact.length() > 0);
    if (!answer.hit) continue;
    ++hits;
    ASSERT_LE(answer.fraction, exact.start + slack);
    ASSERT_GE(answer.fraction, exact.start - slack - 6e-8);
    if (i % 8 == 0 && pair.Speed() < 100 * scale) JudgeFirstHit(pair);
  }
  EXPECT_GT(hits, Cases(400));
}

TEST(StraightSweep, IsExactAtShallowAngles) {
  for (const double slope : {1e-1, 1e-3, 1e-5, 1e-7}) {
    for (const Solid& body : {Box(0.25, 0.5, 0.75), Sphere(0.5), Capsule(0.5, 1, Axis::kX),
                              Cylinder(0.5, 1, Axis::kZ), Cylinder(1, 0.5)}) {
      const SweptPair pair{Standing(Box(20, 1, 20), {{1e5, -1, 0}}),
                           Sliding(body, {{1e5 - 10, 0.5 + 7 * slope, 1}}, {20, -20 * slope, 3})};
      for (const SweptPair& either : {pair, pair.Swapped()}) {
        const SweepAnswer answer = Sweep(either);
        EXPECT_NEAR(answer.fraction, 0.35, pair.Bound(0) / 20) << slope;
        EXPECT_NEAR(std::abs(answer.rows.at(0).normal.y), 1, 1e-6);
      }
    }
  }
}

TEST(StraightSweep, AParallelPassJustOutsideTheMarginIsAMiss) {
  const std::vector<Solid> bodies = {Box(0.25, 0.5, 0.75), Sphere(0.5), Capsule(0.5, 1, Axis::kX),
                                     Cylinder(0.5, 1, Axis::kZ), Cylinder(1, 0.5)};
  for (const Solid& a : bodies) {
    for (const Solid& b : bodies) {
      for (const float margin : {0.0F, 0.25F}) {
        const auto pass = [&](double gap) {
          return Sweep({Standing(a), Sliding(b, {{-5, 1 + margin + gap, 0}}, {11, 0, 0})}, margin);
        };
        EXPECT_FALSE(pass(1e-7).hit);
        EXPECT_TRUE(pass(-1e-7).hit);
      }
    }
  }
}

TEST(StraightSweep, TheFractionIsRoundedDown) {
  Random random(2);
  for (size_t i = 0; i < Cases(200); ++i) {
    const double gap = random.Uniform(0.1, 9);
    const double fraction =
        Sweep({Standing(Box(1, 1, 1)), Sliding(Sphere(1), {{2 + gap, 0, 0}}, {-10, 0, 0})})
            .fraction;
    ASSERT_LE(fraction, gap / 10);
    ASSERT_GT(std::nextafter(static_cast<float>(fraction), 1.0F), gap / 10 - 1e-15);
  }
}

TEST(StraightSweep, TouchingAtTheVeryEndIsAHit) {
  const SweptPair pair{Standing(Box(1, 1, 1)), Sliding(Box(1, 1, 1), {{5, 0.5, 0}}, {-3, 0, 0})};
  const SweepAnswer answer = JudgeFirstHit(pair);
  EXPECT_NEAR(answer.fraction, 1, 1e-7);
  EXPECT_EQ(answer.rows.at(0).points.size(), 4);
}

TEST(StraightSweep, APointMeetsAPointHeadOn) {
  const SweptPair pair{Standing(Point()), Sliding(Point(), {{3, 0, 0}}, {-4, 0, 0})};
  const SweepAnswer answer = Sweep(pair);
  EXPECT_NEAR(answer.fraction, 0.75, 1e-7);
  EXPECT_NEAR(answer.rows.at(0).normal.x, 1, 1e-6);
}

TEST(StraightSweep, AFlatHullIsHitOnTheSideThatAPointComesFrom) {
  const Solid sheet = Hull({{-1, 0, -1}, {1, 0, -1}, {0, 0, 1}});
  for (const double side : {-1, 1}) {
    const SweptPair pair{Standing(sheet), Sliding(Point(), {{0, side, 0}}, {0.1, -2 * side, 0})};
    EXPECT_NEAR(JudgeFirstHit(pair).rows.at(0).normal.y, side, 1e-6);
  }
}

TEST(ReportedSweep, ASphereFallsOntoAHugeBox) {
  const SweptPair pair{Standing(Box(500, 0.5, 500), {{0, -0.5, 0}}),
                       Sliding(Sphere(0.5166), {{3.7, 2, -1.3}}, {0, -4, 0})};
  EXPECT_NEAR(JudgeFirstHit(pair).fraction, 0.37085, 1e-7);
}

TEST(ReportedSweep, APairThatOverlapsAndPartsHitsAtZero) {
  const SweepAnswer answer =
      JudgeFirstHit({Standing(Sphere(0.5)), Sliding(Sphere(0.5), {{0.9, 0, 0}}, kX)});
  EXPECT_EQ(answer.fraction, 0);
  EXPECT_NEAR(answer.rows.at(0).distance, -0.1, 1e-7);
}

TEST(ReportedSweep, ADenormalMotionEnds) {
  const Solid triangle = Hull({{0.5, -0.5, 0}, {-0.5, -0.5, 0}, {-0.5, 0.5, 0}});
  for (const double travel : {6.925e-42, 1e-160, 5e-324, 0.0}) {
    const SweptPair pair{Standing(triangle, {{11.5, 5.5, 0}}),
                         Sliding(Sphere(0.375), {}, {0, travel, 0})};
    EXPECT_FALSE(JudgeFirstHit(pair).hit);
    EXPECT_NEAR(Sweep(pair, kInfinity, Detail::kDeepest, true).rows.at(0).distance, 11.708046,
                1e-6);
  }
}

TEST(ConvexSweep, AnInfiniteOrHugeMarginHitsAtZero) {
  const SweptPair pair{Standing(Box(1, 1, 1)), Spinning(Box(1, 1, 1), {9, 0, 0}, kZ, 1, -kX)};
  for (const float margin : {kInfinity, 3e38F, 7.0F}) {
    const SweepAnswer answer = Sweep(pair, margin);
    EXPECT_EQ(answer.fraction, 0);
    EXPECT_EQ(answer.rows.at(0).distance, 7);
    EXPECT_EQ(answer.rows.at(0).points.size(), 4);
  }
}

TEST(TurningSweep, ABladeHitsWhatNeitherEndPoseTouches) {
  const SweptBody ball = Standing(Sphere(0.09), {{std::sqrt(2), std::sqrt(2), 0}});
  const double first = (pi / 4 - std::asin(0.1 / 2)) / (pi / 2);
  // A rotation has any length and either sign, and the turn goes the short way.
  for (const float length : {1.0F, -1.0F, 1e-30F, -1e30F}) {
    const SweptBody blade{Box(3, 0.01, 0.1),
                          {{{}, {0, 0, 0, 1e20F}}, {{}, {0, 0, length, length}}}};
    EXPECT_NEAR(JudgeFirstHit({blade, ball}).fraction, first, 2e-7);
    EXPECT_NEAR(JudgeFirstHit({ball, blade}).fraction, first, 2e-7);
  }
}

TEST(TurningSweep, PolytopesOfEveryFamilyNeverMiss) {
  Random random(3);
  size_t hits = 0;
  for (size_t i = 0; i < Cases(60) && !HasFailure(); ++i) {
    SCOPED_TRACE("case " + std::to_string(i));
    const auto tumbling = [&](const Vec3d& place) {
      const Solid solid = random.Pick(PolytopeFamilies()).make(random);
      return SweptBody{solid, {{place, random.Rotation()}, {-place, random.Rotation()}}};
    };
    const SweptBody a = tumbling(random.InCube(0.5));
    const double reach = a.shape.shape->summary().reach;
    hits += JudgeFirstHit({a, tumbling(random.Direction() * (reach + 1))}).fraction > 0 ? 1 : 0;
  }
  EXPECT_GT(hits, Cases(20));
}

TEST(TurningSweep, TurnsThatKeepTheGapTakeOneStep) {
  const SweptBody floor = Standing(Box(500, 1, 500), {{0, -1, 0}});
  const Vec3d above{0, 0.5 + 1e-3, 0}, along{3, 0, 0};
  const std::vector<SweptPair> pairs = {
      {floor, Spinning(Sphere(0.5), above, kZ, 3, along)},
      {floor, Spinning(Cylinder(0.5, 1, Axis::kZ), above, kZ, 3, along)},
      {floor, Spinning(Capsule(0.5, 1, Axis::kZ), above, kZ, 3, along)},
      {floor, Spinning(Box(1, 0.5, 1), above, kY, 3, along)},
      {Spinning(Box(1, 1, 1), {0, 0, 0}, kX, 3),
       Spinning(Hull({{0, 1.001, 0}, {1, 2, 0}, {0, 2, 1}, {0, 2, 0}}), {0, 0, 0}, kX, 3)}};
  for (const SweptPair& pair : pairs) {
    EXPECT_TRUE(IsClearedInOneStep(pair));
    EXPECT_TRUE(IsClearedInOneStep(pair.Swapped()));
  }
}

// A prism that is all but round, turning just above a floor, so every step is short.
SweptPair Grazing(double gap) {
  return {Standing(Box(2, 1, 2), {{0, -1 - gap, 0}}),
          {Hull(PrismPoints(2000, 1, 0.1)),
           {{kY, Turn(kX, pi / 2)}, Compose({kY, Turn(kZ, 3)}, {{0, 0, 0}, Turn(kX, pi / 2)})}}};
}

TEST(GrazingSweep, IsAMissWhileTheWorkSuffices) { EXPECT_FALSE(Sweep(Grazing(1e-5)).hit); }

TEST(GrazingSweep, AtTheBoundOnWorkItHitsWithTheGapThatRemains) {
  const SweptPair pair = Grazing(5e-7);
  const SweepAnswer answer = Sweep(pair);
  ASSERT_TRUE(answer.hit);
  EXPECT_GT(answer.fraction, 0.1);
  EXPECT_LT(answer.fraction, 1);
  EXPECT_GT(answer.rows.at(0).distance, 4e-7);
  EXPECT_LT(answer.rows.at(0).distance, 2e-6);
  EXPECT_NEAR(answer.rows.at(0).normal.y, 1, 1e-6);
  EXPECT_TRUE(Sweep(pair, 0, Detail::kFlags).hit);
  // A clearance check must not take that gap for the least.
  EXPECT_EQ(Sweep(pair, kInfinity, Detail::kDeepest, true).rows.at(0).distance, 0);
}

TEST(GrazingSweep, ASearchThatGivesUpStaysOnTheSafeSide) {
  Random random(4);
  size_t impacts = 0, approaches = 0;
  for (size_t i = 0; i < Cases(150); ++i) {
    const Solid a = Box(0.5, 0.1, 0.3), b = Hull(RockPoints(random, 6));
    const Vec3d aside = random.Direction() * random.Uniform(0.8, 1.3);
    const SweptPair pair{{a, {{}, {{0, 0, 0}, random.Rotation()}}},
                         {b, {{aside, random.Rotation()}, {aside, random.Rotation()}}}};
    const PairMotion motion(*a.shape, pair.a.change, *b.shape, pair.b.change);
    const MovingPair moving{MovingPart::Whole(*a.shape), MovingPart::Whole(*b.shape), motion};
    ConvexWorkspace workspace;
    ConvexSweeper hasty(2 + static_cast<int>(random.Below(6)));
    const std::optional<Impact> impact = hasty.FirstImpact(moving, 0, {0, 1}, workspace);
    if (impact && impact->distance > 0) {
      ++impacts;
      EXPECT_FALSE(ComesWithin(pair, 0, 0, impact->fraction));
      EXPECT_TRUE(ComesWithin(pair, impact->distance + 1e-6, impact->fraction, impact->fraction));
    }
    if (Sweep(pair).hit) continue;
    const std::optional<Approach> approach = hasty.Closest(moving, 10, {0, 1}, workspace);
    ASSERT_TRUE(approach);
    approaches += approach->assured ? 1 : 0;
    EXPECT_FALSE(ComesWithin(pair, approach->assured.value_or(approach->distance) - 1e-6, 0, 1));
  }
  EXPECT_GT(impacts, 10);
  EXPECT_GT(approaches, 10);
}

TEST(ClosestApproach, IsExactForStraightMotion) {
  const SweptPair pair{Standing(Sphere(0.5)), Sliding(Sphere(0.25), {{-3e3, 2, 0}}, {1e4, 0, 0})};
  const SweepAnswer answer = JudgeClosestApproach(pair, kInfinity);
  EXPECT_NEAR(answer.fraction, 0.3, 6e-8);
  EXPECT_EQ(answer.rows.at(0).distance, 1.25);
  EXPECT_TRUE(JudgeClosestApproach(pair, 1.2501F).hit);
  EXPECT_FALSE(JudgeClosestApproach(pair, 1.2499F).hit);
}

TEST(ClosestApproach, OfAParallelPassIsWhereItBegins) {
  const SweptPair pair{Standing(Box(2, 1, 2)), Sliding(Box(1, 1, 1), {{-5, 2.5, 0}}, {10, 0, 0})};
  const SweepAnswer answer = JudgeClosestApproach(pair, 1);
  EXPECT_NEAR(answer.fraction, 0.2, 1e-6);
  EXPECT_EQ(answer.rows.at(0).distance, 0.5);
}

TEST(ClosestApproach, FindsTheLeastOfSeveralMinima) {
  // Two corners swing past the floor while the box sinks, so the second comes closer.
  const SweptPair pair{Standing(Box(9, 1, 9), {{0, -1, 0}}),
                       Spinning(Box(1, 1, 1), {0, 2, 0}, kZ, 3, {0, -1e-3, 0})};
  const SweepAnswer answer = JudgeClosestApproach(pair, kInfinity);
  EXPECT_NEAR(answer.fraction, pi / 4, 1e-3);
  EXPECT_NEAR(answer.rows.at(0).distance, 2 - std::sqrt(2) - 1e-3 * pi / 4, 3e-6);
}

}  // namespace
}  // namespace hullwire::testing
