// Poses along a steady motion, as a sweep's: straight, and turning the short way at one rate.
#pragma once

#include "hullwire/core/math/select.h"
#include "hullwire/core/math/transform.h"
#include "hullwire/core/query/sweep/motion.h"
#include "hullwire/core/shapes/shape.h"

namespace hullwire {

// Where `start` leads by `share` times the motion of `change`. The share is not negative and may
// pass 1. The axis of the turn is fixed in the world.
Pose Advanced(const Shape& shape, const Pose& start, const PoseChange& change, double share);

inline double Dot(const Quaternion<double>& a, const Quaternion<double>& b) {
  return (a.x * b.x + a.y * b.y) + (a.z * b.z + a.w * b.w);
}

inline Quaternion<double> Blend(const Quaternion<double>& a, double of_a,
                                const Quaternion<double>& b, double of_b) {
  return {a.x * of_a + b.x * of_b, a.y * of_a + b.y * of_b, a.z * of_a + b.z * of_b,
          a.w * of_a + b.w * of_b};
}

// A turn seen in the plane that touches the sphere of quaternions at its start. There it is a
// straight line, as long as the tangent of half its angle.
class TangentTurn {
 public:
  TangentTurn(const Quat& from, const Quat& to) : from_(Cast<double>(from)), to_(Cast<double>(to)) {
    const double inverse = 1 / Dot(from_, to_);
    into_plane_ = Dot(from_, from_) * inverse;
    tangent_squared_ = Abs(into_plane_ * Dot(to_, to_) * inverse - 1);
  }

  // Infinite for half a turn.
  double tangent_squared() const { return tangent_squared_; }
  // At this share of the line. It is a little longer than the start.
  Quaternion<double> At(double share) const {
    return Blend(from_, 1 - share, to_, share * into_plane_);
  }

 private:
  Quaternion<double> from_;
  Quaternion<double> to_;
  double into_plane_;
  double tangent_squared_;
};

// For a share from 0 to 1. The turn of one step is mostly small, and then needs no trigonometry.
inline Pose Between(const Shape& shape, const Pose& from, const Pose& to, double share) {
  // About 7 degrees. Below it the series for tan(share * x) / tan(x) is off by less than 1e-9.
  constexpr double kSmallTurn = 0.004;
  const TangentTurn turn(from.rotation, to.rotation);
  const double t = turn.tangent_squared(), square = share * share;
  const Quaternion<double> q =
      turn.At(share * (1 + (square - 1) * t * (1.0 / 3 + (2 * square - 3) * t * (1.0 / 15))));
  const double length_squared = Dot(q, q);
  if (t < kSmallTurn && length_squared > 1e-20 && length_squared < 1e20) [[likely]] {
    return {from.position + (to.position - from.position) * share, Cast<float>(q)};
  }
  return Advanced(shape, from, {from, to}, share);
}

}  // namespace hullwire
