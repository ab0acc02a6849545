#pragma once

#include "hullwire/core/scene/history/steady_motion.h"
#include "hullwire/core/shapes/shape.h"
#include "hullwire/core/spatial/world_bounds.h"

namespace hullwire {

// The poses that a moving body is expected to keep to for some steps: a box of positions and a ball
// of rotations. Both are convex, so a steady motion between two poses that it holds stays inside.
// While the body does, the box that stands for it needs no change.
class Lease {
 public:
  // Holds this move, and about `moves` like it in all, which is at least 2. Returns the bounds of
  // the shape in every pose that it holds.
  WorldBounds Renew(const Shape& shape, const Pose& from, const Pose& to, double moves);

  bool Holds(const Pose& pose) const {
    const Quaternion<double> q = Cast<double>(pose.rotation);
    const double along = Dot(q, Cast<double>(rotation_));
    const Vec3d outside = Max(positions_.min - pose.position, pose.position - positions_.max);
    return Max(Max(outside.x, outside.y), Max(outside.z, least_ * Dot(q, q) - along * along)) <= 0;
  }

 private:
  WorldBounds positions_{};
  Quat rotation_{};
  // The square of the least dot product with a unit quaternion.
  double least_ = 0;
};

}  // namespace hullwire
