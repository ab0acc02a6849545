#include "hullwire/c/internal/simulation_reading.h"

#include "hullwire/c/internal/reading.h"

namespace hullwire::c {
namespace {

void Fill(const hw_vec3& given, v1::Vec3& message) {
  message.set_x(given.x);
  message.set_y(given.y);
  message.set_z(given.z);
}

void Fill(const hw_quat& given, v1::Quat& message) {
  message.set_x(given.x);
  message.set_y(given.y);
  message.set_z(given.z);
  message.set_w(given.w);
}

void Fill(const hw_axis_locks& given, v1::AxisLocks& message) {
  message.set_x(given.x);
  message.set_y(given.y);
  message.set_z(given.z);
}

void Fill(const hw_joint_spring& given, v1::JointSpring& message) {
  message.set_stiffness(given.stiffness);
  message.set_damping(given.damping);
  message.set_target(given.target);
}

void Fill(const hw_joint_motor& given, v1::JointMotor& message) {
  message.set_speed(given.speed);
  if (given.has_max_force) message.set_max_force(given.max_force);
}

void Fill(const hw_slip_curve& given, v1::SlipCurve& message) {
  message.set_peak_slip(given.peak_slip);
  message.set_peak_grip(given.peak_grip);
  message.set_slide_slip(given.slide_slip);
  message.set_slide_grip(given.slide_grip);
}

void Fill(const hw_simulation& given, v1::Simulation& message) {
  if (given.has_gravity) Fill(given.gravity, *message.mutable_gravity());
  if (given.has_substeps_per_second) message.set_substeps_per_second(given.substeps_per_second);
  if (given.has_max_interval_seconds) message.set_max_interval_seconds(given.max_interval_seconds);
  if (given.has_contact_offset) message.set_contact_offset(given.contact_offset);
  if (given.has_bounce_threshold) message.set_bounce_threshold(given.bounce_threshold);
  if (given.has_max_depenetration_speed)
    message.set_max_depenetration_speed(given.max_depenetration_speed);
  if (given.has_max_speed) message.set_max_speed(given.max_speed);
  if (given.has_sleep_speed) message.set_sleep_speed(given.sleep_speed);
  if (given.has_sleep_seconds) message.set_sleep_seconds(given.sleep_seconds);
}

void Fill(const hw_material& given, v1::Material& message) {
  if (given.has_static_friction) message.set_static_friction(given.static_friction);
  if (given.has_dynamic_friction) message.set_dynamic_friction(given.dynamic_friction);
  message.set_bounciness(given.bounciness);
  message.set_friction_combine(static_cast<v1::Combine>(given.friction_combine));
  message.set_bounce_combine(static_cast<v1::Combine>(given.bounce_combine));
  message.set_rest_offset(given.rest_offset);
  Fill(given.surface_velocity, *message.mutable_surface_velocity());
}

void Fill(const hw_rigid_body& given, v1::RigidBody& message) {
  if (given.has_mass) message.set_mass(given.mass);
  if (given.has_density) message.set_density(given.density);
  if (given.has_center_of_mass) Fill(given.center_of_mass, *message.mutable_center_of_mass());
  if (given.has_inertia) Fill(given.inertia, *message.mutable_inertia());
  if (given.has_inertia_rotation) Fill(given.inertia_rotation, *message.mutable_inertia_rotation());
  Fill(given.velocity, *message.mutable_velocity());
  Fill(given.angular_velocity, *message.mutable_angular_velocity());
  message.set_linear_damping(given.linear_damping);
  if (given.has_angular_damping) message.set_angular_damping(given.angular_damping);
  if (given.has_gravity_scale) message.set_gravity_scale(given.gravity_scale);
  if (given.has_max_angular_speed) message.set_max_angular_speed(given.max_angular_speed);
  Fill(given.lock_position, *message.mutable_lock_position());
  Fill(given.lock_rotation, *message.mutable_lock_rotation());
  message.set_never_sleep(given.never_sleep);
}

void Fill(const hw_joint& given, v1::Joint& message) {
  message.set_id(given.id);
  message.set_type(static_cast<v1::JointType>(given.type));
  message.set_body(given.body);
  if (given.has_connected) message.set_connected(given.connected);
  Fill(given.anchor, *message.mutable_anchor());
  if (given.has_axis) Fill(given.axis, *message.mutable_axis());
  if (given.has_connected_anchor) Fill(given.connected_anchor, *message.mutable_connected_anchor());
  if (given.has_rest_rotation) Fill(given.rest_rotation, *message.mutable_rest_rotation());
  if (given.has_lower) message.set_lower(given.lower);
  if (given.has_upper) message.set_upper(given.upper);
  if (given.has_max_swing) message.set_max_swing(given.max_swing);
  if (given.has_spring) Fill(given.spring, *message.mutable_spring());
  if (given.has_motor) Fill(given.motor, *message.mutable_motor());
  if (given.has_break_force) message.set_break_force(given.break_force);
  if (given.has_break_torque) message.set_break_torque(given.break_torque);
  message.set_collide(given.collide);
}

void Fill(const hw_wheel& given, v1::Wheel& message) {
  message.set_id(given.id);
  message.set_body(given.body);
  Fill(given.mount, *message.mutable_mount());
  if (given.has_up) Fill(given.up, *message.mutable_up());
  if (given.has_forward) Fill(given.forward, *message.mutable_forward());
  if (given.has_radius) message.set_radius(given.radius);
  if (given.has_mass) message.set_mass(given.mass);
  if (given.has_travel) message.set_travel(given.travel);
  if (given.has_stiffness) message.set_stiffness(given.stiffness);
  if (given.has_damping) message.set_damping(given.damping);
  if (given.has_longitudinal) Fill(given.longitudinal, *message.mutable_longitudinal());
  if (given.has_lateral) Fill(given.lateral, *message.mutable_lateral());
  message.set_motor_torque(given.motor_torque);
  message.set_brake_torque(given.brake_torque);
  message.set_steer_angle(given.steer_angle);
}

void Fill(const hw_joint_targets& given, v1::JointTargets& message) {
  Copy(given.joints, message.mutable_joints(), "joint_targets.joints");
  Copy(given.spring_targets, message.mutable_spring_targets(), "joint_targets.spring_targets");
  Copy(given.motor_speeds, message.mutable_motor_speeds(), "joint_targets.motor_speeds");
}

void Fill(const hw_wheel_inputs& given, v1::WheelInputs& message) {
  Copy(given.wheels, message.mutable_wheels(), "wheel_inputs.wheels");
  Copy(given.motor_torques, message.mutable_motor_torques(), "wheel_inputs.motor_torques");
  Copy(given.brake_torques, message.mutable_brake_torques(), "wheel_inputs.brake_torques");
  Copy(given.steer_angles, message.mutable_steer_angles(), "wheel_inputs.steer_angles");
}

void Fill(const hw_velocities& given, v1::Velocities& message) {
  Copy(given.bodies, message.mutable_bodies(), "velocities.bodies");
  Copy(given.linear, message.mutable_linear(), "velocities.linear");
  Copy(given.angular, message.mutable_angular(), "velocities.angular");
}

void Fill(const hw_forces& given, v1::Forces& message) {
  message.set_mode(static_cast<v1::ForceMode>(given.mode));
  Copy(given.bodies, message.mutable_bodies(), "forces.bodies");
  Copy(given.forces, message.mutable_forces(), "forces.forces");
  Copy(given.points, message.mutable_points(), "forces.points");
  Copy(given.torques, message.mutable_torques(), "forces.torques");
}

template <class T, class Message>
void FillEach(const T* given, size_t count, google::protobuf::RepeatedPtrField<Message>& messages,
              const char* argument) {
  messages.Clear();
  for (const T& entry : SizedArray(given, count, argument)) Fill(entry, *messages.Add());
}

}  // namespace

void FillSimulated(const hw_scene_options& options, v1::SceneOptions& message) {
  if (options.simulation == nullptr) return;
  Fill(Sized(options.simulation, "simulation"), *message.mutable_simulation());
}

void FillSimulated(const hw_body& body, v1::Body& message) {
  if (body.rigid != nullptr) Fill(Sized(body.rigid, "rigid"), *message.mutable_rigid());
  if (body.material != nullptr) Fill(Sized(body.material, "material"), *message.mutable_material());
}

void FillSimulated(const hw_step_request& step, v1::StepRequest& message) {
  Copy(step.remove_joints, message.mutable_remove_joints(), "remove_joints");
  Copy(step.remove_wheels, message.mutable_remove_wheels(), "remove_wheels");
  FillEach(step.put_joints, step.put_joints_count, *message.mutable_put_joints(), "put_joints");
  FillEach(step.put_wheels, step.put_wheels_count, *message.mutable_put_wheels(), "put_wheels");
  step.joint_targets == nullptr
      ? message.clear_joint_targets()
      : Fill(Sized(step.joint_targets, "joint_targets"), *message.mutable_joint_targets());
  step.wheel_inputs == nullptr
      ? message.clear_wheel_inputs()
      : Fill(Sized(step.wheel_inputs, "wheel_inputs"), *message.mutable_wheel_inputs());
  step.velocities == nullptr
      ? message.clear_velocities()
      : Fill(Sized(step.velocities, "velocities"), *message.mutable_velocities());
  FillEach(step.forces, step.forces_count, *message.mutable_forces(), "forces");
  Copy(step.wake, message.mutable_wake(), "wake");
  Copy(step.sleep, message.mutable_sleep(), "sleep");
  message.set_paused(step.paused);
  message.set_report_velocities(step.report_velocities);
}

}  // namespace hullwire::c
