#include "hullwire/core/scene/history/lease.h"

#include <cmath>
#include <limits>

#include "hullwire/core/shapes/solid_bounds.h"

namespace hullwire {
namespace {

// Room for a motion that is not quite steady, as a share of it.
constexpr double kLeeway = 0.1;
// More than the rounding of a rotation to floats, as the tangent of half an angle.
constexpr double kRotationRounding = 1e-6;
// Past this tangent, the ball of a shape's reach is as tight as its bounds.
constexpr double kWidestTurn = 0.25;

}  // namespace

WorldBounds Lease::Renew(const Shape& shape, const Pose& from, const Pose& to, double moves) {
  const double reach = shape.summary().reach;
  const Vec3d step = to.position - from.position, size = Abs(step);
  const double stride = Max(size.x, Max(size.y, size.z));
  // A long jump says little about the next.
  const double ahead = stride * moves <= 2 * reach ? moves : Max(1, 2 * reach / stride);
  const Vec3d last = from.position + step * ahead;
  positions_ = Grown(
      {Min(Min(from.position, to.position), last), Max(Max(from.position, to.position), last)},
      kLeeway * stride * (ahead - 1));

  WorldBounds around{{-reach, -reach, -reach}, {reach, reach, reach}};
  const TangentTurn turn(from.rotation, to.rotation);
  const double tangent =
      (1 + kLeeway) * (moves / 2) * std::sqrt(turn.tangent_squared()) + kRotationRounding;
  least_ = 0;
  if (tangent < kWidestTurn) {
    const Quaternion<double> middle = turn.At(moves / 2);
    rotation_ = Cast<float>(Blend(middle, 1 / std::sqrt(Dot(middle, middle)), middle, 0));
    least_ = Dot(Cast<double>(rotation_), Cast<double>(rotation_)) / (1 + tangent * tangent);
    const WorldBounds turned =
        PlacedBounds(shape, {{0, 0, 0}, rotation_}, 2 * reach * (tangent + kRotationRounding));
    around = {Max(around.min, turned.min), Min(around.max, turned.max)};
  }
  const Vec3d farthest = Max(Abs(positions_.min), Abs(positions_.max));
  const WorldBounds bounds = Grown({positions_.min + around.min, positions_.max + around.max},
                                   2 * BoundsSlack(shape, farthest, 0));
  // The least turn may swing the ground below a terrain to any side.
  return HasTerrain(shape) ? Grown(bounds, std::numeric_limits<double>::infinity()) : bounds;
}

}  // namespace hullwire
