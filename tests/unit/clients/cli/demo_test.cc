#include <gtest/gtest.h>

#include <cmath>

#include "clients/cli/demo/swarm.h"

namespace hullwire::cli {
namespace {

TEST(Swarm, ARockIsTheSameInEverySwarm) {
  const Swarm swarm(200);
  EXPECT_EQ(swarm.rocks()[9].points, Swarm(10).rocks()[9].points);
  for (const Rock& rock : swarm.rocks()) {
    ASSERT_GE(rock.points.size(), 3U * 8);
    ASSERT_LE(rock.points.size(), 3U * 16);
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

}  // namespace
}  // namespace hullwire::cli
