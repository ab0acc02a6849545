#include <limits>

#include "tests/unit/core/dynamics/car.h"

namespace hullwire::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

constexpr float kNaN = std::numeric_limits<float>::quiet_NaN();
constexpr ErrorCode kInvalid = ErrorCode::kInvalidArgument;

// Body 1 falls, 0 is the floor, and 2 is a car.
class BadInput : public ::testing::Test {
 protected:
  BadInput() {
    for (Rig* rig : {&rig_, &twin_}) {
      rig->put = {Floor(), Dynamic(1, Cube(), {{9, 3, 0}})};
      PutCar(*rig, 2, {{0, 1, 0}});
      rig->joints = {{.id = 5,
                      .type = JointType::kHinge,
                      .body = 1,
                      .anchor = {1, 0, 0},
                      .spring = JointSpring{}}};
      rig->Run(0.1);
    }
  }
  ~BadInput() override { EXPECT_TRUE(Bytes(rig_.Step()) == Bytes(twin_.Step())); }

  std::string Of(const Body& body) {
    rig_.put = {Dynamic(3, Cube(), {}), body};
    return rig_.Refusal(kInvalid);
  }
  std::string Of(const RigidBody& rigid) { return Of(Dynamic(1, Cube(), {}, rigid)); }
  std::string Of(const Joint& joint, ErrorCode code = kInvalid) {
    rig_.joints = {joint};
    return rig_.Refusal(code);
  }

  Rig rig_{{}, {}, {.max_joints_and_wheels = 6}}, twin_;
};

TEST_F(BadInput, BodiesNameTheirField) {
  EXPECT_THAT(Of(RigidBody{.mass = 0}), StartsWith("put[1].rigid.mass is 0; it must be above 0"));
  EXPECT_THAT(Of(RigidBody{.density = -1}), StartsWith("put[1].rigid.density is -1"));
  EXPECT_THAT(Of(RigidBody{.mass = 1, .density = 1}), HasSubstr("give one"));
  EXPECT_THAT(Of(RigidBody{.mass = 1e-20F}),
              StartsWith("put[1].rigid gives this shape a mass of 1e-20"));
  EXPECT_THAT(Of(RigidBody{.inertia = Vec3{1, 0, 1}}), StartsWith("put[1].rigid.inertia.y is 0"));
  EXPECT_THAT(Of(RigidBody{.inertia = Vec3{1, 1e9, 1}}), HasSubstr("lock_rotation"));
  EXPECT_THAT(Of(RigidBody{.velocity = {0, 0, kNaN}}),
              StartsWith("put[1].rigid.velocity.z is NaN"));
  EXPECT_THAT(Of(RigidBody{.angular_velocity = {51, 0, 0}}), HasSubstr("max_angular_speed is 50"));
  EXPECT_THAT(Of(RigidBody{.velocity = {1, 0, 0}, .lock_position = {true, false, false}}),
              HasSubstr("locked"));
  EXPECT_THAT(Of(Dynamic(1, Point().shape, {}, {.mass = 1})),
              StartsWith("put[1].shape has no volume"));
  EXPECT_THAT(Of(Static(0, Cube(), {}, {.bounciness = 2})),
              StartsWith("put[1].material.bounciness is 2"));
  Body body = Dynamic(4, Cube(), {});
  body.parent = 0;
  EXPECT_THAT(Of(body), StartsWith("put[1].parent is set"));
  body.type = BodyType::kKinematic;
  EXPECT_THAT(Of(body), StartsWith("put[1].rigid is set, but type is not dynamic"));
  rig_.Put({.id = 1, .shape = Cube(), .parent = 2});
  EXPECT_THAT(rig_.Refusal(ErrorCode::kFailedPrecondition), HasSubstr("it has a joint"));
}

TEST_F(BadInput, ForcesNameTheirField) {
  const auto of = [&](BodyId id, const Vec3& force, ErrorCode code) {
    rig_.Push(ForceMode::kImpulse, 1, {100, 0, 0});
    rig_.Push(ForceMode::kAcceleration, id, force);
    return rig_.Refusal(code);
  };
  EXPECT_THAT(of(1, {0, kNaN, 0}, kInvalid), StartsWith("forces[1].forces[1] is NaN"));
  EXPECT_THAT(of(1, {9e14F, 9e14F, 0}, kInvalid), HasSubstr("acceleration above"));
  EXPECT_EQ(of(8, {}, ErrorCode::kNotFound),
            "forces[1].bodies[0] is 8, which is no body of the scene");
  EXPECT_EQ(of(0, {}, ErrorCode::kFailedPrecondition),
            "forces[1].bodies[0] is 0, which is not dynamic");
  const BodyId ids[] = {1, 1};
  const float numbers[] = {1, 2, 3, 4, 5, 6};
  rig_.input.velocities = {std::span(ids).first(1), numbers, {}};
  EXPECT_EQ(rig_.Refusal(kInvalid), "velocities.linear has 6 numbers; it needs 3 or none");
  rig_.input.velocities = {ids, numbers, {}};
  EXPECT_EQ(rig_.Refusal(kInvalid), "velocities.bodies[1] is 1, which the list already holds");
}

TEST_F(BadInput, JointsAndWheelsNameTheirField) {
  EXPECT_EQ(Of(Joint{.body = 1, .connected = 8}, ErrorCode::kNotFound),
            "put_joints[0].connected is 8, which is no body of the scene");
  rig_.remove = {1};
  EXPECT_THAT(Of(Joint{.body = 1}, ErrorCode::kNotFound), StartsWith("put_joints[0].body is 1"));
  EXPECT_EQ(Of(Joint{.body = 0}, ErrorCode::kFailedPrecondition),
            "put_joints[0] joins no dynamic body");
  EXPECT_THAT(Of(Joint{.body = 1, .connected = 1}), HasSubstr("same as body"));
  EXPECT_EQ(Of(Joint{.body = 1, .axis = {0, 0, 0}}), "put_joints[0].axis is all zeros");
  EXPECT_THAT(Of(Joint{.body = 1, .lower = 0.0F}), HasSubstr("type is fixed"));
  EXPECT_THAT(Of(Joint{.type = JointType::kHinge, .body = 1, .upper = 90.0F}),
              HasSubstr("upper is 90"));
  EXPECT_THAT(Of(Joint{.type = JointType::kHinge, .body = 1, .upper = 1.0F}),
              HasSubstr("lower is missing"));
  EXPECT_THAT(Of(Joint{.type = JointType::kBall, .body = 1, .lower = -3.1F, .upper = 3.1F}),
              HasSubstr("upper is more than 6"));
  EXPECT_THAT(Of(Joint{.type = JointType::kHinge, .body = 1, .motor = JointMotor{-100}},
                 ErrorCode::kFailedPrecondition),
              HasSubstr("motor.speed is -100, but its bodies' max_angular_speed is 50"));
  EXPECT_THAT(Of(RigidBody{.inertia = Vec3{1, 1, 100}}),
              HasSubstr("above the sum of the other two"));
  rig_.joints = {{.id = 1, .body = 1}, {.id = 2, .body = 1}};
  EXPECT_THAT(rig_.Refusal(ErrorCode::kResourceExhausted), HasSubstr("7 joints and wheels"));
  rig_.wheels = {{.body = 2, .forward = {0, -3, 0}}};
  EXPECT_EQ(rig_.Refusal(kInvalid), "put_wheels[0].forward is parallel to up");

  const uint32_t ids[] = {5};
  const float values[] = {4};
  rig_.input.joint_targets = {ids, values, {}};
  EXPECT_THAT(rig_.Refusal(kInvalid), StartsWith("joint_targets.spring_targets[0] does not suit"));
  rig_.input.joint_targets = {ids, {}, values};
  EXPECT_THAT(rig_.Refusal(ErrorCode::kFailedPrecondition), HasSubstr("has no motor"));
  rig_.input.remove_wheels = ids;
  EXPECT_EQ(rig_.Refusal(ErrorCode::kNotFound),
            "remove_wheels[0] is 5, which is no wheel of the scene");
}

TEST_F(BadInput, ATimeJumpSaysHowToGoOn) {
  EXPECT_THAT(rig_.Refusal(ErrorCode::kResourceExhausted, 10.5), HasSubstr("set paused"));
}

TEST(PlainScenes, RefuseWhatOnlyASimulationTakes) {
  Collider collider;
  StepResult result;
  const auto scene = *Scene::Create({});
  const Body bodies[] = {Floor()};
  EXPECT_EQ(scene->Step({.put = bodies}, collider, result).error().message,
            "put[0].material is set, but the scene has no options.simulation");
  EXPECT_THAT(scene->Step({.simulation = {.paused = true}}, collider, result).error().message,
              StartsWith("paused is set"));
  EXPECT_THAT(
      Scene::Create({.simulation = SimulationOptions{.gravity = {kNaN, 0, 0}}}).error().message,
      StartsWith("options.simulation.gravity.x is NaN"));
}

TEST(SavedSimulations, AreRefusedWhereTheyContradictThemselves) {
  Rig rig;
  rig.put = {Floor(), Dynamic(1, Cube(), {{0, 0.5, 0}}), Dynamic(2, Cube(), {{0, 1.5, 0}})};
  rig.Run(1);
  const auto refusal = [&](auto damage) {
    SavedScene saved = rig.scene().Save(false);
    damage(saved.simulation);
    Collider collider;
    const auto scene = Scene::Restore(saved, {}, collider);
    return scene.ok() ? "no error" : scene.error().message;
  };
  EXPECT_THAT(refusal([](auto& saved) { saved.rests[1].island = 7; }),
              StartsWith("simulation.manifolds[1] is not"));
  EXPECT_THAT(refusal([](auto& saved) { saved.rests[0].body = 0; }),
              StartsWith("simulation.rests[0].body"));
  EXPECT_THAT(refusal([](auto& saved) { saved.manifolds[1].body_b = 9; }),
              StartsWith("simulation.manifolds[1]"));
  EXPECT_THAT(refusal([](auto& saved) { saved.manifolds[0].point_count = 5; }),
              HasSubstr("point_count is 5"));
  EXPECT_THAT(refusal([](auto& saved) { saved.manifolds[0].points[0].base = kNaN; }),
              HasSubstr("base is NaN"));
}

TEST(WildInput, NeverPutsANaNInAScene) {
  Random random(961);
  const auto amount = [&](double usual) {
    return static_cast<float>(random.Below(3) == 0 ? random.Scale(1e-15, 1e15) : usual);
  };
  const auto vector = [&](double usual) { return Cast<float>(random.Direction() * amount(usual)); };
  const auto locks = [&] {
    return random.Coin() ? AxisLocks{} : AxisLocks{random.Coin(), random.Coin(), random.Coin()};
  };
  size_t taken = 0;
  for (size_t round = 0; round < Cases(300); ++round) {
    Rig rig(
        {.gravity = vector(10), .max_depenetration_speed = amount(2), .max_speed = amount(1000)});
    rig.Put(Floor(9));
    rig.Step();
    for (int tick = 0; tick < 16; ++tick) {
      const auto id = static_cast<BodyId>(tick % 4), other = static_cast<BodyId>(random.Below(4));
      if (tick < 8) {
        rig.Put(Dynamic(
            id, random.Coin() ? Cube() : Sphere(0.5).shape, random.PoseWithin(1),
            {.mass = amount(1),
             .center_of_mass = vector(0.1),
             .linear_damping = amount(0),
             .gravity_scale = amount(1),
             .max_angular_speed = amount(50),
             .lock_position = locks(),
             .lock_rotation = locks()},
            {.dynamic_friction = amount(1), .bounciness = 1, .surface_velocity = vector(0)}));
        rig.put.back().detection = static_cast<Detection>(random.Below(4));
      } else if (tick < 11) {
        rig.joints = {{.id = id,
                       .type = static_cast<JointType>(1 + random.Below(4)),
                       .body = id,
                       .connected = other,
                       .anchor = vector(1),
                       .lower = 0.0F,
                       .upper = 1.0F,
                       .spring = JointSpring{amount(100), amount(1)},
                       .motor = JointMotor{amount(1)}}};
      } else if (tick < 13) {
        rig.wheels = {{.id = id,
                       .body = id,
                       .mount = vector(1),
                       .radius = amount(1),
                       .mass = amount(1),
                       .stiffness = amount(100),
                       .motor_torque = amount(1),
                       .brake_torque = amount(0)}};
      } else {
        rig.Push(static_cast<ForceMode>(random.Below(4)), id, vector(1), vector(1),
                 Cast<double>(vector(1)));
      }
      if (!rig.Try(random.Coin() ? kTick : random.Scale(1e-9, 0.05)).ok()) continue;
      ++taken;
      const SimulationResult& last = rig.last();
      const auto all_finite = [](const auto&... columns) {
        return (std::ranges::all_of(columns, [](double value) { return std::isfinite(value); }) &&
                ...);
      };
      ASSERT_TRUE(all_finite(last.positions, last.rotations, last.linear_velocities,
                             last.angular_velocities, last.joints.positions, last.joints.forces,
                             last.joints.torques, last.wheels.spin_speeds, last.wheels.loads,
                             last.wheels.points, last.wheels.longitudinal_slips))
          << round;
      // Restoring checks every number that it remembers.
      ASSERT_NO_THROW(Rig(rig.scene().Save(false))) << round;
    }
  }
  EXPECT_GT(taken, Cases(300) * 6);
}

}  // namespace
}  // namespace hullwire::testing
