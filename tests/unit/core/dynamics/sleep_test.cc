#include <numeric>

#include "tests/unit/core/dynamics/car.h"
#include "tests/unit/core/oracles/allocation_count.h"

namespace hullwire::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

// Boxes 1 and 2 are stacked on table 10, and box 3 stands on the floor.
class Sleep : public ::testing::Test {
 protected:
  Sleep() {
    rig_.put = {Floor(),
                {10, Cube(), {{0, 0.5, 0}}},
                Dynamic(1, Cube(), {{0, 1.5, 0}}),
                Dynamic(2, Cube(), {{0, 2.5, 0}}),
                Dynamic(3, Cube(), {{5, 0.5, 0}})};
    while (rig_.Step().simulation.slept.empty() && rig_.time() < 2) continue;
  }
  std::vector<BodyId> Woken() { return Listed(rig_.Step().simulation.woke); }

  Rig rig_;
};

TEST_F(Sleep, ComesAfterItsTimeAndKeepsContactsAndEvents) {
  EXPECT_NEAR(rig_.time(), 0.5, 0.05);
  rig_.Run(0.1);
  rig_.detail = Detail::kFlags;
  const StepResult& result = rig_.Step();
  EXPECT_THAT(result.simulation.moved, IsEmpty());
  EXPECT_THAT(result.contacts.bodies, ElementsAre(0, 3, 0, 10, 1, 2, 1, 10));
  EXPECT_THAT(result.collisions.exited, IsEmpty());
  EXPECT_EQ(rig_.velocity(2), (Vec3d{0, 0, 0}));
  StepResult present;
  rig_.scene().ListPairs(rig_.scene().Read(), present);
  EXPECT_THAT(present.simulation.slept, ElementsAre(1, 2, 3));
}

TEST_F(Sleep, EndsForAWholeIslandAndNoOther) {
  rig_.Run(0.1);
  rig_.wake = {2};
  EXPECT_THAT(Woken(), ElementsAre(1, 2));
  EXPECT_THAT(rig_.last().moved, ElementsAre(1, 2));
  EXPECT_LT(Length(rig_.velocity(2)), 1e-3) << "its loads were lost";
  while (rig_.Step().simulation.slept.empty()) ASSERT_LT(rig_.time(), 2);
  EXPECT_THAT(rig_.last().slept, ElementsAre(1, 2));
}

TEST_F(Sleep, EndsWithAForceButNotWithNone) {
  rig_.Run(0.1);
  rig_.Push(ForceMode::kForce, 1, {0, 0, 0});
  rig_.Push(ForceMode::kForce, 3, {1, 0, 0});
  EXPECT_THAT(Woken(), ElementsAre(3));
}

TEST_F(Sleep, EndsWhenASupportGoes) {
  rig_.Run(0.1);
  rig_.remove = {1};
  EXPECT_THAT(Woken(), ElementsAre(2));
  rig_.Run(2);
  EXPECT_NEAR(rig_.position(2).y, 1.5, 1e-3);
  rig_.remove = {10};
  EXPECT_THAT(Woken(), ElementsAre(2));
  rig_.Run(2);
  rig_.Move(0, {{0, -5, 0}});
  EXPECT_THAT(Woken(), ElementsAre(2, 3));
}

TEST_F(Sleep, EndsWhenASupportMovesAway) {
  rig_.Run(0.1);
  rig_.Move(10, {{0, -3, 0}});
  EXPECT_THAT(Woken(), ElementsAre(1, 2));
}

TEST_F(Sleep, EndsWhenSomethingIsPutInTheWay) {
  rig_.Run(0.1);
  rig_.Put(Static(11, Cube(), {{5.9, 0.5, 0}}));
  EXPECT_THAT(Woken(), ElementsAre(3));
  rig_.Run(1);
  EXPECT_NEAR(rig_.position(3).x, 4.9, 2e-3);
}

TEST_F(Sleep, EndsInTimeToTakeABlow) {
  rig_.Run(0.1);
  rig_.Put(Dynamic(4, Cube(), {{8, 0.51, 0}}, {.velocity = {-10, 0, 0}, .gravity_scale = 0}));
  while (Woken().empty()) ASSERT_LT(rig_.time(), 2);
  EXPECT_THAT(rig_.last().woke, ElementsAre(3));
  rig_.Step();
  EXPECT_NEAR(rig_.velocity(3).x, -5, 0.3);
}

TEST_F(Sleep, CanBeAskedForEvenInTheAir) {
  rig_.put = {Dynamic(4, Cube(), {{9, 9, 0}}), Dynamic(5, Cube(), {{9, 10, 0}})};
  rig_.sleep = {4};
  rig_.Step(0);
  rig_.Run(1);
  EXPECT_TRUE(rig_.IsAsleep(5));
  EXPECT_EQ(rig_.position(5).y, 10);
}

TEST_F(Sleep, NeverComesToTheIslandOfABodyThatRefusesIt) {
  rig_.Put(Dynamic(2, Cube(), rig_.pose(2), {.never_sleep = true}));
  rig_.Run(2);
  EXPECT_THAT(rig_.last().moved, ElementsAre(1, 2));
}

TEST(SleepingIslands, CostNoWork) {
  // Far too little for the crowd, were it awake.
  Rig rig;
  rig.Put(Floor());
  const ShapePtr cube = Cube();
  for (BodyId id = 1; id <= 2000; ++id)
    rig.Put(Dynamic(id, cube, {{id % 50 * 2.0, 0.5, std::floor(id / 50.0) * 2}}));
  rig.Run(0.6);
  Collider collider;
  const auto scene =
      *Scene::Restore(rig.scene().Save(false), {.step = {.max_work = 100'000}}, collider);
  StepResult result;
  const BodyId one[] = {77};
  std::vector<BodyId> all(2000);
  std::iota(all.begin(), all.end(), 1);
  const auto step = [&](double time, std::span<const BodyId> wake) {
    return scene->Step({.time = time, .detail = std::nullopt, .simulation = {.wake = wake}},
                       collider, result);
  };
  EXPECT_TRUE(step(0.61, {}).ok());
  EXPECT_TRUE(step(0.62, one).ok());
  EXPECT_THAT(result.simulation.moved, ElementsAre(77));
  EXPECT_FALSE(step(0.63, all).ok());
}

TEST(SleepingIslands, CostNoWorkFromTheStepAfterTheySleep) {
  // Each long step has 500 intervals, and may not visit the crowd's pairs in each of them.
  Rig rig({}, {}, {.step = {.max_work = 20'000'000}});
  rig.put = {Floor(), Dynamic(9999, Cube(), {{-9, 0.5, 0}}, {.never_sleep = true})};
  const ShapePtr cube = Cube();
  for (BodyId id = 1; id <= 6000; ++id)
    rig.Put(Dynamic(id, cube, {{id % 50 * 2.0, 0.5, std::floor(id / 50.0) * 2}}));
  rig.Run(0.6);
  EXPECT_THAT(rig.Step(10 - kTick).simulation.moved, ElementsAre(9999));
}

TEST(SleepingIslands, AreRestoredAfterANeighbourHasCreptAwayAndGone) {
  Rig rig;
  rig.put = {Floor(), Dynamic(1, Cube(), {{0, 0.5, 0}}), {2, Cube(), {{1.015, 0.5, 0}}}};
  rig.Run(1);
  for (int i = 1; i <= 60; ++i) {
    rig.Move(2, {{1.015 + 0.003 * i, 0.5, 0}});
    rig.Step();
  }
  rig.remove = {2};
  rig.Step();
  EXPECT_TRUE(Rig(rig.scene().Save(false)).IsAsleep(1));
}

TEST(SleepingIslands, WakeWhenAPlankSlidesUnderAWheel) {
  Rig rig;
  rig.Put(Floor());
  PutCar(rig, 1, {{0, 0.6, 0}}, {.brake_torque = 1e4});
  rig.Run(3);
  ASSERT_TRUE(rig.IsAsleep(1));
  const double height = rig.position(1).y;
  rig.Put(Dynamic(2, Box(0.5, 0.04, 0.5).shape, {{3, 0.04, 1.3}}, {.velocity = {-5.1F, 0, 0}}));
  rig.Run(3);
  EXPECT_GT(rig.position(1).y, height + 0.01);
}

TEST(AwakeIslands, AllocateNothingOnceWarm) {
  Rig rig(kNoSleep);
  rig.Put(Floor());
  for (BodyId id = 1; id <= 5; ++id) rig.Put(Dynamic(id, Cube(), {{0, id - 0.5, 0}}));
  rig.Run(1);
  EXPECT_EQ(AllocationsDuring([&] { rig.Run(1); }), 0);
}

}  // namespace
}  // namespace hullwire::testing
