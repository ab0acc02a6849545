#pragma once

#include <cmath>
#include <limits>
#include <optional>

#include "hullwire/core/math/select.h"
#include "hullwire/core/math/vector.h"

namespace hullwire {

// The fractions between which a ray's whole line is inside something convex.
struct LineSpan {
  double enter = -std::numeric_limits<double>::infinity();
  double leave = std::numeric_limits<double>::infinity();
  // Where it enters, and of any length.
  Vec3d normal{0, 0, 0};

  bool Meets(double limit) const { return leave >= 0 && enter <= limit; }
};

// Of a ball about the frame's origin. It measures from the line's nearest point, since the
// textbook's discriminant cancels for a far origin.
inline std::optional<LineSpan> SpanInBall(const Vec3d& origin, const Vec3d& displacement,
                                          double radius) {
  // A shorter way is nothing beside any shape, and dividing by it could overflow.
  constexpr double kLeastSquaredWay = 1e-200;
  const double squared_way = LengthSquared(displacement);
  const bool inside = LengthSquared(origin) <= radius * radius;
  if (squared_way < kLeastSquaredWay) return inside ? std::optional(LineSpan{}) : std::nullopt;

  const double middle = -Dot(origin, displacement) / squared_way;
  const Vec3d nearest = origin + displacement * middle;
  const double room = radius * radius - LengthSquared(nearest);
  if (room < 0 && !inside) return std::nullopt;
  const double half = std::sqrt(Max(room, 0) / squared_way);
  if (inside) return LineSpan{Min(middle - half, 0), Max(middle + half, 0)};
  return LineSpan{middle - half, middle + half, nearest - displacement * half};
}

}  // namespace hullwire
