#pragma once

#include <cstdint>

#include "hullwire/core/dynamics/joint.h"
#include "hullwire/core/dynamics/solver/rows.h"

namespace hullwire::dynamics {

// Whether its position is an angle.
inline bool IsAngular(JointType type) {
  return type == JointType::kHinge || type == JointType::kBall;
}

// Where a joint's frame is on one body. Its x is the axis.
struct JointEnd {
  // From the body's centre.
  Vec3d lever;
  Quatd frame;
};

// A joint's rows at one moment. A is the connected body, and B the joint's own.
struct JointRows {
  static constexpr uint32_t kMostLocks = 6;

  // `between` is from A's centre to B's.
  JointRows(const Joint& joint, const JointEnd& a, const JointEnd& b, const Vec3d& between);
  JointRows() = default;

  // The rows that are held at an error of 0, and the place of each among the saved forces.
  uint32_t lock_count = 0;
  Row locks[kMostLocks];
  double errors[kMostLocks];
  uint8_t places[kMostLocks];
  // For a hinge or ball with limits, the position is within half a turn of their middle.
  Row axis;
  double position = 0;
  // Only where the swing has a limit.
  Row swing_axis;
  double swing = 0;
};

// The frame whose x is `axis`.
Quatd FrameAlong(const Vec3& axis);

}  // namespace hullwire::dynamics
