#include "server/wire/plain_geometry.h"

namespace hullwire::server {

Vec3d ReadVec3d(absl::string_view bytes) {
  const PlainMessage vector(bytes);
  return {vector.fixed<double>(v1::Vec3::kXFieldNumber),
          vector.fixed<double>(v1::Vec3::kYFieldNumber),
          vector.fixed<double>(v1::Vec3::kZFieldNumber)};
}

Quat ReadQuat(absl::string_view bytes) {
  const PlainMessage turn(bytes);
  return {turn.fixed<float>(v1::Quat::kXFieldNumber), turn.fixed<float>(v1::Quat::kYFieldNumber),
          turn.fixed<float>(v1::Quat::kZFieldNumber), turn.fixed<float>(v1::Quat::kWFieldNumber)};
}

Pose ReadPose(absl::string_view bytes) {
  const PlainMessage message(bytes);
  Pose pose{.position = ReadVec3d(message.bytes(v1::Pose::kPositionFieldNumber))};
  if (message.has(v1::Pose::kRotationFieldNumber)) {
    pose.rotation = ReadQuat(message.bytes(v1::Pose::kRotationFieldNumber));
  }
  return pose;
}

absl::StatusOr<Detail> ReadDetail(uint64_t value) {
  switch (value) {
    case v1::DETAIL_FLAGS:
      return Detail::kFlags;
    case v1::DETAIL_DEEPEST:
      return Detail::kDeepest;
    case v1::DETAIL_POLYGON:
      return Detail::kPolygon;
    case v1::DETAIL_EVENTS:
      return absl::InvalidArgumentError("detail is DETAIL_EVENTS, which only a scene's step takes");
    default:  // screening lets no unknown value through
      return Detail::kManifold;
  }
}

Poses ReadPoses(absl::string_view bytes, ColumnReader& columns) {
  const PlainMessage poses(bytes);
  return {columns.Read<double>(poses.bytes(v1::Poses::kPositionsFieldNumber)),
          columns.Read<float>(poses.bytes(v1::Poses::kRotationsFieldNumber))};
}

}  // namespace hullwire::server
