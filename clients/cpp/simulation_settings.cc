#include "hullwire/client/simulation_settings.h"

namespace hullwire::client {
namespace {

void Fill(const std::array<double, 3>& vector, v1::Vec3& message) {
  message.set_x(vector[0]);
  message.set_y(vector[1]);
  message.set_z(vector[2]);
}

void Fill(const std::array<float, 4>& rotation, v1::Quat& message) {
  message.set_x(rotation[0]);
  message.set_y(rotation[1]);
  message.set_z(rotation[2]);
  message.set_w(rotation[3]);
}

void Fill(const AxisLocks& locks, v1::AxisLocks& message) {
  message.set_x(locks.x);
  message.set_y(locks.y);
  message.set_z(locks.z);
}

void Fill(const SpringSettings& spring, v1::JointSpring& message) {
  message.set_stiffness(spring.stiffness);
  message.set_damping(spring.damping);
  message.set_target(spring.target);
}

void Fill(const MotorSettings& motor, v1::JointMotor& message) {
  message.set_speed(motor.speed);
  if (motor.max_force) message.set_max_force(*motor.max_force);
}

void Fill(const SlipSettings& curve, v1::SlipCurve& message) {
  message.set_peak_slip(curve.peak_slip);
  message.set_peak_grip(curve.peak_grip);
  message.set_slide_slip(curve.slide_slip);
  message.set_slide_grip(curve.slide_grip);
}

}  // namespace

v1::Simulation SimulationWith(const SimulationSettings& settings) {
  v1::Simulation message;
  if (settings.gravity) Fill(*settings.gravity, *message.mutable_gravity());
  if (settings.substeps_per_second) message.set_substeps_per_second(*settings.substeps_per_second);
  if (settings.max_interval_seconds)
    message.set_max_interval_seconds(*settings.max_interval_seconds);
  if (settings.contact_offset) message.set_contact_offset(*settings.contact_offset);
  if (settings.bounce_threshold) message.set_bounce_threshold(*settings.bounce_threshold);
  if (settings.max_depenetration_speed)
    message.set_max_depenetration_speed(*settings.max_depenetration_speed);
  if (settings.max_speed) message.set_max_speed(*settings.max_speed);
  if (settings.sleep_speed) message.set_sleep_speed(*settings.sleep_speed);
  if (settings.sleep_seconds) message.set_sleep_seconds(*settings.sleep_seconds);
  return message;
}

v1::Material MaterialWith(const MaterialSettings& settings) {
  v1::Material message;
  if (settings.static_friction) message.set_static_friction(*settings.static_friction);
  if (settings.dynamic_friction) message.set_dynamic_friction(*settings.dynamic_friction);
  message.set_bounciness(settings.bounciness);
  message.set_friction_combine(settings.friction_combine);
  message.set_bounce_combine(settings.bounce_combine);
  message.set_rest_offset(settings.rest_offset);
  Fill(settings.surface_velocity, *message.mutable_surface_velocity());
  return message;
}

v1::RigidBody RigidWith(const RigidSettings& settings) {
  v1::RigidBody message;
  if (settings.mass) message.set_mass(*settings.mass);
  if (settings.density) message.set_density(*settings.density);
  if (settings.center_of_mass) Fill(*settings.center_of_mass, *message.mutable_center_of_mass());
  if (settings.inertia) Fill(*settings.inertia, *message.mutable_inertia());
  if (settings.inertia_rotation)
    Fill(*settings.inertia_rotation, *message.mutable_inertia_rotation());
  Fill(settings.velocity, *message.mutable_velocity());
  Fill(settings.angular_velocity, *message.mutable_angular_velocity());
  message.set_linear_damping(settings.linear_damping);
  if (settings.angular_damping) message.set_angular_damping(*settings.angular_damping);
  if (settings.gravity_scale) message.set_gravity_scale(*settings.gravity_scale);
  if (settings.max_angular_speed) message.set_max_angular_speed(*settings.max_angular_speed);
  Fill(settings.lock_position, *message.mutable_lock_position());
  Fill(settings.lock_rotation, *message.mutable_lock_rotation());
  message.set_never_sleep(settings.never_sleep);
  return message;
}

v1::Joint JointWith(const JointSettings& settings) {
  v1::Joint message;
  message.set_id(settings.id);
  message.set_type(settings.type);
  message.set_body(settings.body);
  if (settings.connected) message.set_connected(*settings.connected);
  Fill(settings.anchor, *message.mutable_anchor());
  if (settings.axis) Fill(*settings.axis, *message.mutable_axis());
  if (settings.connected_anchor)
    Fill(*settings.connected_anchor, *message.mutable_connected_anchor());
  if (settings.rest_rotation) Fill(*settings.rest_rotation, *message.mutable_rest_rotation());
  if (settings.lower) message.set_lower(*settings.lower);
  if (settings.upper) message.set_upper(*settings.upper);
  if (settings.max_swing) message.set_max_swing(*settings.max_swing);
  if (settings.spring) Fill(*settings.spring, *message.mutable_spring());
  if (settings.motor) Fill(*settings.motor, *message.mutable_motor());
  if (settings.break_force) message.set_break_force(*settings.break_force);
  if (settings.break_torque) message.set_break_torque(*settings.break_torque);
  message.set_collide(settings.collide);
  return message;
}

v1::Wheel WheelWith(const WheelSettings& settings) {
  v1::Wheel message;
  message.set_id(settings.id);
  message.set_body(settings.body);
  Fill(settings.mount, *message.mutable_mount());
  if (settings.up) Fill(*settings.up, *message.mutable_up());
  if (settings.forward) Fill(*settings.forward, *message.mutable_forward());
  if (settings.radius) message.set_radius(*settings.radius);
  if (settings.mass) message.set_mass(*settings.mass);
  if (settings.travel) message.set_travel(*settings.travel);
  if (settings.stiffness) message.set_stiffness(*settings.stiffness);
  if (settings.damping) message.set_damping(*settings.damping);
  if (settings.longitudinal) Fill(*settings.longitudinal, *message.mutable_longitudinal());
  if (settings.lateral) Fill(*settings.lateral, *message.mutable_lateral());
  message.set_motor_torque(settings.motor_torque);
  message.set_brake_torque(settings.brake_torque);
  message.set_steer_angle(settings.steer_angle);
  return message;
}

}  // namespace hullwire::client
