#include <numbers>

#include "tests/unit/core/dynamics/car.h"

namespace hullwire::testing {
namespace {

using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::FloatNear;

constexpr WheelId kWheels[] = {4, 5, 6, 7};
constexpr Pose kStanding{{0, 0.54, 0}};
// With what spins in its wheels.
constexpr double kRollingMass = kCarMass + 4 * kWheelMass / 2;

void Drive(Rig& rig, float motor, float brake, float steer = 0) {
  const float motors[] = {motor, motor, motor, motor}, brakes[] = {brake, brake, brake, brake};
  const float angles[] = {steer, steer, 0, 0};
  rig.input.wheel_inputs = {kWheels, motors, brakes, angles};
  rig.Step();
}

Rig CarAt(float speed) {
  Rig rig;
  rig.Put(Floor());
  PutCar(rig, 1, kStanding, {}, {0, 0, speed});
  rig.Run(2);
  return rig;
}

TEST(Wheels, CarryACarAtTheHeightOfTheirSprings) {
  const double natural = std::pow(2 * std::numbers::pi * 1.5, 2) * kCarMass / 4;
  for (const double stiffness : {natural, 50'000.0, 5'000.0}) {
    Rig rig(kNoSleep);
    rig.Put(Floor(9));
    PutCar(rig, 1, {{0, 1.5, 0}}, stiffness == natural ? Wheel{} : Wheel{.stiffness = stiffness});
    rig.Run(0.1);
    EXPECT_THAT(rig.last().wheels.grounded, ElementsAre(0, 0, 0, 0));
    rig.Run(5);
    // The softest is on its end stop.
    const double extension = std::max(0.3 - kCarMass * kGravity / 4 / stiffness, 0.0);
    EXPECT_NEAR(rig.position(1).y, kWheelRadius + extension, 2e-4) << stiffness;
    const WheelStates& wheels = rig.last().wheels;
    EXPECT_THAT(wheels.ground_bodies, ElementsAre(9, 9, 9, 9));
    EXPECT_THAT(wheels.extensions, Each(FloatNear(extension, 2e-4F)));
    EXPECT_THAT(wheels.loads, Each(FloatNear(kCarMass * kGravity / 4, 15)));
    EXPECT_NEAR(wheels.points[1], 0, 1e-6);
    EXPECT_NEAR(wheels.points[2], kWheelbase / 2, 5e-3);
    EXPECT_EQ(wheels.normals[1], 1);
  }
}

TEST(Wheels, StopACarInTheDistanceThatTheirBrakesOrTheirGripAllow) {
  for (const float brake : {400.0F, 1e5F}) {
    Rig rig = CarAt(25);
    const double start = rig.position(1).z, speed = rig.velocity(1).z;
    EXPECT_NEAR(speed, 25 * kCarMass / kRollingMass, 0.01);
    Drive(rig, 0, brake);
    rig.Run(9);
    const double slowing = brake < 1e4 ? 4 * brake / kWheelRadius / kRollingMass : 0.8 * kGravity;
    const double distance = speed * speed / (2 * slowing);
    EXPECT_NEAR(rig.position(1).z - start, distance, 0.01 * distance) << brake;
    EXPECT_TRUE(rig.IsAsleep(1));
  }
}

TEST(Wheels, DriveACarWithTheSlipThatTheirCurveSays) {
  Rig rig = CarAt(0);
  ASSERT_TRUE(rig.IsAsleep(1));
  Drive(rig, 200, 0);
  rig.Run(4 - kTick);
  const double acceleration = 4 * 200 / kWheelRadius / kRollingMass;
  EXPECT_NEAR(rig.velocity(1).z, 4 * acceleration, 0.02 * acceleration);
  const WheelStates& wheels = rig.last().wheels;
  for (size_t i = 0; i < 4; ++i) {
    const double slip = 0.15 * kCarMass * acceleration / 4 / wheels.loads[i];
    EXPECT_NEAR(wheels.longitudinal_slips[i], slip, 0.03 * slip);
    EXPECT_NEAR(wheels.spin_speeds[i] * kWheelRadius, rig.velocity(1).z * (1 + slip), 0.01);
  }
}

TEST(Wheels, SpinUnderTooMuchTorque) {
  Rig rig = CarAt(0);
  Drive(rig, 3000, 0);
  rig.Run(2 - kTick);
  EXPECT_NEAR(rig.velocity(1).z, 2 * 0.8 * kGravity, 0.2);
  EXPECT_THAT(rig.last().wheels.longitudinal_slips, Each(::testing::Gt(1)));
}

TEST(Wheels, SteerACarRoundTheCircleOfItsGeometry) {
  Rig rig = CarAt(3);
  Drive(rig, 0, 0, 0.1F);
  rig.Run(3);
  EXPECT_NEAR(rig.spin(1).y / Length(rig.velocity(1)), std::tan(0.1) / kWheelbase, 1e-3);
}

TEST(Wheels, LetACarSlideWideAtTheLimitOfTheirGrip) {
  Rig rig = CarAt(30);
  Drive(rig, 0, 0, 0.3F);
  rig.Run(0.7);
  const Vec3d before = rig.velocity(1);
  rig.Run(0.5);
  EXPECT_THAT(Length(rig.velocity(1) - before) / 0.5 / kGravity,
              ::testing::AllOf(::testing::Gt(0.7), ::testing::Lt(1)));
}

TEST(Wheels, HoldAParkedCarOnASlope) {
  const Pose slope{{0, 0, 0}, Turn(Normalized(Vec3d{1, 0, 1}), 0.3)};
  Rig rig(kNoSleep);
  rig.Put(Static(0, Box(50, 1, 50).shape, Compose(slope, {{0, -1, 0}})));
  PutCar(rig, 1, Compose(slope, kStanding), {.brake_torque = 2000});
  rig.Run(4);
  const Vec3d parked = rig.position(1);
  rig.Run(20);
  EXPECT_LT(Length(rig.position(1) - parked), 1e-3);
}

TEST(Wheels, PushBackOnWhatTheyStandOn) {
  Rig rig;
  const Material ice{.dynamic_friction = 0};
  rig.put = {Floor(0, ice), Dynamic(2, Box(3, 0.1, 30).shape, {{0, 0.1, 0}}, {.mass = 2400}, ice)};
  PutCar(rig, 1, {{0, 0.74, 0}});
  rig.Run(3);
  ASSERT_TRUE(rig.IsAsleep(1) && rig.IsAsleep(2));
  Drive(rig, 200, 0);
  rig.Run(2);
  EXPECT_GT(rig.velocity(1).z, 3);
  EXPECT_NEAR(rig.velocity(2).z, -rig.velocity(1).z / 2, 1e-2);
}

TEST(Wheels, WakeWhenTheirGroundMovesOrGoes) {
  Rig rig;
  rig.Put({0, Box(5, 1, 5).shape, {{0, -1, 0}}});
  PutCar(rig, 1, kStanding, {.brake_torque = 2000});
  rig.Run(2);
  ASSERT_TRUE(rig.IsAsleep(1));
  for (int i = 1; i <= 120; ++i) {
    rig.Move(0, {{0.5 * i * kTick, -1, 0}});
    rig.Step();
  }
  EXPECT_NEAR(rig.velocity(1).x, 0.5, 0.01);
  rig.Run(3);
  ASSERT_TRUE(rig.IsAsleep(1));
  rig.remove = {0};
  EXPECT_THAT(rig.Step().simulation.woke, ElementsAre(1));
}

}  // namespace
}  // namespace hullwire::testing
