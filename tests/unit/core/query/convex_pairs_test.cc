// The convex cells of the table of shape pairs.
#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "hullwire/core/query/convex/separation.h"
#include "tests/unit/core/oracles/convex_judge.h"
#include "tests/unit/core/oracles/placements.h"

namespace hullwire::testing {
namespace {

using Families = std::vector<SolidFamily>;

std::vector<PlacedPair> Pairings(Random& random, const Placement& placement, const Families& firsts,
                                 const Families& seconds, size_t rounds) {
  std::vector<PlacedPair> pairs;
  for (size_t round = 0; round < rounds; ++round) {
    for (const SolidFamily& of_a : firsts) {
      const Solid a = of_a.make(random);
      for (const SolidFamily& of_b : seconds) {
        pairs.push_back(placement.place(random, a, of_b.make(random)));
      }
    }
  }
  return pairs;
}

std::vector<PlacedPair> PolytopePairings(Random& random, const Placement& placement) {
  return Pairings(random, placement, PolytopeFamilies(), PolytopeFamilies(), Cases(2));
}

// Without the kernels, and at every distance.
::testing::AssertionResult IsExactInDoubles(const ConvexPair& shapes, const ExactConvex& a,
                                            const ExactConvex& b, ConvexWorkspace& workspace) {
  const Separation found = *hullwire::Separate(shapes, INFINITY, workspace);
  ContactRow row{};
  row.distance = found.distance;
  row.normal = found.normal;
  for (const ContactPoint& point :
       workspace.area.Find(shapes, found, INFINITY, Detail::kPolygon, workspace.work)) {
    row.points.push_back(point.position);
    row.separations.push_back(point.separation);
    row.ids.push_back(static_cast<uint32_t>(point.tag));
  }
  if (AreWithin(shapes, 0, workspace) != hullwire::Separate(shapes, 0, workspace).has_value()) {
    return ::testing::AssertionFailure() << "the flag disagrees with the contact";
  }
  const ExactConvex b_in_a = b.Moved(shapes.b_in_a);
  const double exact = Separate(a, b_in_a).distance;
  const auto [smaller, larger] = std::minmax(shapes.a.reach, shapes.b.reach);
  const double bound = 4e-5 * smaller + 1e-6 * (2 * larger + std::abs(exact));
  return IsExactContact(row, a, b_in_a, exact, bound, INFINITY);
}

class ConvexPairs : public ::testing::TestWithParam<Placement> {};

TEST_P(ConvexPairs, PolytopesMatchTheBruteForceTest) {
  Random random(1);
  const std::vector<PlacedPair> pairs = PolytopePairings(random, GetParam());
  JudgePairs(pairs, 0);
  EXPECT_GT(JudgePairs(pairs, 0.25F).size(), 50);
}

TEST_P(ConvexPairs, PolytopesHaveExactDistances) {
  Random random(3);
  const std::vector<PlacedPair> pairs = PolytopePairings(random, GetParam());
  EXPECT_EQ(JudgePairs(pairs, INFINITY).size(), pairs.size());
}

// The kernels leave them few pairs, so they are also tried alone on all.
TEST_P(ConvexPairs, PolytopesMatchItThroughTheGeneralRoutinesAlone) {
  Random random(2);
  ConvexWorkspace workspace;
  size_t index = 0;
  for (const PlacedPair& pair : PolytopePairings(random, GetParam())) {
    const Transform b_in_a = Relative(pair.pose_a, pair.pose_b);
    EXPECT_TRUE(IsExactInDoubles({pair.a.shape->convex(), pair.b.shape->convex(), b_in_a},
                                 pair.a.exact, pair.b.exact, workspace))
        << "pair " << index;
    ++index;
  }
}

TEST_P(ConvexPairs, RoundShapesAreExactAgainstEachOther) {
  Random random(4);
  const auto pairs = Pairings(random, GetParam(), RoundFamilies(), RoundFamilies(), Cases(3));
  JudgePairs(pairs, 0);
  EXPECT_EQ(JudgePairs(pairs, INFINITY).size(), pairs.size());
}

TEST_P(ConvexPairs, RoundShapesAreExactAgainstPolytopesEitherWayRound) {
  Random random(5);
  auto pairs = Pairings(random, GetParam(), RoundFamilies(), PolytopeFamilies(), Cases(1));
  for (size_t i = 0, count = pairs.size(); i < count; ++i) pairs.push_back(pairs[i].Swapped());
  JudgePairs(pairs, 0);
  EXPECT_EQ(JudgePairs(pairs, INFINITY).size(), pairs.size());
}

// On a grid, so that some have no area or length, and many lie in a plane with the other shape.
TEST(Triangles, AreExactAgainstEveryConvexKindEitherWayRound) {
  Random random(6);
  ConvexWorkspace workspace;
  Families families = RoundFamilies();
  families.push_back(PolytopeFamilies()[0]);
  families.push_back(PolytopeFamilies()[2]);
  for (size_t i = 0; i < Cases(3000); ++i) {
    const bool on_grid = random.Coin();
    const auto corner = [&] {
      const Vec3d p = random.InCube(0.6);
      const auto snap = [](double x) { return std::round(x * 2) / 2; };
      return on_grid ? Vec3d{snap(p.x), snap(p.y), snap(p.z)} : p;
    };
    const Vec3d corners[] = {corner(), corner(), corner()};
    const Convex triangle = Convex::Triangle(corners[0], corners[1], corners[2]);
    const ExactConvex exact = ExactConvex::Triangle(corners[0], corners[1], corners[2]);
    // Cylinders are slow to judge.
    const Solid other = families[i % 8 == 0 ? random.Below(8) : random.Below(4)].make(random);
    const Transform placed =
        ToTransform({corner(), on_grid ? random.QuarterTurns() : random.Rotation()});
    EXPECT_TRUE(
        IsExactInDoubles({triangle, other.shape->convex(), placed}, exact, other.exact, workspace))
        << "case " << i;
    EXPECT_TRUE(IsExactInDoubles({other.shape->convex(), triangle, Inverse(placed)}, other.exact,
                                 exact, workspace))
        << "case " << i;
  }
}

INSTANTIATE_TEST_SUITE_P(Placed, ConvexPairs, ::testing::ValuesIn(AllPlacements()),
                         [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace hullwire::testing
