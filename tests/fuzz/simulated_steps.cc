#include "tests/fuzz/simulated_steps.h"

#include "hullwire/v1/scenes.pb.h"
#include "tests/fuzz/zoo.h"

namespace hullwire::fuzz {
namespace {

// Those below are dynamic.
constexpr uint32_t kKinematic = 3;
constexpr uint32_t kFloor = 4;

bool OneIn(uint32_t count, Random& random) { return random() % count == 0; }

void Scatter(Random& random, v1::Vec3& vector) {
  vector.set_x(SomeCoordinate(random));
  vector.set_y(SomeCoordinate(random));
  vector.set_z(SomeCoordinate(random));
}

template <class T>
void AddVector(Random& random, google::protobuf::RepeatedField<T>& column) {
  for (int axis = 0; axis < 3; ++axis) column.Add(static_cast<T>(SomeCoordinate(random)));
}

void Fill(Random& random, v1::RigidBody& rigid) {
  // With these, a shape needs no volume.
  rigid.set_mass(OneIn(4, random) ? 100 : 1);
  rigid.mutable_inertia()->set_x(0.5);
  rigid.mutable_inertia()->set_y(0.25);
  rigid.mutable_inertia()->set_z(0.5);
  if (OneIn(4, random)) Scatter(random, *rigid.mutable_center_of_mass());
  if (OneIn(4, random)) {
    rigid.mutable_lock_position()->set_z(true);
    rigid.mutable_lock_rotation()->set_x(true);
  } else {
    Scatter(random, *rigid.mutable_velocity());
    Scatter(random, *rigid.mutable_angular_velocity());
  }
}

void AddBody(uint32_t id, Random& random, v1::StepRequest& step) {
  v1::Body& body = *step.add_put();
  body.set_id(id);
  body.set_shape(ZooName(random()));
  Scatter(random, *body.mutable_pose()->mutable_position());
  if (OneIn(2, random)) {
    body.mutable_material()->set_bounciness(0.5F);
    body.mutable_material()->set_friction_combine(static_cast<v1::Combine>(random() % 5));
    if (OneIn(2, random)) Scatter(random, *body.mutable_material()->mutable_surface_velocity());
  }
  if (id == kFloor) {
    body.set_type(v1::BODY_TYPE_STATIC);
    body.set_shape(ZooName(OneIn(2, random) ? 1 : 13));
    body.mutable_pose()->mutable_position()->set_y(-1.25);
  } else if (id == kKinematic) {
    body.set_type(v1::BODY_TYPE_KINEMATIC);
  } else {
    body.set_type(v1::BODY_TYPE_DYNAMIC);
    body.set_detection(static_cast<v1::Detection>(random() % 8 % 5));
    if (OneIn(2, random)) return body.set_shape(ZooName(random() % 5));
    Fill(random, *body.mutable_rigid());
  }
}

void AddJoint(Random& random, v1::StepRequest& step) {
  v1::Joint& joint = *step.add_put_joints();
  joint.set_type(static_cast<v1::JointType>(1 + random() % 5));
  if (!OneIn(3, random)) joint.set_connected(1 + random() % kFloor);
  Scatter(random, *joint.mutable_anchor());
  joint.set_collide(OneIn(2, random));
  if (OneIn(4, random)) joint.set_break_force(500);
  if (joint.type() == v1::JOINT_TYPE_FIXED) return;
  if (OneIn(2, random)) {
    joint.set_lower(0);
    joint.set_upper(0.5F);
  }
  if (OneIn(2, random)) joint.mutable_spring()->set_stiffness(100);
  if (OneIn(2, random)) joint.mutable_motor()->set_speed(1);
  if (joint.type() == v1::JOINT_TYPE_BALL) joint.set_max_swing(0.5F);
}

void AddInputs(Random& random, v1::StepRequest& step) {
  const auto dynamic = static_cast<uint32_t>(random() % kKinematic);
  if (OneIn(2, random)) {
    step.add_moved(OneIn(4, random) ? dynamic : kKinematic);
    AddPoses(1, random, *step.mutable_poses());
  }
  if (OneIn(2, random)) {
    v1::Forces& forces = *step.add_forces();
    forces.set_mode(static_cast<v1::ForceMode>(random() % 5));
    forces.add_bodies(dynamic);
    AddVector(random, *forces.mutable_forces());
    AddVector(random, *forces.mutable_points());
    AddVector(random, *forces.mutable_torques());
  }
  if (OneIn(8, random)) {
    step.mutable_velocities()->add_bodies(dynamic);
    AddVector(random, *step.mutable_velocities()->mutable_linear());
  }
  if (OneIn(3, random)) {
    step.mutable_wheel_inputs()->add_wheels(0);
    step.mutable_wheel_inputs()->add_motor_torques(50);
    step.mutable_wheel_inputs()->add_steer_angles(0.25F);
  }
  if (OneIn(12, random)) step.mutable_joint_targets()->add_joints(0);
  if (OneIn(12, random)) step.add_remove_joints(0);
  if (OneIn(12, random)) step.add_remove(dynamic);
  if (OneIn(6, random)) step.add_wake(dynamic);
  if (OneIn(4, random)) step.add_sleep(dynamic);
  step.set_paused(OneIn(12, random));
}

}  // namespace

std::string SomeSimulatedStep(bool is_first, Random& random) {
  v1::StepRequest step;
  step.set_detail(static_cast<v1::Detail>(random() % 6));
  step.set_report_velocities(true);
  for (uint32_t id = 0; id <= kFloor; ++id) {
    if (is_first || OneIn(16, random)) AddBody(id, random, step);
  }
  if (is_first || OneIn(8, random)) AddJoint(random, step);
  if (is_first) {
    v1::Wheel& wheel = *step.add_put_wheels();
    wheel.set_body(1);
    wheel.set_travel(1);
    Scatter(random, *wheel.mutable_mount());
  } else {
    AddInputs(random, step);
  }
  return step.SerializeAsString();
}

}  // namespace hullwire::fuzz
