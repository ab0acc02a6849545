// Small hulls are first looked at in 16 bits. These pairs are the ones that could mislead that
// look.
#include <gtest/gtest.h>

#include <vector>

#include "tests/unit/core/oracles/convex_judge.h"

namespace hullwire::testing {
namespace {

// Many of its faces are as far from the centre as each other, to within about `jitter`.
std::vector<Vec3d> NearlyRegular(Random& random, double jitter) {
  std::vector<Vec3d> points = PrismPoints(3 + random.Below(6), 0.5, 0.6);
  for (Vec3d& point : points) point = point + random.InCube(jitter);
  return points;
}

Solid Moved(std::vector<Vec3d> points, double scale, const Vec3d& centre) {
  for (Vec3d& point : points) point = point * scale + centre;
  return Hull(points);
}

TEST(SmallHulls, TellApartAxesThatTieInSixteenBits) {
  Random random(1);
  std::vector<PlacedPair> pairs;
  for (size_t i = 0; i < Cases(300); ++i) {
    const double jitter = random.Scale(3e-5, 3e-3);
    const std::vector<Vec3d> points = NearlyRegular(random, jitter);
    const Solid other =
        random.Coin() ? Hull(points) : Moved(RockPoints(random, 8), jitter * 30, {});
    const Quat turn = Turn(random.Direction(), jitter);
    pairs.push_back({Hull(points), {}, other, {random.InCube(jitter), turn}});
  }
  // The margin keeps every corner. Twins' edges cross at almost no angle, so at no definite place,
  // and such a crossing must not be what is left of a polygon's end.
  EXPECT_EQ(JudgePairs(pairs, 2).size(), pairs.size());
}

// Each makes the 16-bit unit large beside the smaller hull. Past sixteen vertices it is not used.
TEST(SmallHulls, AreExactFarFromTheirOriginsAndAtUnlikeSizes) {
  Random random(2);
  std::vector<PlacedPair> pairs;
  for (size_t i = 0; i < Cases(300); ++i) {
    const Vec3d centre = random.Direction() * random.Scale(0.1, 100);
    const double scale = random.Scale(1, 300);
    PlacedPair pair{Moved(RockPoints(random, 4 + random.Below(15)), 1, centre),
                    {},
                    Moved(RockPoints(random, 4 + random.Below(15)), scale, {}),
                    {centre + random.InCube(0.1 * scale), random.Rotation()}};
    pair = AtDistance(pair, -random.Scale(1e-3, 0.3));
    pairs.push_back(random.Coin() ? pair : pair.Swapped());
  }
  EXPECT_GT(JudgePairs(pairs).size(), pairs.size() / 2);
}

}  // namespace
}  // namespace hullwire::testing
