#include "hullwire/core/scene/history/steady_motion.h"

#include <cmath>
#include <numbers>

namespace hullwire {

Pose Advanced(const Shape& shape, const Pose& start, const PoseChange& change, double share) {
  const Vec3d position = start.position + (change.end.position - change.start.position) * share;
  const SteadyTurn turn(shape, change.start.rotation, change.end.rotation);
  if (turn.is_none()) return {position, start.rotation};
  if (share > 1) {
    // SteadyTurn reaches half a turn either way. The remainder is exact.
    share = std::remainder(share, 2 * std::numbers::pi / Length(turn.spin()));
  }
  const Quaternion<double> from = Cast<double>(change.start.rotation);
  const Quaternion<double> q =
      from * turn.At(share) * (Conjugate(from) * Cast<double>(start.rotation));
  // Of unit length, since a float might not hold the length that it has.
  const double scale = 1 / std::sqrt(Dot(q, q));
  return {position,
          Cast<float>(Quaternion<double>{q.x * scale, q.y * scale, q.z * scale, q.w * scale})};
}

}  // namespace hullwire
