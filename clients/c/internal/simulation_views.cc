// Views of a simulation's settings, and of what it did in a step.
#include "hullwire/c/internal/view_values.h"

namespace hullwire::c {
namespace {

hw_quat Value(const v1::Quat& q) { return {q.x(), q.y(), q.z(), q.w()}; }

hw_axis_locks Value(const v1::AxisLocks& locks) { return {locks.x(), locks.y(), locks.z()}; }

hw_joint_spring Value(const v1::JointSpring& spring) {
  return {spring.stiffness(), spring.damping(), spring.target()};
}

hw_joint_motor Value(const v1::JointMotor& motor) {
  return {motor.speed(), motor.has_max_force(), motor.max_force()};
}

hw_slip_curve Value(const v1::SlipCurve& curve) {
  return {curve.peak_slip(), curve.peak_grip(), curve.slide_slip(), curve.slide_grip()};
}

}  // namespace

const hw_simulation* Views::Of(const v1::Simulation& message) {
  auto& view = New<hw_simulation>();
  view.has_gravity = message.has_gravity();
  view.gravity = Value(message.gravity());
  view.has_substeps_per_second = message.has_substeps_per_second();
  view.substeps_per_second = message.substeps_per_second();
  view.has_max_interval_seconds = message.has_max_interval_seconds();
  view.max_interval_seconds = message.max_interval_seconds();
  view.has_contact_offset = message.has_contact_offset();
  view.contact_offset = message.contact_offset();
  view.has_bounce_threshold = message.has_bounce_threshold();
  view.bounce_threshold = message.bounce_threshold();
  view.has_max_depenetration_speed = message.has_max_depenetration_speed();
  view.max_depenetration_speed = message.max_depenetration_speed();
  view.has_max_speed = message.has_max_speed();
  view.max_speed = message.max_speed();
  view.has_sleep_speed = message.has_sleep_speed();
  view.sleep_speed = message.sleep_speed();
  view.has_sleep_seconds = message.has_sleep_seconds();
  view.sleep_seconds = message.sleep_seconds();
  return &view;
}

const hw_material* Views::Of(const v1::Material& message) {
  auto& view = New<hw_material>();
  view.has_static_friction = message.has_static_friction();
  view.static_friction = message.static_friction();
  view.has_dynamic_friction = message.has_dynamic_friction();
  view.dynamic_friction = message.dynamic_friction();
  view.bounciness = message.bounciness();
  view.friction_combine = message.friction_combine();
  view.bounce_combine = message.bounce_combine();
  view.rest_offset = message.rest_offset();
  view.surface_velocity = Value(message.surface_velocity());
  return &view;
}

const hw_rigid_body* Views::Of(const v1::RigidBody& message) {
  auto& view = New<hw_rigid_body>();
  view.has_mass = message.has_mass();
  view.mass = message.mass();
  view.has_density = message.has_density();
  view.density = message.density();
  view.has_center_of_mass = message.has_center_of_mass();
  view.center_of_mass = Value(message.center_of_mass());
  view.has_inertia = message.has_inertia();
  view.inertia = Value(message.inertia());
  view.has_inertia_rotation = message.has_inertia_rotation();
  view.inertia_rotation = Value(message.inertia_rotation());
  view.velocity = Value(message.velocity());
  view.angular_velocity = Value(message.angular_velocity());
  view.linear_damping = message.linear_damping();
  view.has_angular_damping = message.has_angular_damping();
  view.angular_damping = message.angular_damping();
  view.has_gravity_scale = message.has_gravity_scale();
  view.gravity_scale = message.gravity_scale();
  view.has_max_angular_speed = message.has_max_angular_speed();
  view.max_angular_speed = message.max_angular_speed();
  view.lock_position = Value(message.lock_position());
  view.lock_rotation = Value(message.lock_rotation());
  view.never_sleep = message.never_sleep();
  return &view;
}

const hw_joint* Views::Of(const v1::Joint& message) {
  auto& view = New<hw_joint>();
  view.id = message.id();
  view.type = message.type();
  view.body = message.body();
  view.has_connected = message.has_connected();
  view.connected = message.connected();
  view.anchor = Value(message.anchor());
  view.has_axis = message.has_axis();
  view.axis = Value(message.axis());
  view.has_connected_anchor = message.has_connected_anchor();
  view.connected_anchor = Value(message.connected_anchor());
  view.has_rest_rotation = message.has_rest_rotation();
  view.rest_rotation = Value(message.rest_rotation());
  view.has_lower = message.has_lower();
  view.lower = message.lower();
  view.has_upper = message.has_upper();
  view.upper = message.upper();
  view.has_max_swing = message.has_max_swing();
  view.max_swing = message.max_swing();
  view.has_spring = message.has_spring();
  view.spring = Value(message.spring());
  view.has_motor = message.has_motor();
  view.motor = Value(message.motor());
  view.has_break_force = message.has_break_force();
  view.break_force = message.break_force();
  view.has_break_torque = message.has_break_torque();
  view.break_torque = message.break_torque();
  view.collide = message.collide();
  return &view;
}

const hw_wheel* Views::Of(const v1::Wheel& message) {
  auto& view = New<hw_wheel>();
  view.id = message.id();
  view.body = message.body();
  view.mount = Value(message.mount());
  view.has_up = message.has_up();
  view.up = Value(message.up());
  view.has_forward = message.has_forward();
  view.forward = Value(message.forward());
  view.has_radius = message.has_radius();
  view.radius = message.radius();
  view.has_mass = message.has_mass();
  view.mass = message.mass();
  view.has_travel = message.has_travel();
  view.travel = message.travel();
  view.has_stiffness = message.has_stiffness();
  view.stiffness = message.stiffness();
  view.has_damping = message.has_damping();
  view.damping = message.damping();
  view.has_longitudinal = message.has_longitudinal();
  view.longitudinal = Value(message.longitudinal());
  view.has_lateral = message.has_lateral();
  view.lateral = Value(message.lateral());
  view.motor_torque = message.motor_torque();
  view.brake_torque = message.brake_torque();
  view.steer_angle = message.steer_angle();
  return &view;
}

const hw_velocities* Views::Of(const v1::Velocities& rows) {
  return &(New<hw_velocities>() = {sizeof(hw_velocities), Column(rows.bodies()),
                                   Column(rows.linear()), Column(rows.angular())});
}

const hw_impulses* Views::Of(const v1::Impulses& rows) {
  return &(New<hw_impulses>() = {sizeof(hw_impulses), Column(rows.bodies()), Column(rows.parts()),
                                 Column(rows.point_ids()), Column(rows.points()),
                                 Column(rows.normals()), Column(rows.impulses())});
}

const hw_joint_states* Views::Of(const v1::JointStates& rows) {
  return &(New<hw_joint_states>() = {sizeof(hw_joint_states), Column(rows.joints()),
                                     Column(rows.positions()), Column(rows.forces()),
                                     Column(rows.torques())});
}

const hw_wheel_states* Views::Of(const v1::WheelStates& rows) {
  return &(New<hw_wheel_states>() = {
               sizeof(hw_wheel_states), Column(rows.wheels()), Column(rows.extensions()),
               Column(rows.spin_angles()), Column(rows.spin_speeds()), Column(rows.grounded()),
               Column(rows.ground_bodies()), Column(rows.points()), Column(rows.normals()),
               Column(rows.loads()), Column(rows.longitudinal_slips()),
               Column(rows.lateral_slips())});
}

}  // namespace hullwire::c
