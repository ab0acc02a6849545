// How two bodies move, seen from one of them. Time is the fraction of the motion, from 0 to 1.
#pragma once

#include <optional>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/math/transform.h"
#include "hullwire/core/shapes/shape.h"

namespace hullwire {

// A body moves and turns steadily from one to the other: about its local origin, the short way.
struct PoseChange {
  Pose start;
  Pose end;
};

// At least the length, without a root.
inline double SumOfSizes(const Vec3d& v) { return Abs(v.x) + Abs(v.y) + Abs(v.z); }

// A stretch of the motion.
struct Window {
  double start;
  double end;

  double length() const { return end - start; }
  double middle() const { return start + length() / 2; }
};

// A pair at one moment, in A's frame. The velocity and the spins are those that the world sees, and
// there they never change.
struct Instant {
  Transform b_in_a;
  // The points that they turn about.
  Vec3d pivot_a;
  Vec3d pivot_b;
  // Of B's pivot, less A's.
  Vec3d velocity;
  Vec3d spin_a;
  Vec3d spin_b;

  // Between a part of A and a part of B, given where each lies in its body. Null is the identity.
  Instant OfParts(const Transform* in_a, const Transform* in_b) const;
  // With A and B changing roles.
  Instant Swapped() const;
  // Of B's matter at a point, less A's.
  Vec3d VelocityAt(const Vec3d& point) const {
    return velocity + Cross(spin_b, point - pivot_b) - Cross(spin_a, point - pivot_a);
  }
  // With time running backwards.
  Instant Reversed() const { return {b_in_a, pivot_a, pivot_b, -velocity, -spin_a, -spin_b}; }
};

// A steady turn about an axis that is fixed in the body.
class SteadyTurn {
 public:
  // A turn that leaves the shape where it is, as a wheel's about its axle does, counts as none.
  SteadyTurn(const Shape& shape, const Quat& start, const Quat& end);

  bool is_none() const { return half_angle_ == 0; }
  // The axis times the angle, in the body's frame.
  Vec3d spin() const { return axis_ * (2 * half_angle_); }
  // What follows the start rotation, in the body's frame.
  Quaternion<double> At(double fraction) const;

 private:
  Vec3d axis_{0, 0, 0};
  double half_angle_ = 0;
};

class PairMotion {
 public:
  PairMotion(const Shape& a, const PoseChange& of_a, const Shape& b, const PoseChange& of_b);

  // Whether neither turns, so that B keeps its rotation and follows a line.
  bool is_straight() const { return turn_a_.is_none() && turn_b_.is_none(); }
  // Tolerances are shares of this: the sum of the two reaches.
  double scale() const { return scale_; }
  // How far the rounding of a fraction can misplace B.
  double blur() const { return blur_; }
  // A turning pair that is this much farther apart than `distance` has come within it.
  double Arrival(double distance) const {
    return kArrived * scale_ + kCoplanar * distance + 8 * blur_;
  }

  // The same with all of B's path shifted, by a vector in the frame that A starts with.
  PairMotion WithBMoved(const Vec3d& by) const {
    PairMotion moved = *this;
    moved.offset_ = offset_ + by;
    moved.blur_ += kTravelRounding * SumOfSizes(by);
    return moved;
  }

  Instant At(double fraction) const;
  Transform AInWorld(double fraction) const;

  // The part of `window` outside which the bodies are surely more than `distance` apart.
  std::optional<Window> Near(double distance, const Window& window) const;
  // A distance that the bodies come within at some moment of `window`.
  double SurelyReached(const Window& window) const;

 private:
  SteadyTurn turn_a_;
  SteadyTurn turn_b_;
  Transform a_at_start_;
  Vec3d travel_of_a_;
  // Of B, in the frame that A starts with.
  Quaternion<double> rotation_;
  Vec3d offset_;
  Vec3d velocity_;
  Matrix3<double> rotation_matrix_;
  double scale_;
  double blur_;
};

}  // namespace hullwire
