#include "hullwire/core/query/sweep/box_probe.h"

#include <cmath>
#include <limits>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/sweep/part_support.h"

namespace hullwire {
namespace {

// A box is slanted if turning it has widened its bounds by this share.
constexpr double kSlantedShare = 0.1;
// Added to a square, it keeps a zero vector from making a NaN.
constexpr float kTiny = std::numeric_limits<float>::min();

// Bounds the acceleration that A sees in a point of B, for `time` either side of now. The first
// form is tight for bodies that turn together, the second for a point far from B's pivot.
double AccelerationBound(const Instant& now, const Vec3d& point, double time) {
  const double rate_a = Length(now.spin_a), rate_b = Length(now.spin_b);
  const Vec3d arm = point - now.pivot_b;
  const double drift = Length(Cross(now.spin_a, now.velocity));
  const double orbit = Length(Cross(now.spin_a, now.pivot_b - now.pivot_a)) + drift * time;
  const double together = 2 * drift + rate_a * orbit +
                          Length(now.spin_b - now.spin_a) * (rate_a + rate_b) * Length(arm);
  const double swing = Length(Cross(now.spin_b, arm)), speed = Length(now.velocity) + swing;
  const double apart = rate_b * swing + 2 * rate_a * speed +
                       rate_a * rate_a * (Length(point - now.pivot_a) + speed * time);
  return Min(together, apart);
}

// Travel too short to matter is lengthened, so that no time is infinite or NaN.
float InverseTravel(float travel, float least) {
  return 1 / (std::abs(travel) > least ? travel : least);
}

}  // namespace

StraightPath::StraightPath(const Instant& now, const Vec3d& point_in_b, double time)
    : middle(Apply(now.b_in_a, point_in_b)), velocity(now.velocity) {
  if (LengthSquared(now.spin_a) + LengthSquared(now.spin_b) == 0) return;
  velocity =
      velocity + Cross(now.spin_b, middle - now.pivot_b) - Cross(now.spin_a, middle - now.pivot_a);
  stray = AccelerationBound(now, middle, time) * time * time / 2;
}

BoxProbe::BoxProbe(const Instant& middle, const Window& stretch, const CentredBox& box,
                   const MovingPart* part, double reach, double blur)
    : middle_(stretch.middle()),
      half_length_(stretch.length() / 2),
      time_per_fraction_(half_length_ > 0 ? 1 / half_length_ : 0) {
  const Matrix3<double>& axes = middle.b_in_a.rotation;
  const double radius = part != nullptr ? part->convex.radius : 0;
  const Vec3d core = Max(box.half_extents - Vec3d{radius, radius, radius}, Vec3d{0, 0, 0});
  const StraightPath path(middle, box.centre, half_length_);
  const Vec3d &centre = path.middle, travel = path.velocity * half_length_;
  stray_ = path.stray + half_length_ * std::sqrt(LengthSquared(middle.spin_b - middle.spin_a) *
                                                 LengthSquared(core));

  const Vec3d extents = Abs(axes.x) * core.x + Abs(axes.y) * core.y + Abs(axes.z) * core.z;
  is_slanted_ =
      SumOfSizes(extents) - SumOfSizes(core) > kSlantedShare * SumOfSizes(box.half_extents);
  min_ = Cast<float>(centre - extents);
  max_ = Cast<float>(centre + extents);
  // Any other core fills the corners of its box.
  const CoreKind kind = part != nullptr ? part->convex.kind : CoreKind::kBox;
  if (kind == CoreKind::kTriangle || kind == CoreKind::kCylinder || kind == CoreKind::kHull) {
    const Matrix3<double> rows = Transposed(axes);
    for (int axis = 0; axis < 3; ++axis) {
      const double origin = middle.b_in_a.translation[axis];
      min_[axis] = static_cast<float>(origin + Dot(rows[axis], Farthest(*part, -rows[axis])));
      max_[axis] = static_cast<float>(origin + Dot(rows[axis], Farthest(*part, rows[axis])));
    }
  }

  const double clearance =
      4 * blur + kBoundsClearance * (reach + SumOfSizes(centre) + SumOfSizes(travel) +
                                     SumOfSizes(box.half_extents) + stray_ + kMinReach);
  widening_ = radius + stray_ + clearance;
  least_travel_ = static_cast<float>(clearance / 64);
  centre_ = Cast<float>(centre);
  travel_ = Cast<float>(travel);
  for (int axis = 0; axis < 3; ++axis) {
    inverse_travel_[axis] = InverseTravel(travel_[axis], least_travel_);
  }
  axes_ = {Cast<float>(axes.x), Cast<float>(axes.y), Cast<float>(axes.z)};
  core_extents_ = Cast<float>(core);
}

Float4 BoxProbe::ExtentAlong(const Vec3x4& direction) const {
  return Abs(Dot(direction, Broadcast(axes_.x))) * core_extents_.x +
         Abs(Dot(direction, Broadcast(axes_.y))) * core_extents_.y +
         Abs(Dot(direction, Broadcast(axes_.z))) * core_extents_.z;
}

void BoxProbe::NarrowByOwnAxes(const Vec3x4& min, const Vec3x4& max, double distance,
                               Meetings& meetings) const {
  const Vec3x4 offset = (min + max) * Float4(0.5F) - Broadcast(centre_);
  const Vec3x4 extents = (max - min) * Float4(0.5F);
  const float widening = Widening(distance);
  for (int i = 0; i < 3; ++i) {
    const Vec3x4 axis = Broadcast(axes_[i]);
    const Float4 along = Dot(axis, offset);
    const Float4 both = Dot(Abs(axis), extents) + (core_extents_[i] + widening);
    meetings.Narrow(along - both, along + both,
                    InverseTravel(Dot(axes_[i], travel_), least_travel_));
  }
  meetings.met = meetings.met & (meetings.start <= meetings.end);
}

// A sliver's normal is rough, so all three corners are projected on every axis.
void BoxProbe::NarrowByTriangles(const Vec3x4 (&corners)[3], double distance,
                                 Meetings& meetings) const {
  const Vec3x4 centre = Broadcast(centre_), travel = Broadcast(travel_);
  const Vec3x4 p = corners[0] - centre, q = corners[1] - centre, r = corners[2] - centre;
  const float widening = Widening(distance);
  const auto narrow_along = [&](const Vec3x4& direction) {
    const Vec3x4 axis = direction * (1.0F / Sqrt(LengthSquared(direction) + kTiny));
    const Float4 of_p = Dot(axis, p), of_q = Dot(axis, q), of_r = Dot(axis, r);
    const Float4 extent = ExtentAlong(axis) + widening, along = Dot(axis, travel);
    meetings.Narrow(Min(Min(of_p, of_q), of_r) - extent, Max(Max(of_p, of_q), of_r) + extent,
                    1.0F / Select(Abs(along) > least_travel_, along, Float4(least_travel_)));
    meetings.met = meetings.met & (meetings.start <= meetings.end);
  };
  narrow_along(Cross(q - p, r - p));
  if (meetings.met.bits() == 0) return;
  for (const Vec3x4& side : {q - p, r - q, p - r}) narrow_along(Cross(side, travel));
}

// The gap along any direction is a bound. Projecting from box to path and back finds a good one.
Float4 BoxProbe::LeastDistance(const Vec3x4& min, const Vec3x4& max,
                               const Meetings& meetings) const {
  const Vec3x4 low = min - Broadcast(max_), high = max - Broadcast(min_);
  const Vec3x4 travel = Broadcast(travel_);
  const Float4 square = LengthSquared(travel_) + kTiny;
  const auto on_path = [&](const Vec3x4& point) {
    return travel * Min(Max(Dot(point, travel) / square, meetings.start), meetings.end);
  };
  Vec3x4 on_box = (low + high) * Float4(0.5F);
  for (int round = 0; round < 2; ++round) on_box = Min(Max(on_path(on_box), low), high);
  const Vec3x4 away = on_path(on_box) - on_box;
  const Vec3x4 normal = away * (1.0F / Sqrt(LengthSquared(away) + kTiny));

  const Float4 closing = Dot(normal, travel);
  const auto highest = [&](const Vec3x4& from, const Vec3x4& to) {
    return Max(normal.x * from.x, normal.x * to.x) + Max(normal.y * from.y, normal.y * to.y) +
           Max(normal.z * from.z, normal.z * to.z);
  };
  const Float4 by_own_axes =
      highest(min - Broadcast(centre_), max - Broadcast(centre_)) + ExtentAlong(normal);
  return Min(closing * meetings.start, closing * meetings.end) -
         Min(highest(low, high), by_own_axes) - Widening(0);
}

}  // namespace hullwire
