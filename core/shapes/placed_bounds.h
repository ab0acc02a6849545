// World bounds of placed shapes. Each is grown by more than any query's error on a distance, so
// shapes whose bounds are apart never hit.
#pragma once

#include <cmath>
#include <limits>

#include "hullwire/core/math/select.h"
#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/math/transform.h"
#include "hullwire/core/shapes/shape.h"
#include "hullwire/core/spatial/world_bounds.h"

namespace hullwire {

// More than a few operations on world coordinates can lose near `position`.
inline double WorldRounding(const Vec3d& position) {
  const Vec3d size = Abs(position);
  return 4 * std::numeric_limits<double>::epsilon() * (size.x + size.y + size.z);
}

// The sum of two shapes' covers the contract's bound at `margin`, and rounding in world
// coordinates.
inline double BoundsSlack(const Shape& shape, const Vec3d& position, double margin) {
  return DistanceBound(shape.summary().reach, shape.summary().reach, margin) +
         WorldRounding(position);
}

// In reaches, a little more than any box's three sides.
inline constexpr double kRoundSides = 3.5;

// Of the shape grown by `margin`.
inline WorldBounds PlacedBounds(const Shape& shape, const Pose& pose, double margin) {
  const ShapeSummary& summary = shape.summary();
  const double grown_by = margin + BoundsSlack(shape, pose.position, margin);
  // The box of a round shape, once turned, is hardly ever within its ball.
  const Vec3d size = summary.bounds_max - summary.bounds_min;
  if (shape.is_convex() && size.x + size.y + size.z > kRoundSides * summary.reach) {
    return Grown({pose.position, pose.position}, summary.reach + grown_by);
  }
  const Matrix3<double> turn = ToMatrix(Cast<double>(pose.rotation));
  const Vec3d centre = Rotate(turn, (summary.bounds_min + summary.bounds_max) * 0.5);
  const Vec3d half = Rotate(Matrix3<double>{Abs(turn.x), Abs(turn.y), Abs(turn.z)}, size * 0.5);
  const Vec3d reach{summary.reach, summary.reach, summary.reach};
  return Grown(
      {pose.position + Max(centre - half, -reach), pose.position + Min(centre + half, reach)},
      grown_by);
}

// At least the angle of the short turn between two rotations, and little more while that is small.
inline double TurnBound(const Quat& from, const Quat& to) {
  const Quaternion<double> turn = Conjugate(Cast<double>(from)) * Cast<double>(to);
  const double sine = Length(Vec3d{turn.x, turn.y, turn.z}), cosine = std::abs(turn.w);
  // Huygens: an arc is shorter than two thirds of its sine and a third of its tangent.
  constexpr double kHalfTurn = 3.1415926535897936;
  if (cosine == 0) return kHalfTurn;
  return Min(2 * (2 * sine / std::sqrt(sine * sine + cosine * cosine) + sine / cosine) / 3,
             kHalfTurn);
}

// Of all that it passes through as it moves and turns steadily from one pose to the other.
inline WorldBounds SweptBounds(const Shape& shape, const Pose& from, const Pose& to,
                               double margin) {
  // No point strays farther than this from the straight line between its two ends.
  const double angle = TurnBound(from.rotation, to.rotation);
  const double bulge = shape.summary().reach * angle * angle / 8;
  return Union(PlacedBounds(shape, from, margin + bulge), PlacedBounds(shape, to, margin + bulge));
}

}  // namespace hullwire
