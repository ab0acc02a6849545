// Rotations as quaternions and as vectors along their axes, with the same bits everywhere.
#pragma once

#include <cmath>
#include <numbers>

#include "hullwire/core/math/transform.h"
#include "hullwire/core/math/trigonometry.h"

namespace hullwire {

using Quatd = Quaternion<double>;

template <class T>
constexpr Vector3<T> VectorPart(const Quaternion<T>& q) {
  return {q.x, q.y, q.z};
}

// `q` must be unit.
template <class T>
constexpr Vector3<T> Rotate(const Quaternion<T>& q, const Vector3<T>& v) {
  const Vector3<T> across = Cross(VectorPart(q), v + v);
  return v + across * q.w + Cross(VectorPart(q), across);
}

// `q` must not be zero.
inline Quatd Normalized(const Quatd& q) {
  const double scale = 1 / std::sqrt((q.x * q.x + q.y * q.y) + (q.z * q.z + q.w * q.w));
  return {q.x * scale, q.y * scale, q.z * scale, q.w * scale};
}

// The angle of the point (x, y), from -pi to pi. 0 at the origin.
inline double AngleOf(double y, double x) {
  if (!(x * x + y * y > 1e-200)) return 0;
  const double angle = Arctangent(std::fabs(y), std::fabs(x));
  return std::copysign(x < 0 ? std::numbers::pi - angle : angle, y);
}

// The same direction, from -pi to pi.
inline double Wrapped(double angle) { return std::remainder(angle, 2 * std::numbers::pi); }

// About `turn`, by its length.
inline Quatd TurnBy(const Vec3d& turn) {
  const double angle = Length(turn);
  if (angle == 0) return {0, 0, 0, 1};
  const auto [sine, cosine] = SineAndCosine(Wrapped(angle) / 2);
  const Vec3d part = turn * (sine / angle);
  return {part.x, part.y, part.z, cosine};
}

// The reverse of TurnBy, the short way. `q` may have any length but zero.
inline Vec3d TurnOf(const Quatd& q) {
  const double sine = Length(VectorPart(q));
  if (sine == 0) return {0, 0, 0};
  return VectorPart(q) * std::copysign(2 * AngleOf(sine, std::fabs(q.w)) / sine, q.w);
}

}  // namespace hullwire
