#include <gtest/gtest.h>

#include <cmath>

#include "clients/cli/demo/pile.h"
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

TEST(Pit, RocksStartInsideItsWallsAndClearOfEachOther) {
  for (const int count : {2, 40, 500}) {
    const Swarm swarm(count);
    const Pit pit(swarm);
    const auto reach = [&](int rock) {
      const std::vector<float>& p = swarm.rocks()[rock].points;
      float most = 0;
      for (size_t i = 0; i < p.size(); i += 3) {
        most = std::max(most, std::hypot(p[i], p[i + 1], p[i + 2]));
      }
      return double{most};
    };
    for (int rock = 0; rock < count; ++rock) {
      const v1::Vec3 at = pit.Dropped(rock, "").pose.position();
      ASSERT_LT(std::max(std::abs(at.x()), std::abs(at.z())) + reach(rock), pit.side() / 2);
      for (int earlier = 0; earlier < rock; ++earlier) {
        const client::BodySettings other = pit.Dropped(earlier, "");
        const double t = (pit.DropFrame(rock) - pit.DropFrame(earlier)) / 60.0;
        const v1::Vec3& from = other.pose.position();
        const double y = from.y() + other.rigid->velocity[1] * t - 9.81 / 2 * t * t;
        ASSERT_GE(std::hypot(at.x() - from.x(), at.y() - y, at.z() - from.z()),
                  reach(rock) + reach(earlier));
      }
    }
  }
}

TEST(Pile, ARockThatSpillsIsRemovedAndTheRestSettle) {
  const Swarm swarm(2);
  const Pit pit(swarm);
  const std::vector<std::string> shapes(2);
  Pile pile(pit, shapes);
  v1::StepRequest step;
  while (pile.tally().dropped < 2) {
    pile.Prepare(step);
    pile.Observe({}, 1);
  }
  v1::StepResponse response;
  response.set_time(9);
  response.add_slept(0);
  response.add_slept(99);
  response.add_moved(1);
  client::AddPose(*response.mutable_poses(), client::PoseAt({9, -6, 0}));
  pile.Observe(response, 1);
  EXPECT_EQ(pile.tally().asleep, 1);
  EXPECT_EQ(pile.tally().spilled, 1);
  EXPECT_EQ(pile.tally().settled_seconds, 9);
  pile.Prepare(step);
  ASSERT_EQ(step.remove_size(), 1);
  EXPECT_EQ(step.remove(0), 1U);
}

}  // namespace
}  // namespace hullwire::cli
