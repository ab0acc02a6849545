// Free bodies against closed forms.
#include <numbers>

#include "hullwire/core/math/symmetric_matrix.h"
#include "tests/unit/core/dynamics/rig.h"

namespace hullwire::testing {
namespace {

using ::testing::ElementsAre;

constexpr double kSubstep = 1.0 / 960;

TEST(Motion, AFreeFallIsAParabolaWhateverTheSteps) {
  for (const double step : {kTick, 0.02, 0.25, 1.0}) {
    Rig rig;
    rig.Put(Dynamic(7, Cube(), {{1e6, 100, 0}}, {.velocity = {3, 4, 0}}));
    rig.Put(Dynamic(8, Cube(), {{0, 0, 0}}, {.gravity_scale = -0.5F}));
    EXPECT_TRUE(rig.Step().simulation.moved.empty());
    for (int i = 0; i < std::lround(2 / step); ++i) rig.Step(step);
    // Each substep moves at its last speed, which is ahead by half a substep.
    const double fallen = kGravity * 2 * (2 + kSubstep) / 2;
    EXPECT_LT(Length(rig.position(7) - Vec3d{1e6 + 6, 108 - fallen, 0}), 2e-3) << step;
    EXPECT_NEAR(rig.velocity(7).y, 4 - 2 * kGravity, 1e-3);
    EXPECT_NEAR(rig.position(8).y, fallen / 2, 2e-3);
    EXPECT_THAT(rig.last().moved, ElementsAre(7, 8));
    EXPECT_EQ(rig.last().positions[1], rig.position(7).y);
    EXPECT_EQ(rig.last().linear_velocities[1], rig.velocity(7).y);
  }
}

TEST(Motion, DampingIsExponential) {
  Rig rig(kNoGravity);
  rig.Put(Dynamic(1, Sphere(1).shape, {},
                  {.velocity = {8, 0, 0},
                   .angular_velocity = {0, 5, 0},
                   .linear_damping = 0.5F,
                   .angular_damping = 1}));
  rig.Run(2);
  EXPECT_NEAR(rig.velocity(1).x, 8 * std::exp(-1), 3e-3);
  EXPECT_NEAR(rig.position(1).x, 16 * (1 - std::exp(-1)), 1e-2);
  EXPECT_NEAR(rig.spin(1).y, 5 * std::exp(-2), 2e-3);
}

TEST(Motion, EachForceModeGivesItsSpeed) {
  // A ball of 20 kg and 0.5 m has an inertia of 2.
  const auto after = [](ForceMode mode, const Vec3& torque, const std::optional<Vec3d>& point) {
    Rig rig(kNoGravity);
    rig.Put(Dynamic(1, Sphere(0.5).shape, {{5, 0, 0}}, {.mass = 20, .angular_damping = 0}));
    rig.Step();
    rig.Push(mode, 1, {0, 4, 0}, torque, point);
    rig.Step(0.5);
    rig.Step(0.5);
    return std::array{rig.velocity(1).y, rig.spin(1).z};
  };
  const auto near = [](double speed, double spin) {
    return ElementsAre(::testing::DoubleNear(speed, 1e-4), ::testing::DoubleNear(spin, 1e-4));
  };
  EXPECT_THAT(after(ForceMode::kForce, {0, 0, 6}, {}), near(0.1, 1.5));
  EXPECT_THAT(after(ForceMode::kAcceleration, {0, 0, 6}, {}), near(2, 3));
  EXPECT_THAT(after(ForceMode::kImpulse, {0, 0, 6}, {}), near(0.2, 3));
  EXPECT_THAT(after(ForceMode::kVelocityChange, {0, 0, 6}, {}), near(4, 6));
  EXPECT_THAT(after(ForceMode::kImpulse, {0, 0, 0}, Vec3d{5.5, 9, 0}), near(0.2, 1));
  EXPECT_THAT(after(ForceMode::kVelocityChange, {0, 0, 0}, Vec3d{5.25, 0, 0}), near(4, 10));
}

TEST(Motion, ATumblingBoxKeepsItsAngularMomentumAndEnergy) {
  // Its own axes are not its principal ones, and it starts near the unstable one of those.
  const Quat tilt = Turn(Normalized(Vec3d{1, 2, 3}), 0.7);
  const ShapePtr box =
      MustCook(CompoundDefinition{{{Box(0.1, 0.3, 0.6).shape, {{2, 0, 0}, tilt}}}});
  const Vec3d moments = Vec3d{0.09 + 0.36, 0.01 + 0.36, 0.01 + 0.09} / 3;
  Rig rig(kNoGravity);
  const Vec3d first_spin = Rotate(Cast<double>(tilt), Vec3d{0.1, 8, 0.1});
  rig.Put(Dynamic(1, box, {}, {.angular_velocity = Cast<float>(first_spin), .angular_damping = 0}));
  rig.Step();
  const auto axes = [&] { return ToMatrix(Cast<double>(rig.pose(1).rotation * tilt)); };
  const auto momentum = [&] { return Stretching(axes(), moments) * rig.spin(1); };
  const Vec3d first = momentum();
  double least_alignment = 1;
  for (int i = 0; i < 600; ++i) {
    rig.Step();
    ASSERT_LT(Length(momentum() - first), 1e-3 * Length(first)) << i;
    ASSERT_NEAR(Dot(momentum(), rig.spin(1)) / Dot(first, first_spin), 1, 1e-3);
    least_alignment = std::min(least_alignment, Dot(axes().y, Normalized(first)));
  }
  EXPECT_LT(least_alignment, -0.99) << "it never flipped";
  EXPECT_LT(Length(Apply(ToTransform(rig.pose(1)), {2, 0, 0}) - Vec3d{2, 0, 0}), 1e-4);
}

TEST(Motion, AGivenCentreAndInertiaCount) {
  Rig rig(kNoGravity);
  const Quat x_to_y = Turn({0, 0, 1}, std::numbers::pi / 2);
  rig.Put(Dynamic(1, Point().shape, {},
                  {.mass = 2,
                   .center_of_mass = Vec3{1, 0, 0},
                   .inertia = Vec3{4, 5, 6},
                   .inertia_rotation = x_to_y,
                   .angular_damping = 0}));
  rig.Push(ForceMode::kImpulse, 1, {0, 0, 0}, {0, 4 * std::numbers::pi_v<float>, 0});
  rig.Run(1);
  EXPECT_LT(Length(rig.position(1) - Vec3d{2, 0, 0}), 1e-4);
}

TEST(Motion, LocksKeepATumblingPileInItsPlane) {
  Random random(911);
  Rig rig;
  rig.put = Pit(100, 2);
  const RigidBody flat{.lock_position = {false, false, true}, .lock_rotation = {true, true, false}};
  std::vector<Quat> first;
  for (BodyId id = 0; id < 12; ++id) {
    first.push_back(random.Rotation());
    rig.Put(Dynamic(id, Box(0.4, 0.3, 0.5).shape,
                    {{random.Uniform(-1, 1), 1 + 1.5 * id, 0.01 * id}, first[id]}, flat));
  }
  rig.Run(4);
  double most_turned = 0;
  for (BodyId id = 0; id < 12; ++id) {
    const Vec3d turn = TurnOf(Cast<double>(rig.pose(id).rotation * Conjugate(first[id])));
    EXPECT_NEAR(rig.position(id).z, 0.01 * id, 1e-9);
    EXPECT_LT(std::hypot(turn.x, turn.y), 1e-5);
    EXPECT_THAT(rig.position(id).y, ::testing::AllOf(::testing::Gt(0.29), ::testing::Lt(6)));
    most_turned = std::max(most_turned, std::abs(turn.z));
  }
  EXPECT_GT(most_turned, 0.5);
}

TEST(Motion, ALockedBodyHasItsInertiaAboutTheFreeAxis) {
  Rig rig(kNoGravity);
  const double tilt = 0.5;
  rig.Put(Dynamic(
      1, Cube(), {{0, 0, 0}, Turn({0, 1, 0}, tilt)},
      {.inertia = Vec3{1, 5, 5}, .angular_damping = 0, .lock_rotation = {true, true, false}}));
  rig.Push(ForceMode::kImpulse, 1, {0, 0, 0}, {7, 7, 2});
  rig.Run(0.5);
  const double inertia = std::pow(std::sin(tilt), 2) + 5 * std::pow(std::cos(tilt), 2);
  EXPECT_LT(Length(rig.spin(1) - Vec3d{0, 0, 2 / inertia}), 1e-6);
}

TEST(Motion, SpeedsStayWithinTheirLimits) {
  Rig rig({.max_speed = 20});
  rig.Put(Dynamic(1, Cube(), {}, {.max_angular_speed = 3}));
  rig.Push(ForceMode::kImpulse, 1, {0, 0, 0}, {1e9, 0, 0});
  rig.Run(4);
  EXPECT_NEAR(rig.velocity(1).y, -20, 1e-4);
  EXPECT_THAT(rig.spin(1).x, ::testing::AllOf(::testing::Gt(2), ::testing::Le(3)));
}

TEST(Motion, APausedStepMovesNothing) {
  Rig rig;
  rig.Put(Dynamic(1, Cube(), {}));
  rig.Step();
  rig.input.paused = true;
  EXPECT_TRUE(rig.Step(1e6).simulation.moved.empty());
  rig.Step(0.5);
  EXPECT_NEAR(rig.velocity(1).y, -kGravity / 2, 1e-4);
}

TEST(Motion, ChildrenAreCarriedAndPushNothing) {
  Rig rig;
  rig.put = {Floor(), Dynamic(1, Cube(), {{0, 2, 0}})};
  rig.Put({.id = 2, .shape = Cube(), .pose = {{0, -0.8, 0}}, .parent = 1});
  rig.Put({.id = 3, .shape = Cube(), .pose = {{0, 0.1, 0}}, .parent = 2});
  rig.Run(2);
  EXPECT_LT(Length(rig.position(1) - Vec3d{0, 0.5, 0}), 2e-3);
  const SceneReader reader = rig.scene().Read();
  EXPECT_NEAR(reader.bodies.position(reader.bodies.SlotOf(3)).y, -0.2, 1e-3);
}

}  // namespace
}  // namespace hullwire::testing
