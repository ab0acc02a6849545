// The contact areas of shapes at rest on each other, and margins.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "tests/unit/core/oracles/convex_judge.h"
#include "tests/unit/core/oracles/placements.h"

namespace hullwire::testing {
namespace {

double Width(const ContactRow& row) {
  double width = 0;
  for (const Vec3d& one : row.points) {
    for (const Vec3d& other : row.points) width = std::max(width, Length(one - other));
  }
  return width;
}

// Each is `gap` above the table's top, turned about the vertical, with the whole scene turned too.
std::vector<ContactRow> OnTable(const Solid& solid, double height, double gap) {
  Random random(7);
  const Solid table = Box(3, 0.5, 3);
  std::vector<PlacedPair> pairs;
  for (size_t i = 0; i < Cases(40); ++i) {
    const Pose scene = i == 0 ? Pose{} : random.PoseWithin(10);
    const Pose on_top{{random.Uniform(-1, 1), 0.5 + height + gap, random.Uniform(-1, 1)},
                      Turn({0, 1, 0}, random.Uniform(0, 2 * std::numbers::pi))};
    const PlacedPair pair{table, scene, solid, Compose(scene, on_top)};
    pairs.insert(pairs.end(), {pair, pair.Swapped()});
  }
  const std::vector<ContactRow> rows = JudgePairs(pairs, 0.1F);
  EXPECT_EQ(rows.size(), pairs.size());
  return rows;
}

class Resting : public ::testing::TestWithParam<double> {};

TEST_P(Resting, ACapsuleOrCylinderOnItsSideTouchesAtBothEnds) {
  for (const Solid& solid : {Capsule(0.2, 0.5, Axis::kX), Cylinder(0.2, 0.5, Axis::kZ)}) {
    for (const ContactRow& row : OnTable(solid, 0.2, GetParam())) {
      EXPECT_EQ(row.points.size(), 2);
      EXPECT_NEAR(Width(row), 1, 1e-5);
    }
  }
}

TEST_P(Resting, AStandingCylinderGetsAPatchAsWideAsItself) {
  for (const ContactRow& row : OnTable(Cylinder(0.4, 0.3), 0.3, GetParam())) {
    EXPECT_EQ(row.points.size(), 4);
    EXPECT_NEAR(Width(row), 0.8, 1e-5);
  }
}

TEST_P(Resting, ABoxGetsItsFourCorners) {
  for (const ContactRow& row : OnTable(Box(0.3, 0.2, 0.4), 0.2, GetParam())) {
    EXPECT_EQ(row.points.size(), 4);
    EXPECT_NEAR(Width(row), 1, 1e-5);
  }
}

TEST_P(Resting, ParallelCapsulesTouchAlongTheirOverlap) {
  const Solid capsule = Capsule(0.25, 0.5);
  const auto rows = JudgePairs({{capsule, {}, capsule, {{0.5 + GetParam(), 0.25, 0}}}}, 0.1F);
  ASSERT_EQ(rows.size(), 1);
  EXPECT_EQ(rows[0].points.size(), 2);
  EXPECT_NEAR(Width(rows[0]), 0.75, 1e-6);
}

INSTANTIATE_TEST_SUITE_P(AtGap, Resting, ::testing::Values(-0.02, -1e-6, 0.0, 1e-6, 1e-4, 0.05));

TEST(Margins, TheAnswerIsContinuousAcrossZero) {
  Random random(8);
  for (size_t i = 0; i < Cases(100); ++i) {
    const PlacedPair pair =
        PlaceAnyhow(random, Hull(RockPoints(random, 12)), Hull(RockPoints(random, 12)));
    const PlacedPair deep = AtDistance(pair, -0.01);
    const auto rows = JudgePairs({AtDistance(deep, -1e-5), AtDistance(deep, 1e-5)}, 1);
    ASSERT_EQ(rows.size(), 2);
    EXPECT_NEAR(rows[1].distance - rows[0].distance, 2e-5, 2e-6);
    EXPECT_LT(Length(rows[1].normal - rows[0].normal), 1e-4);
    EXPECT_LT(Length(rows[1].points[0] - rows[0].points[0]), 1e-4);
    EXPECT_EQ(rows[1].ids[0], rows[0].ids[0]);
  }
}

TEST(Margins, EachPairMayHaveItsOwn) {
  const std::vector<float> margins = {0, 0.49F, 0.51F, INFINITY};
  for (const Solid& solid : {Box(1, 1, 1), Hull(PrismPoints(5, 1, 1)), Cylinder(1, 1), Sphere(1)}) {
    const PairBatch batch = BatchOf(std::vector<PlacedPair>(4, {solid, {}, solid, {{0, 2.5, 0}}}));
    for (const Detail detail : {Detail::kFlags, Detail::kDeepest, Detail::kManifold}) {
      CollideQuery query = batch.Query(detail);
      query.margins = margins;
      EXPECT_THAT(CollideEverywhere(query).hits, ::testing::ElementsAre(0, 0, 1, 1));
    }
  }
}

// Flags are first tried in floats alone, which a quaternion's length can overflow.
TEST(Margins, AFlagIsRightJustBeyondTheBoundWhateverTheQuaternionsLength) {
  Random random(10);
  std::vector<PlacedPair> pairs;
  for (size_t i = 0; i < Cases(800); ++i) {
    const auto family = [&] {
      return PolytopeFamilies()[i % 2 == 0 ? 0 : random.Below(PolytopeFamilies().size())];
    };
    const Solid a = family().make(random), b = family().make(random);
    PlacedPair pair = random.Pick(AllPlacements()).place(random, a, b);
    pair = AtDistance(pair, pair.Bound(0) * random.Scale(0.1, 100) * (random.Coin() ? 1 : -1));
    for (Quat* q : {&pair.pose_a.rotation, &pair.pose_b.rotation}) {
      const float length =
          random.Pick<float>({1, 1, 1, 0x1p-9F, 0x1p9F, 0x1p-40F, 0x1p40F, 0x1p-70F, 0x1p70F});
      *q = {q->x * length, q->y * length, q->z * length, q->w * length};
    }
    pairs.push_back(pair);
  }
  const size_t hits = JudgePairs(pairs, 0).size();
  EXPECT_GT(hits, pairs.size() / 4);
  EXPECT_LT(hits, pairs.size() * 3 / 4);
}

TEST(Margins, TheFlagAtTheMarginItselfIsTheSameAtEveryDetail) {
  Random random(9);
  std::vector<PlacedPair> pairs;
  for (size_t i = 0; i < Cases(500); ++i) {
    const Solid a = random.Pick(PolytopeFamilies()).make(random);
    const Solid b = random.Pick(PolytopeFamilies()).make(random);
    const PlacedPair pair = PlaceAnyhow(random, a, b);
    pairs.push_back(AtDistance(pair, 0.25 + pair.Bound(0) * random.Uniform(-0.1, 0.1)));
  }
  const size_t hits = JudgePairs(pairs, 0.25F).size();
  EXPECT_GT(hits, 0);
  EXPECT_LT(hits, pairs.size());
}

}  // namespace
}  // namespace hullwire::testing
