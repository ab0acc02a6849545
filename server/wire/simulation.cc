#include "server/wire/simulation.h"

#include "server/wire/geometry.h"

namespace hullwire::server {
namespace {

void FillVec3(const Vec3& vector, v1::Vec3* message) { Fill(Cast<double>(vector), *message); }

void FillLocks(const AxisLocks& locks, v1::AxisLocks* message) {
  message->set_x(locks.x);
  message->set_y(locks.y);
  message->set_z(locks.z);
}

void FillCurve(const SlipCurve& curve, v1::SlipCurve* message) {
  message->set_peak_slip(curve.peak_slip);
  message->set_peak_grip(curve.peak_grip);
  message->set_slide_slip(curve.slide_slip);
  message->set_slide_grip(curve.slide_grip);
}

}  // namespace

absl::StatusOr<SimulationOptions> ToOptions(const v1::Simulation& message) {
  SimulationOptions options;
  if (message.has_gravity()) {
    const auto gravity = ToVec3(ToVec3d(message.gravity()), "options.simulation.gravity");
    if (!gravity.ok()) return gravity.status();
    options.gravity = *gravity;
  }
  if (message.has_substeps_per_second())
    options.substeps_per_second = message.substeps_per_second();
  if (message.has_max_interval_seconds()) {
    options.max_interval_seconds = message.max_interval_seconds();
  }
  if (message.has_contact_offset()) options.contact_offset = message.contact_offset();
  if (message.has_bounce_threshold()) options.bounce_threshold = message.bounce_threshold();
  if (message.has_max_depenetration_speed()) {
    options.max_depenetration_speed = message.max_depenetration_speed();
  }
  if (message.has_max_speed()) options.max_speed = message.max_speed();
  if (message.has_sleep_speed()) options.sleep_speed = message.sleep_speed();
  if (message.has_sleep_seconds()) options.sleep_seconds = message.sleep_seconds();
  return options;
}

void Fill(const SimulationOptions& options, v1::Simulation& message) {
  FillVec3(options.gravity, message.mutable_gravity());
  message.set_substeps_per_second(options.substeps_per_second);
  message.set_max_interval_seconds(options.max_interval_seconds);
  message.set_contact_offset(options.contact_offset);
  message.set_bounce_threshold(options.bounce_threshold);
  message.set_max_depenetration_speed(options.max_depenetration_speed);
  message.set_max_speed(options.max_speed);
  message.set_sleep_speed(options.sleep_speed);
  message.set_sleep_seconds(options.sleep_seconds);
}

void Fill(const RigidBody& rigid, v1::RigidBody& message) {
  if (rigid.mass) message.set_mass(*rigid.mass);
  if (rigid.density) message.set_density(*rigid.density);
  if (rigid.center_of_mass) FillVec3(*rigid.center_of_mass, message.mutable_center_of_mass());
  if (rigid.inertia) FillVec3(*rigid.inertia, message.mutable_inertia());
  if (rigid.inertia_rotation) Fill(*rigid.inertia_rotation, *message.mutable_inertia_rotation());
  FillVec3(rigid.velocity, message.mutable_velocity());
  FillVec3(rigid.angular_velocity, message.mutable_angular_velocity());
  message.set_linear_damping(rigid.linear_damping);
  message.set_angular_damping(rigid.angular_damping);
  message.set_gravity_scale(rigid.gravity_scale);
  message.set_max_angular_speed(rigid.max_angular_speed);
  if (rigid.lock_position != AxisLocks{}) {
    FillLocks(rigid.lock_position, message.mutable_lock_position());
  }
  if (rigid.lock_rotation != AxisLocks{}) {
    FillLocks(rigid.lock_rotation, message.mutable_lock_rotation());
  }
  message.set_never_sleep(rigid.never_sleep);
}

void Fill(const Material& material, v1::Material& message) {
  if (material.static_friction) message.set_static_friction(*material.static_friction);
  message.set_dynamic_friction(material.dynamic_friction);
  message.set_bounciness(material.bounciness);
  message.set_friction_combine(ToChoice<v1::Combine>(material.friction_combine));
  message.set_bounce_combine(ToChoice<v1::Combine>(material.bounce_combine));
  message.set_rest_offset(material.rest_offset);
  FillVec3(material.surface_velocity, message.mutable_surface_velocity());
}

void Fill(const Joint& joint, v1::Joint& message) {
  message.set_id(joint.id);
  message.set_type(ToChoice<v1::JointType>(joint.type));
  message.set_body(joint.body);
  if (joint.connected) message.set_connected(*joint.connected);
  FillVec3(joint.anchor, message.mutable_anchor());
  FillVec3(joint.axis, message.mutable_axis());
  if (joint.connected_anchor) Fill(*joint.connected_anchor, *message.mutable_connected_anchor());
  if (joint.rest_rotation) Fill(*joint.rest_rotation, *message.mutable_rest_rotation());
  if (joint.lower) message.set_lower(*joint.lower);
  if (joint.upper) message.set_upper(*joint.upper);
  if (joint.max_swing) message.set_max_swing(*joint.max_swing);
  if (joint.spring) {
    v1::JointSpring& spring = *message.mutable_spring();
    spring.set_stiffness(joint.spring->stiffness);
    spring.set_damping(joint.spring->damping);
    spring.set_target(joint.spring->target);
  }
  if (joint.motor) {
    v1::JointMotor& motor = *message.mutable_motor();
    motor.set_speed(joint.motor->speed);
    if (joint.motor->max_force) motor.set_max_force(*joint.motor->max_force);
  }
  if (joint.break_force) message.set_break_force(*joint.break_force);
  if (joint.break_torque) message.set_break_torque(*joint.break_torque);
  message.set_collide(joint.collide);
}

void Fill(const Wheel& wheel, v1::Wheel& message) {
  message.set_id(wheel.id);
  message.set_body(wheel.body);
  FillVec3(wheel.mount, message.mutable_mount());
  FillVec3(wheel.up, message.mutable_up());
  FillVec3(wheel.forward, message.mutable_forward());
  message.set_radius(wheel.radius);
  message.set_mass(wheel.mass);
  message.set_travel(wheel.travel);
  if (wheel.stiffness) message.set_stiffness(*wheel.stiffness);
  if (wheel.damping) message.set_damping(*wheel.damping);
  FillCurve(wheel.longitudinal, message.mutable_longitudinal());
  FillCurve(wheel.lateral, message.mutable_lateral());
  message.set_motor_torque(wheel.motor_torque);
  message.set_brake_torque(wheel.brake_torque);
  message.set_steer_angle(wheel.steer_angle);
}

}  // namespace hullwire::server
