#include "hullwire/client/simulation_builders.h"

#include "hullwire/client/internal/columns.h"

namespace hullwire::client {
namespace {

using internal::Assign;

template <class T>
void Append(google::protobuf::RepeatedField<T>& column, const std::array<T, 3>& row) {
  column.Add(row.begin(), row.end());
}

enum class Push { kForce, kForceAtPoint, kTorque };

// A batch's rows all have the same columns, so each kind of push has its own.
v1::Forces& AddRow(v1::StepRequest& step, uint32_t body, v1::ForceMode mode, Push push) {
  for (v1::Forces& batch : *step.mutable_forces()) {
    if (batch.mode() == mode && batch.forces().empty() == (push == Push::kTorque) &&
        batch.torques().empty() == (push != Push::kTorque) &&
        batch.points().empty() == (push != Push::kForceAtPoint)) {
      batch.add_bodies(body);
      return batch;
    }
  }
  v1::Forces& batch = *step.add_forces();
  batch.set_mode(mode);
  batch.add_bodies(body);
  return batch;
}

}  // namespace

void PutJoint(v1::StepRequest& step, const JointSettings& joint) {
  *step.add_put_joints() = JointWith(joint);
}

void PutWheel(v1::StepRequest& step, const WheelSettings& wheel) {
  *step.add_put_wheels() = WheelWith(wheel);
}

void AddForce(v1::StepRequest& step, uint32_t body, const std::array<float, 3>& force,
              v1::ForceMode mode) {
  Append(*AddRow(step, body, mode, Push::kForce).mutable_forces(), force);
}

void AddForceAt(v1::StepRequest& step, uint32_t body, const std::array<float, 3>& force,
                const std::array<double, 3>& point, v1::ForceMode mode) {
  v1::Forces& batch = AddRow(step, body, mode, Push::kForceAtPoint);
  Append(*batch.mutable_forces(), force);
  Append(*batch.mutable_points(), point);
}

void AddTorque(v1::StepRequest& step, uint32_t body, const std::array<float, 3>& torque,
               v1::ForceMode mode) {
  Append(*AddRow(step, body, mode, Push::kTorque).mutable_torques(), torque);
}

void AddForces(v1::StepRequest& step, v1::ForceMode mode, std::span<const uint32_t> bodies,
               std::span<const float> forces, std::span<const double> points,
               std::span<const float> torques) {
  v1::Forces& batch = *step.add_forces();
  batch.set_mode(mode);
  Assign(*batch.mutable_bodies(), bodies);
  Assign(*batch.mutable_forces(), forces);
  Assign(*batch.mutable_points(), points);
  Assign(*batch.mutable_torques(), torques);
}

void SetVelocity(v1::StepRequest& step, uint32_t body, const Velocity& velocity) {
  v1::Velocities& rows = *step.mutable_velocities();
  rows.add_bodies(body);
  if (velocity.linear) Append(*rows.mutable_linear(), *velocity.linear);
  if (velocity.angular) Append(*rows.mutable_angular(), *velocity.angular);
}

void DriveJoint(v1::StepRequest& step, uint32_t joint, const JointTarget& target) {
  v1::JointTargets& rows = *step.mutable_joint_targets();
  rows.add_joints(joint);
  if (target.spring_target) rows.add_spring_targets(*target.spring_target);
  if (target.motor_speed) rows.add_motor_speeds(*target.motor_speed);
}

void DriveWheel(v1::StepRequest& step, uint32_t wheel, const WheelInput& input) {
  v1::WheelInputs& rows = *step.mutable_wheel_inputs();
  rows.add_wheels(wheel);
  if (input.motor_torque) rows.add_motor_torques(*input.motor_torque);
  if (input.brake_torque) rows.add_brake_torques(*input.brake_torque);
  if (input.steer_angle) rows.add_steer_angles(*input.steer_angle);
}

void SetVelocities(v1::StepRequest& step, std::span<const uint32_t> bodies,
                   std::span<const float> linear, std::span<const float> angular) {
  v1::Velocities& rows = *step.mutable_velocities();
  Assign(*rows.mutable_bodies(), bodies);
  Assign(*rows.mutable_linear(), linear);
  Assign(*rows.mutable_angular(), angular);
}

}  // namespace hullwire::client
