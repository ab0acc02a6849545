#include "hullwire/core/query/sweep/motion.h"

#include <cmath>

#include "hullwire/core/math/closest_points.h"
#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/math/trigonometry.h"

namespace hullwire {
namespace {

// `sines` is the vector part of a unit quaternion.
bool IsUnmovedBy(const Shape& shape, Vec3d sines) {
  if (shape.kind() == ShapeKind::kPoint || shape.kind() == ShapeKind::kSphere) return true;
  if (shape.kind() != ShapeKind::kCapsule && shape.kind() != ShapeKind::kCylinder) return false;
  const double about_axis = Abs(sines[shape.convex().axis]);
  sines[shape.convex().axis] = 0;
  return Length(sines) <= Min(kAxleWobble, about_axis);
}

}  // namespace

Instant Instant::OfParts(const Transform* in_a, const Transform* in_b) const {
  const Transform moved = in_b != nullptr ? b_in_a * *in_b : b_in_a;
  if (in_a == nullptr) return {moved, pivot_a, pivot_b, velocity, spin_a, spin_b};
  const Transform into = Inverse(*in_a);
  return {into * moved,
          Apply(into, pivot_a),
          Apply(into, pivot_b),
          Rotate(into.rotation, velocity),
          Rotate(into.rotation, spin_a),
          Rotate(into.rotation, spin_b)};
}

Instant Instant::Swapped() const {
  const Transform into = Inverse(b_in_a);
  return {into,
          Apply(into, pivot_b),
          Apply(into, pivot_a),
          Rotate(into.rotation, -velocity),
          Rotate(into.rotation, spin_b),
          Rotate(into.rotation, spin_a)};
}

SteadyTurn::SteadyTurn(const Shape& shape, const Quat& start, const Quat& end) {
  if (start.x == end.x && start.y == end.y && start.z == end.z && start.w == end.w) return;
  const Quaternion<double> turn = Conjugate(Cast<double>(start)) * Cast<double>(end);
  const Vec3d sines{turn.x, turn.y, turn.z};
  const double sine = Length(sines);
  if (sine == 0 || IsUnmovedBy(shape, sines / std::sqrt(sine * sine + turn.w * turn.w))) return;
  axis_ = sines / (turn.w < 0 ? -sine : sine);
  half_angle_ = Arctangent(sine, Abs(turn.w));
}

Quaternion<double> SteadyTurn::At(double fraction) const {
  if (is_none()) return {0, 0, 0, 1};
  const auto [sine, cosine] = SineAndCosine(half_angle_ * fraction);
  return {axis_.x * sine, axis_.y * sine, axis_.z * sine, cosine};
}

// Positions are subtracted first, so distance from the origin costs nothing.
PairMotion::PairMotion(const Shape& a, const PoseChange& of_a, const Shape& b,
                       const PoseChange& of_b)
    : turn_a_(a, of_a.start.rotation, of_a.end.rotation),
      turn_b_(b, of_b.start.rotation, of_b.end.rotation),
      a_at_start_(ToTransform(of_a.start)),
      travel_of_a_(of_a.end.position - of_a.start.position),
      rotation_(Conjugate(Cast<double>(of_a.start.rotation)) * Cast<double>(of_b.start.rotation)),
      offset_(RotateBack(a_at_start_.rotation, of_b.start.position - of_a.start.position)),
      velocity_(RotateBack(a_at_start_.rotation, (of_b.end.position - of_a.end.position) -
                                                     (of_b.start.position - of_a.start.position))),
      rotation_matrix_(ToMatrix(rotation_)),
      scale_(a.summary().reach + b.summary().reach),
      blur_(kTravelRounding * (SumOfSizes(offset_) + SumOfSizes(velocity_))) {}

Instant PairMotion::At(double fraction) const {
  const Vec3d offset = offset_ + velocity_ * fraction, zero{0, 0, 0};
  if (is_straight()) return {{rotation_matrix_, offset}, zero, offset, velocity_, zero, zero};
  const Quaternion<double> undo_a = Conjugate(turn_a_.At(fraction));
  const Matrix3<double> into_a = ToMatrix(undo_a);
  const Transform b_in_a{ToMatrix(undo_a * rotation_ * turn_b_.At(fraction)),
                         Rotate(into_a, offset)};
  return {b_in_a,
          zero,
          b_in_a.translation,
          Rotate(into_a, velocity_),
          turn_a_.spin(),
          Rotate(b_in_a.rotation, turn_b_.spin())};
}

Transform PairMotion::AInWorld(double fraction) const {
  const Transform moved{a_at_start_.rotation, a_at_start_.translation + travel_of_a_ * fraction};
  return turn_a_.is_none() ? moved : moved * Transform{ToMatrix(turn_a_.At(fraction)), {0, 0, 0}};
}

// However it turns, a body stays in the ball of its reach.
std::optional<Window> PairMotion::Near(double distance, const Window& window) const {
  const double radius = (scale_ + distance) * (1 + kBoundsClearance) + 4 * blur_;
  const double speed_squared = LengthSquared(velocity_);
  if (!(speed_squared > kCoplanar * kCoplanar * radius * radius)) {
    return Length(offset_) <= radius ? std::optional(window) : std::nullopt;
  }
  const double nearest = -Dot(offset_, velocity_) / speed_squared;
  const double inside = radius * radius - LengthSquared(offset_ + velocity_ * nearest);
  if (inside < 0) return std::nullopt;
  const double half = std::sqrt(inside / speed_squared);
  const Window near{Max(nearest - half, window.start), Min(nearest + half, window.end)};
  return near.start <= near.end ? std::optional(near) : std::nullopt;
}

double PairMotion::SurelyReached(const Window& window) const {
  const Vec3d start = offset_ + velocity_ * window.start, end = offset_ + velocity_ * window.end;
  const double least = Length(start + (end - start) * ShareClosestToOrigin(start, end));
  return (least + scale_) * (1 + kBoundsClearance) + 4 * blur_;
}

}  // namespace hullwire
