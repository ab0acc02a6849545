#pragma once

#include "hullwire/core/math/vector.h"

namespace hullwire {

template <class T>
struct Quaternion {
  T x, y, z, w;
};

using Quat = Quaternion<float>;

// Where a body is. The rotation may have any length but zero.
struct Pose {
  Vec3d position{0, 0, 0};
  Quat rotation{0, 0, 0, 1};
};

template <class To, class From>
constexpr Quaternion<To> Cast(const Quaternion<From>& q) {
  return {static_cast<To>(q.x), static_cast<To>(q.y), static_cast<To>(q.z), static_cast<To>(q.w)};
}

template <class T>
constexpr Quaternion<T> Conjugate(const Quaternion<T>& q) {
  return {-q.x, -q.y, -q.z, q.w};
}

// Turns by `b`, then by `a`. The terms are paired so that Conjugate(q) * q is exactly no turn.
template <class T>
constexpr Quaternion<T> operator*(const Quaternion<T>& a, const Quaternion<T>& b) {
  return {(a.w * b.x + a.x * b.w) + (a.y * b.z - a.z * b.y),
          (a.w * b.y + a.y * b.w) + (a.z * b.x - a.x * b.z),
          (a.w * b.z + a.z * b.w) + (a.x * b.y - a.y * b.x),
          (a.w * b.w - a.x * b.x) - (a.y * b.y + a.z * b.z)};
}

// A rotation, as the images of the three axes.
template <class T>
struct Matrix3 {
  Vector3<T> x, y, z;

  constexpr const Vector3<T>& operator[](int axis) const {
    return axis == 0 ? x : axis == 1 ? y : z;
  }
};

// `q` may have any length but zero.
template <class T>
constexpr Matrix3<T> ToMatrix(const Quaternion<T>& q) {
  const T one(1);
  const T scale = T(2) / ((q.x * q.x + q.y * q.y) + (q.z * q.z + q.w * q.w));
  const T x = q.x * scale, y = q.y * scale, z = q.z * scale;
  const T xx = q.x * x, yy = q.y * y, zz = q.z * z;
  const T xy = q.x * y, xz = q.x * z, yz = q.y * z;
  const T wx = q.w * x, wy = q.w * y, wz = q.w * z;
  return {{one - (yy + zz), xy + wz, xz - wy},
          {xy - wz, one - (xx + zz), yz + wx},
          {xz + wy, yz - wx, one - (xx + yy)}};
}

template <class T>
constexpr Vector3<T> Rotate(const Matrix3<T>& m, const Vector3<T>& v) {
  return m.x * v.x + m.y * v.y + m.z * v.z;
}

template <class T>
constexpr Vector3<T> RotateBack(const Matrix3<T>& m, const Vector3<T>& v) {
  return {Dot(m.x, v), Dot(m.y, v), Dot(m.z, v)};
}

template <class T>
constexpr Matrix3<T> Transposed(const Matrix3<T>& m) {
  return {{m.x.x, m.y.x, m.z.x}, {m.x.y, m.y.y, m.z.y}, {m.x.z, m.y.z, m.z.z}};
}

// A rigid motion. One named `b_in_a` takes B's local points to A's.
template <class T>
struct RigidTransform {
  Matrix3<T> rotation;
  Vector3<T> translation;
};

using Transform = RigidTransform<double>;

inline constexpr Transform kIdentityTransform{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {0, 0, 0}};

template <class T>
constexpr Vector3<T> Apply(const RigidTransform<T>& t, const Vector3<T>& point) {
  return Rotate(t.rotation, point) + t.translation;
}

template <class T>
constexpr RigidTransform<T> Inverse(const RigidTransform<T>& t) {
  return {Transposed(t.rotation), -RotateBack(t.rotation, t.translation)};
}

// Applies `inner`, then `outer`.
template <class T>
constexpr RigidTransform<T> operator*(const RigidTransform<T>& outer,
                                      const RigidTransform<T>& inner) {
  const Matrix3<T>& m = outer.rotation;
  return {{Rotate(m, inner.rotation.x), Rotate(m, inner.rotation.y), Rotate(m, inner.rotation.z)},
          Apply(outer, inner.translation)};
}

constexpr Transform ToTransform(const Pose& pose) {
  return {ToMatrix(Cast<double>(pose.rotation)), pose.position};
}

// B in A's frame. The positions are subtracted first, so distance from the origin costs nothing.
constexpr Transform Relative(const Pose& a, const Pose& b) {
  const Quaternion<double> turn_a = Cast<double>(a.rotation);
  return {ToMatrix(Conjugate(turn_a) * Cast<double>(b.rotation)),
          RotateBack(ToMatrix(turn_a), b.position - a.position)};
}

}  // namespace hullwire
