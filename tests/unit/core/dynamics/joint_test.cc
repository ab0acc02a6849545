#include <numbers>

#include "tests/unit/core/dynamics/rig.h"

namespace hullwire::testing {
namespace {

using std::numbers::pi;
using ::testing::ElementsAre;
using ::testing::IsEmpty;

// The mean time between rises of `value` through 0, in ten seconds.
template <class Value>
double Period(Rig& rig, Value value) {
  std::vector<double> rises;
  for (double before = value(); rig.time() < 10;) {
    rig.Step();
    const double now = value();
    if (before < 0 && now >= 0) rises.push_back(rig.time() - kTick * now / (now - before));
    before = now;
  }
  return rises.size() < 2 ? 0 : (rises.back() - rises[0]) / static_cast<double>(rises.size() - 1);
}

// A ball of 2 kg at the end of an arm of 1.5 m along x, which is turned about z.
Body Bob(double angle) {
  return Dynamic(1, Sphere(0.1).shape, Compose({{0, 0, 0}, Turn({0, 0, 1}, angle)}, {{1.5, 0, 0}}),
                 {.mass = 2, .angular_damping = 0});
}
constexpr Joint kPivot{
    .id = 9, .type = JointType::kHinge, .body = 1, .anchor = {-1.5, 0, 0}, .axis = {0, 0, 1}};
constexpr double kBobInertia = 2 * (1.5 * 1.5 + 0.4 * 0.01), kBobTorque = 2 * kGravity * 1.5;

TEST(Joints, APendulumHasItsPeriodAndKeepsItsSwing) {
  for (const JointType type : {JointType::kHinge, JointType::kBall}) {
    for (const double swing : {0.1, 1.2}) {
      Rig rig;
      rig.Put(Bob(swing - pi / 2));
      rig.joints = {kPivot};
      rig.joints[0].type = type;
      rig.Step();
      double widest = 0;
      const double period = Period(rig, [&] {
        if (rig.time() > 7) widest = std::max(widest, rig.position(1).x);
        return rig.position(1).x;
      });
      const double exact =
          4 * std::sqrt(kBobInertia / kBobTorque) * std::comp_ellint_1(std::sin(swing / 2));
      EXPECT_NEAR(period, exact, 1e-3 * exact) << swing;
      EXPECT_NEAR(widest, 1.5 * std::sin(swing), 0.005 * swing);
    }
  }
}

TEST(Joints, ASpringHasItsPeriodAndItsStretch) {
  for (const JointType type : {JointType::kSpring, JointType::kSlider}) {
    for (const float damping : {0.0F, 30.0F}) {
      Rig rig(kNoSleep);
      rig.Put(Dynamic(1, Cube(), {{0, -1, 0}}, {.mass = 3}));
      rig.joints = {{.type = type,
                     .body = 1,
                     .axis = {0, -2, 0},
                     .connected_anchor = Vec3d{0, 0, 0},
                     .spring = JointSpring{120, damping, 1}}};
      rig.Step();
      const double stretch = 3 * kGravity / 120;
      const double period = Period(rig, [&] { return rig.position(1).y + 1 + stretch; });
      if (damping == 0) {
        EXPECT_NEAR(period, 2 * pi * std::sqrt(3.0 / 120), 1e-4);
      } else {
        EXPECT_NEAR(rig.last().joints.positions[0], 1 + stretch, 1e-4);
        EXPECT_NEAR(rig.last().joints.forces[1], 3 * kGravity, 0.01);
      }
    }
  }
}

TEST(Joints, AMotorHoldsItsSpeedIfItHasTheForce) {
  const auto angle_after_a_second = [](double torque) {
    Rig rig;
    rig.Put(Bob(0));
    rig.joints = {kPivot};
    rig.joints[0].motor = JointMotor{0.2F, static_cast<float>(torque)};
    rig.Run(1);
    return rig.last().joints.positions[0];
  };
  EXPECT_NEAR(angle_after_a_second(100 * kBobTorque), 0.2, 1e-3);
  EXPECT_NEAR(angle_after_a_second(0.97 * kBobTorque), -0.03 * kBobTorque / kBobInertia / 2, 5e-3);
}

TEST(Joints, TargetsLastAndWakeTheirBodies) {
  Rig rig;
  rig.Put(Bob(0));
  rig.joints = {kPivot};
  rig.joints[0].spring = JointSpring{1e5, 1e4, 0};
  rig.Run(1);
  ASSERT_TRUE(rig.IsAsleep(1));
  const JointId ids[] = {9};
  const float targets[] = {2.5F};
  rig.input.joint_targets = {ids, targets, {}};
  rig.Run(2);
  EXPECT_LT(Length(rig.position(1) - Bob(2.5).pose.position), 2e-3);
  EXPECT_EQ(rig.scene().Read().joints()[0].spring->target, 2.5F);
}

TEST(Joints, LimitsStopAFallAndAMotor) {
  for (const float speed : {0.0F, 3.0F}) {
    Rig rig(kNoSleep);
    rig.Put(Bob(0));
    rig.joints = {kPivot};
    rig.joints[0].lower = -0.5F;
    rig.joints[0].upper = 3.1F;
    if (speed > 0) rig.joints[0].motor = JointMotor{speed};
    rig.Run(2);
    EXPECT_NEAR(rig.last().joints.positions[0], speed > 0 ? 3.1 : -0.5, 1e-3);
    EXPECT_LT(Length(rig.velocity(1)), 1e-3);
  }
}

TEST(Joints, ASliderRunsDownItsRailToItsStop) {
  Rig rig(kNoSleep);
  const Pose start{{0, 0, 0}, Turn({0, 0, 1}, -0.3)};
  rig.Put(Dynamic(1, Cube(), start));
  rig.joints = {{.type = JointType::kSlider, .body = 1, .anchor = {0, 0, 1}, .upper = 2.0F}};
  rig.Run(1);
  EXPECT_NEAR(rig.last().joints.positions[0], kGravity * std::sin(0.3) / 2, 3e-3);
  rig.Run(1);
  EXPECT_LT(Length(rig.position(1) - Compose(start, {{2, 0, 0}}).position), 1e-3);
  EXPECT_LT(Length(TurnOf(Cast<double>(rig.pose(1).rotation * Conjugate(start.rotation)))), 1e-3);
}

TEST(Joints, ABallStaysInItsConeAndItsTwist) {
  Random random(941);
  Rig rig(kNoSleep);
  rig.Put(Dynamic(1, Box(0.5, 0.1, 0.2).shape, {{0.5, 0, 0}}));
  rig.joints = {{.type = JointType::kBall,
                 .body = 1,
                 .anchor = {-0.5, 0, 0},
                 .lower = -0.2F,
                 .upper = 0.4F,
                 .max_swing = 0.7F}};
  rig.Step();
  double widest = 0, least_twist = 0, most_twist = 0;
  for (int i = 0; i < 600; ++i) {
    rig.Push(ForceMode::kVelocityChange, 1, {0, 0, 0}, Cast<float>(random.InCube(2)));
    const double twist = rig.Step().simulation.joints.positions[0];
    widest = std::max(widest, std::acos(Normalized(rig.position(1)).x));
    least_twist = std::min(least_twist, twist);
    most_twist = std::max(most_twist, twist);
  }
  EXPECT_NEAR(widest, 0.7, 5e-3);
  EXPECT_NEAR(least_twist, -0.2, 5e-3);
  EXPECT_NEAR(most_twist, 0.4, 5e-3);
}

TEST(Joints, ARopeIsSlackUntilItsLength) {
  Rig rig(kNoSleep);
  rig.Put(Dynamic(1, Cube(), {}));
  rig.joints = {{.type = JointType::kSpring, .body = 1, .upper = 2.0F}};
  rig.Run(0.5);
  EXPECT_NEAR(rig.velocity(1).y, -kGravity / 2, 1e-4);
  rig.Run(1);
  EXPECT_NEAR(rig.position(1).y, -2, 1e-3);
}

TEST(Joints, HoldRandomBodiesInEveryFrameAndKeepTheirMomentum) {
  Random random(942);
  for (size_t round = 0; round < Cases(20); ++round) {
    Rig rig(kNoGravity);
    const Pose poses[] = {random.PoseWithin(1), random.PoseWithin(1)};
    const Vec3 speed = Cast<float>(random.InCube(2));
    rig.Put(Dynamic(1, Box(0.3, 0.5, 0.2).shape, poses[0],
                    {.mass = 5, .velocity = speed, .angular_velocity = speed}));
    rig.Put(Dynamic(2, Capsule(0.2, 0.4).shape, poses[1], {.mass = 1}));
    const auto type = static_cast<JointType>(round % 4);
    const Vec3d anchor = random.InCube(0.5), axis = random.Direction();
    rig.joints = {{.type = type,
                   .body = 1,
                   .connected = 2,
                   .anchor = Cast<float>(anchor),
                   .axis = Cast<float>(axis)}};
    rig.Run(2);
    EXPECT_LT(Length(rig.velocity(1) * 5 + rig.velocity(2) - Cast<double>(speed) * 5), 1e-3);
    const Transform before = Relative(poses[1], poses[0]), now = Relative(rig.pose(2), rig.pose(1));
    const Vec3d first_axis = Rotate(before.rotation, axis),
                slip = Apply(now, anchor) - Apply(before, anchor);
    EXPECT_LT(Length(type == JointType::kSlider ? Cross(slip, first_axis) : slip), 2e-3) << round;
    if (type == JointType::kBall) continue;
    EXPECT_LT(Length(Rotate(now.rotation, axis) - first_axis), 1e-3) << round;
    if (type == JointType::kHinge) continue;
    EXPECT_LT(
        Length(now.rotation.x - before.rotation.x) + Length(now.rotation.y - before.rotation.y),
        2e-3);
  }
}

TEST(Joints, AChainOfThirtyLinksHolds) {
  // The joints are springs, and give most as the whip cracks: under a link's radius by default.
  for (const auto& [last_mass, substeps, most_gap] :
       {std::tuple(1.0F, 960U, 0.05), {100.0F, 960U, 0.05}, {100.0F, 1920U, 0.05 / 4}}) {
    Rig rig({.substeps_per_second = substeps});
    const ShapePtr link = Capsule(0.05, 0.15, Axis::kX).shape;
    for (BodyId id = 0; id < 30; ++id) {
      rig.Put(Dynamic(id, link, {{0.5 * id + 0.25, 0, 0}}, {.mass = id == 29 ? last_mass : 1}));
      rig.joints.push_back(
          {.id = id, .type = JointType::kBall, .body = id, .anchor = {-0.25, 0, 0}});
      if (id > 0) rig.joints.back().connected = id - 1;
    }
    double widest_gap = 0, highest = 0, lowest = 0;
    for (int i = 0; i < 600; ++i) {
      rig.Step();
      Vec3d end{0, 0, 0};
      double height = 0;
      for (BodyId id = 0; id < 30; ++id) {
        const Transform place = ToTransform(rig.pose(id));
        widest_gap = std::max(widest_gap, Length(Apply(place, {-0.25, 0, 0}) - end));
        end = Apply(place, {0.25, 0, 0});
        height += place.translation.y * (id == 29 ? last_mass : 1) / (29 + last_mass);
      }
      highest = std::max(highest, height);
      lowest = std::min(lowest, end.y);
    }
    EXPECT_LT(widest_gap, most_gap);
    EXPECT_LE(highest, 0) << "it gained energy";
    EXPECT_LT(lowest, -14.5);
  }
}

TEST(Joints, TakePartInABounce) {
  const Material lively{.bounciness = 0.9F};
  Rig plate(kNoGravity);
  plate.put = {
      Dynamic(1, Box(0.05, 1, 1).shape, {}, {.mass = 1}, lively),
      Dynamic(2, Sphere(0.2).shape, {{-1, 0, 0}}, {.mass = 5, .velocity = {5, 0, 0}}, lively)};
  plate.joints = {{.body = 1}};
  plate.Run(0.5);
  EXPECT_NEAR(plate.velocity(2).x, -4.5, 0.05);

  Rig welded(kNoGravity);
  const RigidBody falling{.mass = 1, .velocity = {0, -5, 0}};
  welded.put = {Floor(0, lively), Dynamic(1, Sphere(0.2).shape, {{0, 1, 0}}, falling, lively),
                Dynamic(2, Sphere(0.2).shape, {{0, 1.5, 0}}, falling, lively)};
  welded.joints = {{.body = 1, .connected = 2}};
  welded.Run(0.5);
  EXPECT_NEAR(welded.velocity(2).y, 4.5, 0.05);
}

TEST(Joints, CloseCalmlyAfterOneBodyJumps) {
  Rig rig(kNoGravity);
  rig.put = {Static(0, Point().shape, {}), Dynamic(1, Cube(), {{2, 0, 0}}, {.mass = 10})};
  rig.joints = {{.body = 1, .connected = 0, .break_force = 1e4F}};
  rig.Step();
  rig.Move(0, {{0, 10, 0}, Turn({0, 1, 0}, 2)});
  while (rig.time() < 7) {
    ASSERT_THAT(rig.Step().simulation.broken_joints, IsEmpty());
    ASSERT_LT(Length(rig.velocity(1)), 1.5 * SimulationOptions{}.max_depenetration_speed);
  }
  EXPECT_LT(Length(rig.position(1) - Compose(rig.pose(0), {{2, 0, 0}}).position), 1e-3);
}

TEST(Joints, HoldAtTheirWidestLimits) {
  for (const auto& [lower, upper] : {std::pair(-3.0F, 3.0F), {0.0F, std::numbers::pi_v<float>}}) {
    for (const float speed : {-20.0F, 20.0F}) {
      Rig rig(kNoGravity);
      rig.Put(Bob(0));
      rig.joints = {kPivot};
      rig.joints[0].lower = lower;
      rig.joints[0].upper = upper;
      rig.joints[0].motor = JointMotor{speed, 1e4F};
      rig.Run(1);
      EXPECT_NEAR(rig.last().joints.positions[0], speed > 0 ? upper : lower, 1e-3);
    }
  }
}

TEST(Joints, AMotorWithNoForceLetsItsBodySleep) {
  Rig rig;
  rig.Put(Bob(-pi / 2));
  rig.joints = {kPivot};
  rig.joints[0].motor = JointMotor{1, 0.0F};
  rig.Run(1);
  EXPECT_TRUE(rig.IsAsleep(1));
}

TEST(Joints, BreakPastTheirForceOrTorque) {
  const auto broken = [](std::optional<float> force, std::optional<float> torque) {
    Rig rig;
    rig.Put(Bob(0));
    rig.joints = {
        {.id = 4, .body = 1, .anchor = {-1.5, 0, 0}, .break_force = force, .break_torque = torque}};
    rig.Step();
    std::vector<JointId> ids = Listed(rig.Step(1).simulation.broken_joints);
    EXPECT_EQ(rig.scene().Read().joints().empty(), !ids.empty());
    EXPECT_EQ(rig.position(1).y < -1, !ids.empty());
    return ids;
  };
  EXPECT_THAT(broken(2.1 * kGravity, 1.05 * kBobTorque), IsEmpty());
  EXPECT_THAT(broken(1.9 * kGravity, std::nullopt), ElementsAre(4));
  EXPECT_THAT(broken(std::nullopt, 0.95 * kBobTorque), ElementsAre(4));
}

TEST(Joints, KeepTheirBodiesFromPushingUnlessAsked) {
  for (const bool collide : {false, true}) {
    Rig rig;
    rig.put = {Floor(), Dynamic(1, Cube(), {{0, 0.5, 0}})};
    rig.Run(1);
    rig.joints = {{.type = JointType::kSlider,
                   .body = 1,
                   .connected = 0,
                   .axis = {0, 1, 0},
                   .collide = collide}};
    rig.Run(1);
    EXPECT_EQ(rig.position(1).y > 0.49, collide);
  }
}

TEST(Joints, FollowAKinematicBodyAndGoWithIt) {
  Rig rig;
  rig.put = {{.id = 0, .shape = Point().shape, .trigger = true}, Dynamic(1, Cube(), {{2, 0, 0}})};
  rig.joints = {{.body = 1, .connected = 0}};
  rig.Run(1);
  ASSERT_TRUE(rig.IsAsleep(1));
  for (int i = 1; i <= 60; ++i) {
    rig.Move(0, {{0, i * kTick, 0}, Turn({0, 1, 0}, i * kTick * pi / 2)});
    rig.Step();
  }
  EXPECT_LT(Length(rig.position(1) - Vec3d{0, 1, -2}), 2e-3);
  rig.Run(1);
  rig.remove = {0};
  rig.Run(1);
  EXPECT_THAT(rig.scene().Read().joints(), IsEmpty());
  EXPECT_NEAR(rig.velocity(1).y, -kGravity, 1e-3);
}

}  // namespace
}  // namespace hullwire::testing
