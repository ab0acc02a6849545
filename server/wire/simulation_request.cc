#include "server/wire/simulation_request.h"

#include <optional>

#include "absl/strings/str_cat.h"
#include "hullwire/v1/scenes.pb.h"
#include "server/memory/refusal.h"
#include "server/store/status.h"
#include "server/wire/geometry.h"
#include "server/wire/plain_geometry.h"

namespace hullwire::server {
namespace {

using Request = v1::StepRequest;

// These leave `value` alone if the field is absent.

template <class Float>
void ReadFloat(const auto& fields, uint32_t number, Float& value) {
  if (fields.has(number)) value = fields.template fixed<float>(number);
}

template <class Vector>
absl::Status ReadVec3(const auto& fields, uint32_t number, const char* name, Vector& value) {
  if (!fields.has(number)) return absl::OkStatus();
  const absl::StatusOr<Vec3> vector = ToVec3(ReadVec3d(fields.bytes(number)), name);
  if (vector.ok()) value = *vector;
  return vector.status();
}

void ReadRotation(const auto& fields, uint32_t number, std::optional<Quat>& value) {
  if (fields.has(number)) value = ReadQuat(fields.bytes(number));
}

void ReadCurve(const PlainMessage& wheel, uint32_t number, SlipCurve& value) {
  using Message = v1::SlipCurve;
  if (!wheel.has(number)) return;
  const PlainMessage fields(wheel.bytes(number));
  value = {fields.fixed<float>(Message::kPeakSlipFieldNumber),
           fields.fixed<float>(Message::kPeakGripFieldNumber),
           fields.fixed<float>(Message::kSlideSlipFieldNumber),
           fields.fixed<float>(Message::kSlideGripFieldNumber)};
}

AxisLocks ReadLocks(absl::string_view bytes) {
  const PlainMessage fields(bytes);
  return {fields.flag(v1::AxisLocks::kXFieldNumber), fields.flag(v1::AxisLocks::kYFieldNumber),
          fields.flag(v1::AxisLocks::kZFieldNumber)};
}

JointSpring ReadSpring(absl::string_view bytes) {
  const PlainMessage fields(bytes);
  return {fields.fixed<float>(v1::JointSpring::kStiffnessFieldNumber),
          fields.fixed<float>(v1::JointSpring::kDampingFieldNumber),
          fields.fixed<float>(v1::JointSpring::kTargetFieldNumber)};
}

JointMotor ReadMotor(absl::string_view bytes) {
  const PlainMessage fields(bytes);
  JointMotor motor{fields.fixed<float>(v1::JointMotor::kSpeedFieldNumber)};
  ReadFloat(fields, v1::JointMotor::kMaxForceFieldNumber, motor.max_force);
  return motor;
}

absl::Status Read(absl::string_view bytes, Joint& joint) {
  using Message = v1::Joint;
  const WidePlainMessage fields(bytes);
  joint.id = fields.word(Message::kIdFieldNumber);
  joint.type = fields.choice(Message::kTypeFieldNumber, joint.type);
  joint.body = fields.word(Message::kBodyFieldNumber);
  if (fields.has(Message::kConnectedFieldNumber)) {
    joint.connected = fields.word(Message::kConnectedFieldNumber);
  }
  if (fields.has(Message::kConnectedAnchorFieldNumber)) {
    joint.connected_anchor = ReadVec3d(fields.bytes(Message::kConnectedAnchorFieldNumber));
  }
  ReadRotation(fields, Message::kRestRotationFieldNumber, joint.rest_rotation);
  ReadFloat(fields, Message::kLowerFieldNumber, joint.lower);
  ReadFloat(fields, Message::kUpperFieldNumber, joint.upper);
  ReadFloat(fields, Message::kMaxSwingFieldNumber, joint.max_swing);
  if (fields.has(Message::kSpringFieldNumber)) {
    joint.spring = ReadSpring(fields.bytes(Message::kSpringFieldNumber));
  }
  if (fields.has(Message::kMotorFieldNumber)) {
    joint.motor = ReadMotor(fields.bytes(Message::kMotorFieldNumber));
  }
  ReadFloat(fields, Message::kBreakForceFieldNumber, joint.break_force);
  ReadFloat(fields, Message::kBreakTorqueFieldNumber, joint.break_torque);
  joint.collide = fields.flag(Message::kCollideFieldNumber);
  HULLWIRE_RETURN_IF_ERROR(ReadVec3(fields, Message::kAnchorFieldNumber, "anchor", joint.anchor));
  return ReadVec3(fields, Message::kAxisFieldNumber, "axis", joint.axis);
}

absl::Status Read(absl::string_view bytes, Wheel& wheel) {
  using Message = v1::Wheel;
  const PlainMessage fields(bytes);
  wheel.id = fields.word(Message::kIdFieldNumber);
  wheel.body = fields.word(Message::kBodyFieldNumber);
  ReadFloat(fields, Message::kRadiusFieldNumber, wheel.radius);
  ReadFloat(fields, Message::kMassFieldNumber, wheel.mass);
  ReadFloat(fields, Message::kTravelFieldNumber, wheel.travel);
  ReadFloat(fields, Message::kStiffnessFieldNumber, wheel.stiffness);
  ReadFloat(fields, Message::kDampingFieldNumber, wheel.damping);
  ReadCurve(fields, Message::kLongitudinalFieldNumber, wheel.longitudinal);
  ReadCurve(fields, Message::kLateralFieldNumber, wheel.lateral);
  ReadFloat(fields, Message::kMotorTorqueFieldNumber, wheel.motor_torque);
  ReadFloat(fields, Message::kBrakeTorqueFieldNumber, wheel.brake_torque);
  ReadFloat(fields, Message::kSteerAngleFieldNumber, wheel.steer_angle);
  HULLWIRE_RETURN_IF_ERROR(ReadVec3(fields, Message::kMountFieldNumber, "mount", wheel.mount));
  HULLWIRE_RETURN_IF_ERROR(ReadVec3(fields, Message::kUpFieldNumber, "up", wheel.up));
  return ReadVec3(fields, Message::kForwardFieldNumber, "forward", wheel.forward);
}

template <class Element>
absl::Status ReadList(absl::string_view request, uint32_t number, const char* name,
                      std::vector<Element>& list) {
  return TryEachElement(request, number, name,
                        [&](absl::string_view bytes) { return Read(bytes, list.emplace_back()); });
}

JointTargets ReadJointTargets(absl::string_view bytes, ColumnReader& columns) {
  using Message = v1::JointTargets;
  const PlainMessage fields(bytes);
  return {columns.Read<JointId>(fields.bytes(Message::kJointsFieldNumber)),
          columns.Read<float>(fields.bytes(Message::kSpringTargetsFieldNumber)),
          columns.Read<float>(fields.bytes(Message::kMotorSpeedsFieldNumber))};
}

WheelInputs ReadWheelInputs(absl::string_view bytes, ColumnReader& columns) {
  using Message = v1::WheelInputs;
  const PlainMessage fields(bytes);
  return {columns.Read<WheelId>(fields.bytes(Message::kWheelsFieldNumber)),
          columns.Read<float>(fields.bytes(Message::kMotorTorquesFieldNumber)),
          columns.Read<float>(fields.bytes(Message::kBrakeTorquesFieldNumber)),
          columns.Read<float>(fields.bytes(Message::kSteerAnglesFieldNumber))};
}

Velocities ReadVelocities(absl::string_view bytes, ColumnReader& columns) {
  using Message = v1::Velocities;
  const PlainMessage fields(bytes);
  return {columns.Read<BodyId>(fields.bytes(Message::kBodiesFieldNumber)),
          columns.Read<float>(fields.bytes(Message::kLinearFieldNumber)),
          columns.Read<float>(fields.bytes(Message::kAngularFieldNumber))};
}

absl::Status ReadForces(absl::string_view request, ColumnReader& columns,
                        std::vector<Forces>& list) {
  using Message = v1::Forces;
  // Its four columns may each be copied, into pieces that are too small to refuse.
  constexpr size_t kBytesEach = 512;
  size_t count = 0;
  ForEachElement(request, Request::kForcesFieldNumber, [&](absl::string_view) { ++count; });
  HULLWIRE_RETURN_IF_ERROR(CheckMemory(kBytesEach * count));
  list.reserve(count);
  ForEachElement(request, Request::kForcesFieldNumber, [&](absl::string_view bytes) {
    const PlainMessage fields(bytes);
    list.push_back({fields.choice(Message::kModeFieldNumber, ForceMode::kForce),
                    columns.Read<BodyId>(fields.bytes(Message::kBodiesFieldNumber)),
                    columns.Read<float>(fields.bytes(Message::kForcesFieldNumber)),
                    columns.Read<double>(fields.bytes(Message::kPointsFieldNumber)),
                    columns.Read<float>(fields.bytes(Message::kTorquesFieldNumber))});
  });
  return absl::OkStatus();
}

}  // namespace

absl::Status Read(absl::string_view bytes, RigidBody& rigid) {
  using Message = v1::RigidBody;
  const PlainMessage fields(bytes);
  ReadFloat(fields, Message::kMassFieldNumber, rigid.mass);
  ReadFloat(fields, Message::kDensityFieldNumber, rigid.density);
  ReadRotation(fields, Message::kInertiaRotationFieldNumber, rigid.inertia_rotation);
  ReadFloat(fields, Message::kLinearDampingFieldNumber, rigid.linear_damping);
  ReadFloat(fields, Message::kAngularDampingFieldNumber, rigid.angular_damping);
  ReadFloat(fields, Message::kGravityScaleFieldNumber, rigid.gravity_scale);
  ReadFloat(fields, Message::kMaxAngularSpeedFieldNumber, rigid.max_angular_speed);
  rigid.lock_position = ReadLocks(fields.bytes(Message::kLockPositionFieldNumber));
  rigid.lock_rotation = ReadLocks(fields.bytes(Message::kLockRotationFieldNumber));
  rigid.never_sleep = fields.flag(Message::kNeverSleepFieldNumber);
  HULLWIRE_RETURN_IF_ERROR(
      ReadVec3(fields, Message::kCenterOfMassFieldNumber, "center_of_mass", rigid.center_of_mass));
  HULLWIRE_RETURN_IF_ERROR(
      ReadVec3(fields, Message::kInertiaFieldNumber, "inertia", rigid.inertia));
  HULLWIRE_RETURN_IF_ERROR(
      ReadVec3(fields, Message::kVelocityFieldNumber, "velocity", rigid.velocity));
  return ReadVec3(fields, Message::kAngularVelocityFieldNumber, "angular_velocity",
                  rigid.angular_velocity);
}

absl::Status Read(absl::string_view bytes, Material& material) {
  using Message = v1::Material;
  const PlainMessage fields(bytes);
  ReadFloat(fields, Message::kStaticFrictionFieldNumber, material.static_friction);
  ReadFloat(fields, Message::kDynamicFrictionFieldNumber, material.dynamic_friction);
  ReadFloat(fields, Message::kBouncinessFieldNumber, material.bounciness);
  material.friction_combine =
      fields.choice(Message::kFrictionCombineFieldNumber, Combine::kAverage);
  material.bounce_combine = fields.choice(Message::kBounceCombineFieldNumber, Combine::kAverage);
  ReadFloat(fields, Message::kRestOffsetFieldNumber, material.rest_offset);
  return ReadVec3(fields, Message::kSurfaceVelocityFieldNumber, "surface_velocity",
                  material.surface_velocity);
}

absl::Status ReadSimulation(absl::string_view request, const WidePlainMessage& fields,
                            ColumnReader& columns, SimulationLists& lists, SimulationInput& input) {
  if (!fields.has_any_from(Request::kRemoveJointsFieldNumber)) return absl::OkStatus();
  if (fields.has(Request::kPutJointsFieldNumber)) {
    HULLWIRE_RETURN_IF_ERROR(
        ReadList(request, Request::kPutJointsFieldNumber, "put_joints", lists.joints));
  }
  if (fields.has(Request::kPutWheelsFieldNumber)) {
    HULLWIRE_RETURN_IF_ERROR(
        ReadList(request, Request::kPutWheelsFieldNumber, "put_wheels", lists.wheels));
  }
  if (fields.has(Request::kForcesFieldNumber)) {
    HULLWIRE_RETURN_IF_ERROR(ReadForces(request, columns, lists.forces));
  }
  input = {
      .remove_joints = columns.Read<JointId>(fields.bytes(Request::kRemoveJointsFieldNumber)),
      .remove_wheels = columns.Read<WheelId>(fields.bytes(Request::kRemoveWheelsFieldNumber)),
      .put_joints = lists.joints,
      .put_wheels = lists.wheels,
      .joint_targets = ReadJointTargets(fields.bytes(Request::kJointTargetsFieldNumber), columns),
      .wheel_inputs = ReadWheelInputs(fields.bytes(Request::kWheelInputsFieldNumber), columns),
      .velocities = ReadVelocities(fields.bytes(Request::kVelocitiesFieldNumber), columns),
      .forces = lists.forces,
      .wake = columns.Read<BodyId>(fields.bytes(Request::kWakeFieldNumber)),
      .sleep = columns.Read<BodyId>(fields.bytes(Request::kSleepFieldNumber)),
      .paused = fields.flag(Request::kPausedFieldNumber),
      .report_velocities = fields.flag(Request::kReportVelocitiesFieldNumber)};
  return absl::OkStatus();
}

}  // namespace hullwire::server
