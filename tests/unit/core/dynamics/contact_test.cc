// Friction, bounces and pushes against closed forms.
#include <numbers>

#include "tests/unit/core/dynamics/rig.h"

namespace hullwire::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

Vec3d TotalImpulse(const Impulses& impulses) {
  Vec3d sum{0, 0, 0};
  for (size_t i = 0; i < impulses.impulses.size(); ++i)
    sum[static_cast<int>(i % 3)] += impulses.impulses[i];
  return sum;
}

// How far a slab goes down a slope in two seconds, from rest.
double SlideDown(double slope, const Material& material) {
  const Quat tilt = Turn(Normalized(Vec3d{1, 0, 2}), std::atan(slope));
  Rig rig(kNoSleep);
  rig.Put(Static(0, Box(100, 1, 100).shape, Compose({{0, 0, 0}, tilt}, {{0, -1, 0}}), material));
  const Pose start = Compose({{0, 0, 0}, tilt}, {{0, 0.1, 0}});
  rig.Put(Dynamic(1, Box(0.5, 0.1, 0.5).shape, start, {}, material));
  rig.Run(2);
  return Length(rig.position(1) - start.position);
}

TEST(Friction, SlidingStartsAtTheSlopeOfTheStaticCoefficient) {
  const Material material{.static_friction = 0.5F, .dynamic_friction = 0.3F};
  EXPECT_LT(SlideDown(0.495, material), 1e-3);
  EXPECT_GT(SlideDown(0.505, material), 1);
}

TEST(Friction, ASlideSpeedsUpAsTheDynamicCoefficientSays) {
  const double slope = 0.8, acceleration = kGravity * (slope - 0.3) / std::hypot(1, slope);
  EXPECT_NEAR(SlideDown(slope, {.static_friction = 0.5F, .dynamic_friction = 0.3F}),
              2 * acceleration, 0.02 * acceleration);
}

TEST(Friction, TheStoppingDistanceFollowsEachCombineRule) {
  const std::pair<Combine, double> rules[] = {{Combine::kAverage, 0.55},
                                              {Combine::kMinimum, 0.3},
                                              {Combine::kMultiply, 0.24},
                                              {Combine::kMaximum, 0.8}};
  for (const auto& [rule, friction] : rules) {
    Rig rig;
    rig.Put(Floor(0, {.dynamic_friction = 0.8F, .friction_combine = rule}));
    rig.Put(Dynamic(1, Box(0.5, 0.2, 0.4).shape, {{0, 0.2, 0}}, {.velocity = {3, 0, 4}},
                    {.dynamic_friction = 0.3F}));
    rig.Run(3);
    const double distance = 25 / (2 * friction * kGravity);
    EXPECT_LT(Length(rig.position(1) - Vec3d{0.6 * distance, 0.2, 0.8 * distance}),
              0.005 * distance)
        << friction;
    EXPECT_TRUE(rig.IsAsleep(1));
  }
}

TEST(Friction, ASpinningBoxIsStoppedByItsCorners) {
  Rig rig(kNoSleep);
  rig.put = {Floor(), Dynamic(1, Cube(), {{0, 0.5, 0}},
                              {.angular_velocity = {0, 20, 0}, .angular_damping = 0})};
  rig.Run(0.5);
  EXPECT_NEAR(rig.spin(1).y, 20 - 0.5 * 0.6 * kGravity * std::sqrt(0.5) * 6, 0.2);
}

TEST(Friction, ASkiddingBallRollsOnAtFiveSeventhsOfItsSpeed) {
  Rig rig;
  rig.put = {Floor(), Dynamic(1, Sphere(0.25).shape, {{0, 0.25, 0}},
                              {.velocity = {7, 0, 0}, .angular_damping = 0})};
  rig.Run(5);
  EXPECT_NEAR(rig.velocity(1).x, 5, 0.005);
  EXPECT_NEAR(rig.spin(1).z, -20, 0.02);
}

TEST(Friction, ABeltBringsAParcelToItsSpeedAndOverTheSeams) {
  for (const float speed : {0.01F, 1.0F, 4.0F}) {
    Rig rig;
    // Each belt is turned, and runs along its own z.
    const Quat z_to_x = Turn({0, 1, 0}, std::numbers::pi / 2);
    for (BodyId id = 1; id <= 20; ++id) {
      rig.Put(Static(id, Box(2, 0.1, 0.5).shape, {{id - 1.0, -0.1, 0}, z_to_x},
                     {.surface_velocity = {0, 0, speed}}));
    }
    rig.Put(Dynamic(100, Box(0.2, 0.1, 0.2).shape, {{0.29, 0.1, -1}}));
    rig.Put(Dynamic(101, Box(0.2, 0.1, 0.2).shape, {{0, 0.1, 1}, Turn({0, 1, 0}, 0.3)}));
    rig.Run(1);
    for (int i = 0; i < 180; ++i) {
      rig.Step();
      for (const BodyId id : {100, 101}) {
        ASSERT_LT(Length(rig.velocity(id) - Vec3d{speed, 0, 0}), 0.005 + 0.01 * speed)
            << speed << " at " << i;
      }
    }
  }
}

TEST(Contacts, ABallRollsOverSeamsWithoutAHop) {
  std::vector<Body> tiles;
  for (BodyId id = 1; id <= 20; ++id) tiles.push_back(Static(id, Cube(), {{id - 1.0, -0.5, 0}}));
  const Body terrain =
      Static(1, MustCook(HeightFieldDefinition{9, 60, std::vector<float>(540), 0.4F, 0.4F}),
             {{-1, 0, -1.7}});
  for (const std::vector<Body>& ground : {tiles, {terrain}}) {
    Rig rig;
    rig.put = ground;
    rig.Put(
        Dynamic(100, Sphere(0.3).shape, {{0, 0.3, 0}},
                {.velocity = {3, 0, 0}, .angular_velocity = {0, 0, -10}, .angular_damping = 0}));
    rig.Step();
    for (int i = 0; i < 300; ++i) {
      rig.Step();
      ASSERT_NEAR(rig.position(100).y, 0.3, 3e-4) << i;
    }
    EXPECT_NEAR(rig.velocity(100).x, 3, 0.01);
  }
}

TEST(Contacts, AWeightedBallRocksAtItsPeriodAndNoHarder) {
  constexpr double kRadius = 0.3, kLow = 0.15, kInertia = 0.02, kTilt = 0.1;
  const double period =
      2 * std::numbers::pi *
      std::sqrt((kInertia + (kRadius - kLow) * (kRadius - kLow)) / (kGravity * kLow));
  Rig rig(kNoSleep);
  RigidBody rigid{.mass = 1, .angular_damping = 0};
  rigid.center_of_mass = Vec3{0, -kLow, 0};
  rigid.inertia = Vec3{kInertia, kInertia, kInertia};
  rig.put = {Floor(),
             Dynamic(1, Sphere(kRadius).shape, {{0, kRadius, 0}, Turn({0, 0, 1}, kTilt)}, rigid)};
  rig.Step();
  int swings = 0;
  double widest = 0;
  for (double tilt = kTilt; rig.time() < 20 * period;) {
    rig.Step();
    const double before = std::exchange(tilt, 2 * std::asin(rig.pose(1).rotation.z));
    swings += before > 0 && tilt <= 0 ? 1 : 0;
    widest = std::max(widest, std::abs(tilt));
  }
  EXPECT_EQ(swings, 20);
  EXPECT_LT(widest, 1.01 * kTilt);
}

TEST(Contacts, ABodyThatHangsOnAnEdgeSwingsNoHarder) {
  // A cube stands on an edge, with its weight far below that.
  constexpr double kTilt = 0.1;
  Rig rig(kNoSleep);
  RigidBody rigid{.mass = 1, .angular_damping = 0};
  rigid.center_of_mass = Vec3{-0.4F, -0.4F, 0};
  rigid.inertia = Vec3{0.1F, 0.1F, 0.1F};
  const Pose start =
      Compose({{0, 0, 0}, Turn({0, 0, 1}, std::numbers::pi / 4 + kTilt)}, {{0.1, 0.1, 0}});
  rig.put = {Floor(), Dynamic(1, Cube(0.2), start, rigid)};
  rig.Step();
  double widest = 0;
  while (rig.time() < 20) {
    rig.Step();
    widest =
        std::max(widest, std::abs(2 * std::asin(rig.pose(1).rotation.z) - std::numbers::pi / 4));
  }
  EXPECT_NEAR(widest, kTilt, 0.01 * kTilt);
}

TEST(Contacts, WhatPassesCloseByIsNotTurned) {
  for (const ShapePtr& shape : {Sphere(0.5).shape, Cube()}) {
    for (int phase = 0; phase < 10; ++phase) {
      Rig rig(kNoGravity);
      rig.Put(Static(0, Cube(), {}));
      rig.Put(Dynamic(1, shape, {{-3 - 0.025 * phase, 1.005, 0}}, {.velocity = {15, 0, 0}}));
      rig.Run(0.5);
      ASSERT_EQ(rig.velocity(1), (Vec3d{15, 0, 0})) << phase;
    }
  }
}

TEST(Bounces, ReachTheSquareOfTheBouncinessTimesTheHeight) {
  for (const ShapePtr& shape : {Sphere(0.5).shape, Cube()}) {
    for (const float bounciness : {0.0F, 0.5F, 0.8F, 1.0F}) {
      for (const double height : {1.0, 2.03, 5.07}) {
        Rig rig;
        rig.Put(Floor(0, {.bounce_combine = Combine::kMaximum}));
        rig.Put(Dynamic(1, shape, {{0, 0.5 + height, 0}}, {}, {.bounciness = bounciness}));
        rig.Step();
        while (rig.Step().collisions.entered.empty()) ASSERT_LT(rig.time(), 2);
        double highest = 0;
        for (int i = 0; i < 70; ++i) {
          rig.Step();
          highest = std::max(highest, rig.position(1).y - 0.5);
        }
        EXPECT_NEAR(highest, bounciness * bounciness * height, 0.01 * height)
            << bounciness << " from " << height;
      }
    }
  }
}

TEST(Bounces, KeepMomentumAndGiveTheSpeedsOfTheTextbook) {
  for (const float bounciness : {0.0F, 0.5F, 1.0F}) {
    Rig rig(kNoGravity);
    const Material material{.bounciness = bounciness};
    rig.Put(Dynamic(1, Sphere(0.5).shape, {{-2.03, 0, 0}}, {.mass = 3, .velocity = {5, 0, 0}},
                    material));
    rig.Put(Dynamic(2, Cube(), {}, {.mass = 1, .velocity = {-1, 0, 0}}, material));
    rig.Run(1);
    EXPECT_NEAR(rig.velocity(1).x, 3.5 - 1.5 * bounciness, 0.01);
    EXPECT_NEAR(rig.velocity(2).x, 3.5 + 4.5 * bounciness, 0.03);
    EXPECT_NEAR(3 * rig.velocity(1).x + rig.velocity(2).x, 14, 1e-4);
  }
}

TEST(Bounces, OfRandomRocksKeepBothMomentaAndGainNoEnergy) {
  Random random(921);
  for (size_t round = 0; round < Cases(40); ++round) {
    Rig rig(kNoGravity);
    const Material material{.bounciness = round % 2 == 0 ? 0.0F : 0.5F};
    ShapePtr shapes[2];
    for (const BodyId id : {0, 1}) {
      shapes[id] = Hull(RockPoints(random, 14)).shape;
      const double side = id == 0 ? -1 : 1;
      const RigidBody rigid{.mass = 1.0F + 2.0F * static_cast<float>(id),
                            .center_of_mass = Vec3{0, 0, 0},
                            .inertia = Vec3{0.2F, 0.2F, 0.2F},
                            .velocity = Cast<float>(Vec3d{-3 * side, 0, 0} + random.InCube(0.2)),
                            .angular_velocity = Cast<float>(random.InCube(2)),
                            .angular_damping = 0};
      rig.Put(Dynamic(id, shapes[id], {Vec3d{side, 0, 0} + random.InCube(0.1), random.Rotation()},
                      rigid, material));
    }
    const auto totals = [&] {
      std::tuple<Vec3d, Vec3d, double> sum{};
      for (auto& [linear, angular, energy] = sum; const BodyId id : {0, 1}) {
        const Vec3d momentum = rig.velocity(id) * (1.0 + 2 * id);
        linear = linear + momentum;
        angular = angular + Cross(rig.position(id), momentum) + rig.spin(id) * 0.2;
        energy += Dot(momentum, rig.velocity(id)) + 0.2 * LengthSquared(rig.spin(id));
      }
      return sum;
    };
    rig.Step();
    const auto [linear, angular, energy] = totals();
    rig.Run(1);
    EXPECT_LT(Length(std::get<0>(totals()) - linear), 1e-4);
    EXPECT_LT(Length(std::get<1>(totals()) - angular), 0.15) << "of an impulse of about 5";
    EXPECT_LT(std::get<2>(totals()), 0.99 * energy);
  }
}

TEST(Contacts, ReportTheWeightAsImpulsesAtTheirPoints) {
  Rig rig(kNoSleep);
  rig.detail = Detail::kManifold;
  rig.put = {Floor(5), Dynamic(1, Cube(), {{0, 0.5, 0}}, {.mass = 10})};
  rig.Run(1);
  for (const double seconds : {kTick, 0.5}) {
    rig.Push(ForceMode::kForce, 1, {20, 0, 0});
    const StepResult& result = rig.Step(seconds);
    const Impulses& impulses = result.simulation.impulses;
    EXPECT_THAT(impulses.bodies, ElementsAre(1, 5, 1, 5, 1, 5, 1, 5));
    EXPECT_THAT(Listed(impulses.point_ids),
                ::testing::UnorderedElementsAreArray(Listed(result.contacts.point_ids)));
    EXPECT_LT(Length(TotalImpulse(impulses) / seconds - Vec3d{20, -10 * kGravity, 0}), 0.1);
    EXPECT_NEAR(impulses.normals[1], -1, 1e-6);
    EXPECT_NEAR(std::abs(impulses.points[0]), 0.5, 1e-3);
  }
}

TEST(Contacts, RestOffsetsAddUpAndStillMakeOneEvent) {
  Rig rig(kNoSleep);
  rig.Put(Floor(0, {.rest_offset = 0.03F}));
  rig.Put(Dynamic(1, Cube(), {{0, 1, 0}}, {}, {.rest_offset = 0.05F}));
  size_t entered = 0;
  for (int i = 0; i < 120; ++i) {
    entered += rig.Step().collisions.entered.size() / 2;
    ASSERT_THAT(rig.result().collisions.exited, IsEmpty());
  }
  EXPECT_EQ(entered, 1);
  EXPECT_NEAR(rig.position(1).y, 0.58, 2e-4);
}

TEST(Contacts, EndInTheStepInWhichTheBodiesPart) {
  // The solver's plane goes on past the edge, and a jump passes no time at all.
  for (const bool jumps : {false, true}) {
    Rig rig;
    const Material ice{.dynamic_friction = 0};
    rig.put = {Static(0, Cube(), {{0, -0.5, 0}}, ice),
               Dynamic(1, Cube(0.1), {{0, 0.05, 0}}, {.velocity = {jumps ? 0.0F : 30, 0, 0}}, ice)};
    rig.put.back().detection = Detection::kContinuous;
    rig.Run(kTick);
    if (jumps) rig.Move(1, {{0, 0.054, 0}});
    EXPECT_THAT(rig.Step(jumps ? 0 : kTick).collisions.exited, ElementsAre(0, 1)) << jumps;
  }
}

TEST(Contacts, ABounceWithinAStepEntersAndExits) {
  Rig rig;
  rig.put = {Floor(0, {.bounciness = 1}),
             Dynamic(1, Sphere(0.5).shape, {{0, 1, 0}}, {}, {.bounciness = 1})};
  rig.Step();
  const StepResult& result = rig.Step(0.6);
  EXPECT_THAT(result.collisions.entered, ElementsAre(0, 1));
  EXPECT_THAT(result.collisions.exited, ElementsAre(0, 1));
}

TEST(Contacts, FiltersAndTriggersPushNothing) {
  Rig rig;
  rig.put = {Floor(), Dynamic(1, Cube(), {{0, 1, 0}}), Dynamic(2, Cube(), {{3, 1, 0}}),
             Dynamic(3, Cube(), {{6, 1, 0}})};
  rig.put[1].mask = 2;
  rig.put[2].ignore = {0};
  rig.put[3].trigger = true;
  rig.Step();
  EXPECT_THAT(rig.Step(0.5).triggers.entered, ElementsAre(0, 3));
  for (const BodyId id : {1, 2, 3}) EXPECT_NEAR(rig.velocity(id).y, -kGravity / 2, 1e-4);
}

TEST(Kinematics, PushAndCarryByFriction) {
  Rig rig;
  rig.put = {Floor(),
             {1, Cube(), {{-1.5, 0.5, 0}}},
             Dynamic(2, Cube(), {{0, 0.5, 0}}),
             {3, Box(3, 0.1, 3).shape, {{0, 2, 9}}},
             Dynamic(4, Cube(0.4), {{2, 2.3, 9}})};
  rig.Run(1);
  ASSERT_TRUE(rig.IsAsleep(2) && rig.IsAsleep(4));
  for (int i = 1; i <= 120; ++i) {
    const double time = i * kTick;
    rig.Move(1, {{-1.5 + 2 * time, 0.5, 0}});
    rig.Move(3, {{0, 2 + time * time / 4, 9}, Turn({0, 1, 0}, time * time / 4)});
    rig.Step();
  }
  EXPECT_LT(Length(rig.position(2) - Vec3d{3.5, 0.5, 0}), 2e-3);
  EXPECT_LT(Length(rig.position(4) - Vec3d{2 * std::cos(1), 3.3, 9 - 2 * std::sin(1)}), 0.02);
  EXPECT_THAT(rig.last().moved, ElementsAre(2, 4));
}

TEST(Overlaps, ArePartedWithoutLeavingSpeed) {
  Random random(922);
  for (const BodyId count : {2, 20}) {
    Rig rig(kNoGravity);
    for (BodyId id = 0; id < count; ++id) {
      rig.Put(Dynamic(id, id % 3 == 2 ? Sphere(0.5).shape : Cube(),
                      id < 2 ? Pose{} : random.PoseWithin(0.2)));
    }
    rig.Step();
    for (int i = 0; i < 180; ++i) {
      rig.Step();
      for (BodyId id = 0; id < count; ++id)
        ASSERT_LT(Length(rig.velocity(id)), count == 2 ? 0.02 : 0.3) << i;
    }
    rig.detail = Detail::kDeepest;
    for (const float distance : rig.Step().contacts.distances) EXPECT_GT(distance, -1e-3);
    for (BodyId id = 0; id < count; ++id) EXPECT_LT(Length(rig.position(id)), 3);
  }
}

}  // namespace
}  // namespace hullwire::testing
