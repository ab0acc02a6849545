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

Detail ToDetail(v1::Detail detail) {
  switch (detail) {
    case v1::DETAIL_FLAGS:
      return Detail::kFlags;
    case v1::DETAIL_DEEPEST:
      return Detail::kDeepest;
    case v1::DETAIL_POLYGON:
      return Detail::kPolygon;
    default:  // ParseRequest lets no unknown value through
      return Detail::kManifold;
  }
}

Placements ToPlacements(const v1::Placements& bodies, std::span<const Shape* const> shapes) {
  return {shapes,
          ToSpan(bodies.shape_indices()),
          {ToSpan(bodies.poses().positions()), ToSpan(bodies.poses().rotations())}};
}

void Fill(const Vec3d& vector, v1::Vec3& message) {
  message.set_x(vector.x);
  message.set_y(vector.y);
  message.set_z(vector.z);
}

}  // namespace hullwire::server
