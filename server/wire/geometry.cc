#include "server/wire/geometry.h"

#include <cmath>
#include <limits>

#include "absl/strings/str_cat.h"
#include "hullwire/core/base/number_text.h"

namespace hullwire::server {

Vec3d ToVec3d(const v1::Vec3& vector) { return {vector.x(), vector.y(), vector.z()}; }

absl::StatusOr<Vec3> ToVec3(const Vec3d& vector, absl::string_view field) {
  constexpr Vector3<const char*> kAxes{".x", ".y", ".z"};
  for (int axis = 0; axis < 3; ++axis) {
    const double value = vector[axis];
    if (std::isfinite(value) && std::abs(value) > double{std::numeric_limits<float>::max()}) {
      return absl::InvalidArgumentError(absl::StrCat(field, kAxes[axis], " is ", NumberText(value),
                                                     ", which does not fit in a float"));
    }
  }
  return Cast<float>(vector);
}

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

void Fill(const Quat& turn, v1::Quat& message) {
  message.set_x(turn.x);
  message.set_y(turn.y);
  message.set_z(turn.z);
  message.set_w(turn.w);
}

void Fill(const Pose& pose, v1::Pose& message) {
  Fill(pose.position, *message.mutable_position());
  Fill(pose.rotation, *message.mutable_rotation());
}

void Fill(const absl::Status& failure, v1::Error& message) {
  message.set_code(failure.raw_code());
  message.set_message(std::string(failure.message()));
}

}  // namespace hullwire::server
