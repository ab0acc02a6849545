#pragma once

#include "hullwire/core/math/transform.h"

namespace hullwire {

template <class T>
struct Symmetric3 {
  T xx, yy, zz, xy, xz, yz;
};

template <class To, class From>
constexpr Symmetric3<To> Cast(const Symmetric3<From>& m) {
  return {static_cast<To>(m.xx), static_cast<To>(m.yy), static_cast<To>(m.zz),
          static_cast<To>(m.xy), static_cast<To>(m.xz), static_cast<To>(m.yz)};
}

template <class T>
constexpr Vector3<T> operator*(const Symmetric3<T>& m, const Vector3<T>& v) {
  return {m.xx * v.x + m.xy * v.y + m.xz * v.z, m.xy * v.x + m.yy * v.y + m.yz * v.z,
          m.xz * v.x + m.yz * v.y + m.zz * v.z};
}

template <class T>
constexpr Symmetric3<T> operator+(const Symmetric3<T>& a, const Symmetric3<T>& b) {
  return {a.xx + b.xx, a.yy + b.yy, a.zz + b.zz, a.xy + b.xy, a.xz + b.xz, a.yz + b.yz};
}

// `v` times its own transpose, times `weight`.
template <class T>
constexpr Symmetric3<T> Outer(const Vector3<T>& v, const std::type_identity_t<T>& weight) {
  const Vector3<T> w = v * weight;
  return {w.x * v.x, w.y * v.y, w.z * v.z, w.x * v.y, w.x * v.z, w.y * v.z};
}

// The matrix that stretches each of `axes` by its entry of `factors`.
template <class T>
constexpr Symmetric3<T> Stretching(const Matrix3<T>& axes, const Vector3<T>& factors) {
  return Outer(axes.x, factors.x) + Outer(axes.y, factors.y) + Outer(axes.z, factors.z);
}

// `m` in the frame outside of `rotation`.
template <class T>
constexpr Symmetric3<T> Rotate(const Matrix3<T>& rotation, const Symmetric3<T>& m) {
  const Matrix3<T> rows = Transposed(rotation);
  const Vector3<T> x = m * rows.x, y = m * rows.y, z = m * rows.z;
  return {Dot(rows.x, x), Dot(rows.y, y), Dot(rows.z, z),
          Dot(rows.x, y), Dot(rows.x, z), Dot(rows.y, z)};
}

}  // namespace hullwire
