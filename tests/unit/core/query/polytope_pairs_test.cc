#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "hullwire/core/query/convex/separation.h"
#include "tests/unit/core/oracles/convex_judge.h"
#include "tests/unit/core/oracles/placements.h"

namespace hullwire::testing {
namespace {

// Every family against every family.
std::vector<PlacedPair> AllPairings(Random& random, const Placement& placement, size_t rounds) {
  std::vector<PlacedPair> pairs;
  for (size_t round = 0; round < rounds; ++round) {
    for (const SolidFamily& of_a : PolytopeFamilies()) {
      const Solid a = of_a.make(random);
      for (const SolidFamily& of_b : PolytopeFamilies()) {
        pairs.push_back(placement.place(random, a, of_b.make(random)));
      }
    }
  }
  return pairs;
}

class PolytopePairs : public ::testing::TestWithParam<Placement> {};

TEST_P(PolytopePairs, MatchTheBruteForceTest) {
  Random random(1);
  EXPECT_GT(JudgePairs(AllPairings(random, GetParam(), Cases(4))).size(), 100);
}

// The kernels leave them few pairs, so they are also tried alone on all.
TEST_P(PolytopePairs, MatchItThroughTheGeneralRoutinesAlone) {
  Random random(2);
  ConvexWorkspace workspace;
  size_t index = 0;
  for (const PlacedPair& pair : AllPairings(random, GetParam(), Cases(4))) {
    const Transform b_in_a = Relative(pair.pose_a, pair.pose_b);
    const ConvexPair shapes{pair.a.shape->convex(), pair.b.shape->convex(), b_in_a};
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
    const ExactConvex b = pair.b.exact.Moved(b_in_a);
    const double exact = Separate(pair.a.exact, b).distance;
    EXPECT_TRUE(IsExactContact(row, pair.a.exact, b, exact, pair.Bound(exact), INFINITY))
        << "pair " << index;
    EXPECT_EQ(AreWithin(shapes, 0, workspace), found.distance <= 0) << "pair " << index;
    ++index;
  }
}

INSTANTIATE_TEST_SUITE_P(Placed, PolytopePairs, ::testing::ValuesIn(AllPlacements()),
                         [](const auto& test) { return test.param.name; });

}  // namespace
}  // namespace hullwire::testing
