// The builders and views of a simulation, and a simulated scene through a restart.
#include <gmock/gmock.h>
#include <google/protobuf/text_format.h>
#include <gtest/gtest.h>

#include "hullwire/client/hullwire.h"
#include "hullwire/client/internal/responses.h"
#include "tests/unit/clients/cpp/daemon_process.h"

namespace hullwire::client {
namespace {

using google::protobuf::Message;
using testing::ElementsAre;
using testing::HasSubstr;

template <class T>
T Parsed(const std::string& text) {
  T message;
  EXPECT_TRUE(google::protobuf::TextFormat::ParseFromString(text, &message)) << text;
  return message;
}

template <class T>
void ExpectIs(const T& message, const std::string& text) {
  EXPECT_EQ(message.DebugString(), Parsed<T>(text).DebugString());
}

// So that a field that the contract gains cannot be forgotten here.
template <class T>
void ExpectFullAndIs(const T& message, const std::string& text) {
  std::vector<const google::protobuf::FieldDescriptor*> set;
  T::GetReflection()->ListFields(message, &set);
  EXPECT_EQ(std::ssize(set), T::descriptor()->field_count());
  ExpectIs(message, text);
}

TEST(SimulationSettings, EachReachesItsOwnField) {
  ExpectFullAndIs(SimulationWith({{{1, 2, 3}}, 4, 5, 6, 7, 8, 9, 0, 10}), R"(
      gravity {x: 1 y: 2 z: 3} substeps_per_second: 4 max_interval_seconds: 5 contact_offset: 6
      bounce_threshold: 7 max_depenetration_speed: 8 max_speed: 9 sleep_speed: 0 sleep_seconds: 10)");
  ExpectFullAndIs(MaterialWith({1, 0, 2, v1::COMBINE_MINIMUM, v1::COMBINE_MAXIMUM, 3, {4, 5, 6}}),
                  R"(
      static_friction: 1 dynamic_friction: 0 bounciness: 2 friction_combine: COMBINE_MINIMUM
      bounce_combine: COMBINE_MAXIMUM rest_offset: 3 surface_velocity {x: 4 y: 5 z: 6})");
  // clang-format off
  ExpectFullAndIs(RigidWith({1, 2, {{3, 0, 0}}, {{4, 0, 0}}, {{5, 6, 7, 8}}, {9, 0, 0}, {10, 0, 0},
                             11, 12, 0, 13, {.x = true}, {.y = true, .z = true}, true}), R"(
      mass: 1 density: 2 center_of_mass {x: 3} inertia {x: 4} inertia_rotation {x: 5 y: 6 z: 7 w: 8}
      velocity {x: 9} angular_velocity {x: 10} linear_damping: 11 angular_damping: 12
      gravity_scale: 0 max_angular_speed: 13 lock_position {x: true} lock_rotation {y: true z: true}
      never_sleep: true)");
  ExpectFullAndIs(JointWith({1, v1::JOINT_TYPE_BALL, 2, 0, {3, 0, 0}, {{4, 0, 0}}, {{5, 0, 0}},
                             {{6, 0, 0, 0}}, 7, 8, 9, {{10, 11, 12}}, {{13, 0}}, 14, 15, true}), R"(
      id: 1 type: JOINT_TYPE_BALL body: 2 connected: 0 anchor {x: 3} axis {x: 4}
      connected_anchor {x: 5} rest_rotation {x: 6} lower: 7 upper: 8 max_swing: 9
      spring {stiffness: 10 damping: 11 target: 12} motor {speed: 13 max_force: 0}
      break_force: 14 break_torque: 15 collide: true)");
  ExpectFullAndIs(WheelWith({1, 2, {3, 0, 0}, {{4, 0, 0}}, {{5, 0, 0}}, 6, 7, 8, 9, 0,
                             {{10, 11, 12, 13}}, {{14, 0, 0, 0}}, 15, 16, 17}), R"(
      id: 1 body: 2 mount {x: 3} up {x: 4} forward {x: 5} radius: 6 mass: 7 travel: 8 stiffness: 9
      damping: 0 longitudinal {peak_slip: 10 peak_grip: 11 slide_slip: 12 slide_grip: 13}
      lateral {peak_slip: 14} motor_torque: 15 brake_torque: 16 steer_angle: 17)");
  // clang-format on
}

TEST(SimulationSettings, WhatIsLeftOutIsLeftToTheDaemon) {
  ExpectIs(SceneWith({}), "");
  ExpectIs(SceneWith({.simulation = SimulationSettings{}}), "simulation {}");
  v1::StepRequest step;
  PutBody(step, {});
  EXPECT_FALSE(step.put(0).has_rigid() || step.put(0).has_material());
  step.Clear();
  PutJoint(step, {.motor = {{.speed = 1}}});
  PutWheel(step, {});
  ExpectIs(step, R"(put_joints {type: JOINT_TYPE_FIXED anchor {} motor {speed: 1}}
                    put_wheels {mount {}})");
}

TEST(SimulationBuilders, PushesOfOneKindShareABatch) {
  v1::StepRequest step;
  AddForce(step, 1, {1, 2, 3});
  AddTorque(step, 1, {4, 5, 6});
  AddForceAt(step, 2, {7, 8, 9}, {1, 1, 1});
  AddForce(step, 2, {0, 1, 0}, v1::FORCE_MODE_IMPULSE);
  AddForce(step, 3, {3, 2, 1});
  AddForces(step, v1::FORCE_MODE_ACCELERATION, std::vector<uint32_t>{4},
            std::vector<float>{1, 0, 0}, {}, std::vector<float>{0, 0, 1});
  AddTorque(step, 5, {2, 2, 2}, v1::FORCE_MODE_ACCELERATION);
  ExpectIs(step, R"(
      forces {mode: FORCE_MODE_FORCE bodies: [1, 3] forces: [1, 2, 3, 3, 2, 1]}
      forces {mode: FORCE_MODE_FORCE bodies: 1 torques: [4, 5, 6]}
      forces {mode: FORCE_MODE_FORCE bodies: 2 forces: [7, 8, 9] points: [1, 1, 1]}
      forces {mode: FORCE_MODE_IMPULSE bodies: 2 forces: [0, 1, 0]}
      forces {mode: FORCE_MODE_ACCELERATION bodies: 4 forces: [1, 0, 0] torques: [0, 0, 1]}
      forces {mode: FORCE_MODE_ACCELERATION bodies: 5 torques: [2, 2, 2]})");
}

TEST(SimulationBuilders, RowsFillOnlyTheColumnsThatTheyGive) {
  v1::StepRequest step;
  SetVelocity(step, 1, {.angular = {{1, 2, 3}}});
  DriveJoint(step, 2, {.motor_speed = 0});
  DriveJoint(step, 3, {.motor_speed = 4});
  DriveWheel(step, 5, {.motor_torque = 6, .steer_angle = 7});
  ExpectIs(step, R"(velocities {bodies: 1 angular: [1, 2, 3]}
                    joint_targets {joints: [2, 3] motor_speeds: [0, 4]}
                    wheel_inputs {wheels: 5 motor_torques: 6 steer_angles: 7})");
  SetVelocities(step, std::vector<uint32_t>{8}, std::vector<float>{4, 5, 6});
  ExpectIs(step.velocities(), "bodies: 8 linear: [4, 5, 6]");
}

// Two rows of everything. The second is the one that is read.
v1::StepResponse TwoOfEach() {
  return Parsed<v1::StepResponse>(R"(
      moved: [1, 2] poses {positions: [0, 0, 0, 1, 2, 3] rotations: [0, 0, 0, 1, 4, 5, 6, 7]}
      velocities {linear: [0, 0, 0, 8, 9, 10] angular: [0, 0, 0, 11, 12, 13]}
      impulses {bodies: [0, 0, 1, 2] parts: [0, 0, 3, 4] point_ids: [0, 5] points: [0, 0, 0, 6, 7, 8]
                normals: [0, 0, 0, 9, 10, 11] impulses: [0, 0, 0, 12, 13, 14]}
      joints {joints: [0, 1] positions: [0, 2] forces: [0, 0, 0, 3, 4, 5] torques: [0, 0, 0, 6, 7, 8]}
      wheels {wheels: [0, 1] extensions: [0, 2] spin_angles: [0, 3] spin_speeds: [0, 4]
              grounded: [false, true] ground_bodies: [0, 5] points: [0, 0, 0, 6, 7, 8]
              normals: [0, 0, 0, 9, 10, 11] loads: [0, 12] longitudinal_slips: [0, 13]
              lateral_slips: [0, 14]})");
}

TEST(SimulationViews, ReadEachColumn) {
  using testing::FieldsAre;
  using testing::Optional;
  v1::StepResponse step = TwoOfEach();
  EXPECT_THAT(SimulatedBodies(step)[1],
              FieldsAre(2, ElementsAre(1, 2, 3), ElementsAre(4, 5, 6, 7),
                        Optional(ElementsAre(8, 9, 10)), Optional(ElementsAre(11, 12, 13))));
  EXPECT_THAT(ImpulseRows(step.impulses())[1],
              FieldsAre(BodyPair{1, 2}, ElementsAre(3, 4), 5, ElementsAre(6, 7, 8),
                        ElementsAre(9, 10, 11), ElementsAre(12, 13, 14)));
  EXPECT_THAT(JointStateRows(step.joints())[1],
              FieldsAre(1, 2, ElementsAre(3, 4, 5), ElementsAre(6, 7, 8)));
  EXPECT_THAT(WheelStateRows(step.wheels())[1], FieldsAre(1, 2, 3, 4, true, 5, ElementsAre(6, 7, 8),
                                                          ElementsAre(9, 10, 11), 12, 13, 14));
  step.clear_velocities();
  EXPECT_FALSE(SimulatedBodies(step)[1].velocity || SimulatedBodies(step)[1].angular_velocity);
}

TEST(SimulationViews, NeverGetAColumnThatIsTooShort) {
  const v1::StepResponse whole = TwoOfEach();
  ASSERT_EQ(internal::StatusOf(whole), absl::OkStatus());
  int columns_cut = 0;
  for (const char* name : {"poses", "velocities", "impulses", "joints", "wheels"}) {
    const auto* field = v1::StepResponse::descriptor()->FindFieldByName(name);
    for (int i = 0; i < field->message_type()->field_count(); ++i) {
      const auto* column = field->message_type()->field(i);
      v1::StepResponse cut = whole;
      Message& rows = *v1::StepResponse::GetReflection()->MutableMessage(&cut, field);
      if (rows.GetReflection()->FieldSize(rows, column) == 0) continue;
      rows.GetReflection()->RemoveLast(&rows, column);
      EXPECT_THAT(internal::StatusOf(cut).ToString(), HasSubstr(name)) << column->name();
      ++columns_cut;
    }
  }
  EXPECT_EQ(columns_cut, 25);

  v1::StepResponse reused = whole;
  internal::ClearKeepingMemory(reused);
  ExpectIs(reused, "poses {} velocities {} impulses {} joints {} wheels {}");
}

TEST(SimulatedScene, GoesOnThroughARestartAsIfThereWereNone) {
  DaemonProcess daemon;
  const Client client = Client::Connect({.address = daemon.address()}).value();
  ASSERT_TRUE(client.RegisterShape(SphereShape(0.5), {.name = "ball"}).ok());
  const auto begin = [&](const std::string& name) {
    Scene scene =
        client.CreateScene(name, SceneWith({.durable = true, .simulation = SimulationSettings{}}))
            .value();
    v1::StepRequest step;
    step.set_time(0);
    PutBody(step,
            {.id = 1, .shape = "ball", .type = v1::BODY_TYPE_DYNAMIC, .rigid = {{.mass = 1}}});
    PutJoint(step, {.id = 7, .type = v1::JOINT_TYPE_BALL, .body = 1, .anchor = {2, 0, 0}});
    EXPECT_EQ(scene.Step(step).status(), absl::OkStatus());
    return scene;
  };
  const auto swing = [](const Scene& scene, double time) {
    v1::StepRequest step;
    step.set_time(time);
    AddForce(step, 1, {0, 0, 1}, v1::FORCE_MODE_IMPULSE);
    const v1::StepResponse response = scene.Step(step).value();
    EXPECT_EQ(JointStateRows(response.joints()).size(), 1);
    return SimulatedBodies(response)[0].position;
  };
  const Scene steady = begin("steady");
  const Scene broken = begin("broken");
  EXPECT_EQ(swing(steady, 0.25), swing(broken, 0.25));
  const std::array<double, 3> expected = swing(steady, 0.5);
  EXPECT_LT(expected[1], -0.5);
  daemon.Stop(SIGTERM);
  daemon.Start();
  EXPECT_EQ(swing(broken, 0.5), expected);
}

}  // namespace
}  // namespace hullwire::client
