#include "server/wire/geometry.h"

namespace hullwire::server {

Vec3d ToVec3d(const v1::Vec3& vector) { return {vector.x(), vector.y(), vector.z()}; }

Pose ToPose(const v1::Pose& pose) {
  Pose converted{.position = ToVec3d(pose.position())};
  if (pose.has_rotation()) {
    const v1::Quat& turn = pose.rotation();
    converted.rotation = {turn.x(), turn.y(), turn.z(), turn.w()};
  }
  return converted;
}

void Fill(const Vec3d& vector, v1::Vec3& message) {
  message.set_x(vector.x);
  message.set_y(vector.y);
  message.set_z(vector.z);
}

void Fill(const Pose& pose, v1::Pose& message) {
  Fill(pose.position, *message.mutable_position());
  v1::Quat& turn = *message.mutable_rotation();
  turn.set_x(pose.rotation.x);
  turn.set_y(pose.rotation.y);
  turn.set_z(pose.rotation.z);
  turn.set_w(pose.rotation.w);
}

void Fill(const absl::Status& failure, v1::Error& message) {
  message.set_code(failure.raw_code());
  message.set_message(std::string(failure.message()));
}

}  // namespace hullwire::server
