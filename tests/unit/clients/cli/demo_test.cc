#include <gtest/gtest.h>

#include <cmath>
#include <random>
#include <set>

#include "clients/cli/demo/near_pairs.h"
#include "clients/cli/demo/swarm.h"
#include "clients/cli/demo/tally.h"

namespace hullwire::cli {
namespace {

using Pairs = std::multiset<std::pair<uint32_t, uint32_t>>;

// Returns how many pairs there are.
size_t ExpectSameAsEveryPair(const std::vector<double>& centres, const std::vector<double>& radii) {
  Pairs expected;
  for (uint32_t a = 0; a < radii.size(); ++a) {
    for (uint32_t b = a + 1; b < radii.size(); ++b) {
      double squared = 0;
      for (int i = 0; i < 3; ++i) squared += std::pow(centres[3 * a + i] - centres[3 * b + i], 2);
      if (std::sqrt(squared) <= radii[a] + radii[b]) expected.emplace(a, b);
    }
  }
  Pairs found;
  const std::vector<uint32_t> listed = NearPairs(centres, radii);
  for (size_t i = 0; i < listed.size(); i += 2) found.emplace(listed[i], listed[i + 1]);
  EXPECT_EQ(found, expected);
  return expected.size();
}

TEST(NearPairs, MatchesTryingEveryPair) {
  std::mt19937 random(1);
  size_t pairs = 0;
  for (const double spread : {0.1, 3.0, 8.0, 30.0, 1e6}) {
    std::vector<double> centres(3 * 500);
    std::vector<double> radii(500);
    for (double& value : centres) value = std::uniform_real_distribution(-spread, spread)(random);
    for (double& radius : radii) radius = std::uniform_real_distribution(0.0, 1.0)(random);
    pairs += ExpectSameAsEveryPair(centres, radii);
  }
  EXPECT_GT(pairs, 100'000U);
}

TEST(NearPairs, HandlesNoneCoincidentAndJustTouching) {
  EXPECT_EQ(ExpectSameAsEveryPair({}, {}), 0U);
  EXPECT_EQ(ExpectSameAsEveryPair(std::vector<double>(9, 5), {0, 0, 0}), 3U);
  std::vector<double> lattice;
  for (int i = 0; i < 64; ++i) {
    for (const int coordinate : {i % 4, i / 4 % 4, i / 16}) lattice.push_back(coordinate);
  }
  EXPECT_EQ(ExpectSameAsEveryPair(lattice, std::vector<double>(64, 0.5)), 3U * 3 * 16);
}

TEST(Swarm, ARockIsTheSameInEverySwarmAndItsRadiusHoldsIt) {
  const Swarm swarm(200);
  EXPECT_EQ(swarm.rocks()[9].points, Swarm(10).rocks()[9].points);
  for (const Rock& rock : swarm.rocks()) {
    ASSERT_GE(rock.points.size(), 3U * 8);
    ASSERT_LE(rock.points.size(), 3U * 16);
    double farthest = 0;
    for (size_t i = 0; i < rock.points.size(); i += 3) {
      const double x = rock.points[i];
      farthest = std::max(farthest, std::hypot(x, rock.points[i + 1], rock.points[i + 2]));
    }
    EXPECT_NEAR(rock.radius, farthest, 1e-12);
  }
}

TEST(Swarm, RocksMoveSmoothlyInsideTheCube) {
  const Swarm swarm(100);
  std::vector<double> before = swarm.PosesAt(0).positions;
  for (int frame = 1; frame < 600; ++frame) {
    const std::vector<double> now = swarm.PosesAt(frame / 60.0).positions;
    ASSERT_NE(now, before);
    for (size_t i = 0; i < now.size(); ++i) {
      ASSERT_GE(now[i], 0);
      ASSERT_LE(now[i], std::cbrt(120));
      ASSERT_LE(std::abs(now[i] - before[i]), 2.0 / 60);
    }
    before = now;
  }
}

TEST(Tally, PercentilesAreNearestRanks) {
  Tally tally;
  for (int i = 200; i >= 1; --i) tally.round_trips.push_back(i);
  EXPECT_EQ(tally.Percentile(50), 100);
  EXPECT_EQ(tally.Percentile(99), 198);
  EXPECT_EQ(tally.Percentile(100), 200);
  EXPECT_EQ(Tally{.round_trips = {7}}.Percentile(1), 7);
}

}  // namespace
}  // namespace hullwire::cli
