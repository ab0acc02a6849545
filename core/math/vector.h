#pragma once

#include <cmath>
#include <type_traits>

namespace hullwire {

// T is float, double, or in a kernel a register of lanes. Every sum runs left to right, so all
// three give the same bits.
template <class T>
struct Vector3 {
  T x, y, z;

  constexpr const T& operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
  constexpr T& operator[](int axis) { return axis == 0 ? x : axis == 1 ? y : z; }
};

using Vec3 = Vector3<float>;
using Vec3d = Vector3<double>;

template <class To, class From>
constexpr Vector3<To> Cast(const Vector3<From>& v) {
  return {static_cast<To>(v.x), static_cast<To>(v.y), static_cast<To>(v.z)};
}

template <class T>
constexpr bool operator==(const Vector3<T>& a, const Vector3<T>& b) {
  return a.x == b.x && a.y == b.y && a.z == b.z;
}

template <class T>
constexpr Vector3<T> operator+(const Vector3<T>& a, const Vector3<T>& b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}

template <class T>
constexpr Vector3<T> operator-(const Vector3<T>& a, const Vector3<T>& b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}

template <class T>
constexpr Vector3<T> operator-(const Vector3<T>& v) {
  return {-v.x, -v.y, -v.z};
}

template <class T>
constexpr Vector3<T> operator*(const Vector3<T>& v, const std::type_identity_t<T>& scale) {
  return {v.x * scale, v.y * scale, v.z * scale};
}

template <class T>
constexpr Vector3<T> operator/(const Vector3<T>& v, const std::type_identity_t<T>& divisor) {
  return {v.x / divisor, v.y / divisor, v.z / divisor};
}

template <class T>
constexpr T Dot(const Vector3<T>& a, const Vector3<T>& b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

template <class T>
constexpr Vector3<T> Cross(const Vector3<T>& a, const Vector3<T>& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

template <class T>
constexpr T LengthSquared(const Vector3<T>& v) {
  return Dot(v, v);
}

template <class T>
T Length(const Vector3<T>& v) {
  return std::sqrt(Dot(v, v));
}

// `v` must not be zero.
template <class T>
Vector3<T> Normalized(const Vector3<T>& v) {
  return v / Length(v);
}

template <class T>
constexpr Vector3<T> Min(const Vector3<T>& a, const Vector3<T>& b) {
  return {b.x < a.x ? b.x : a.x, b.y < a.y ? b.y : a.y, b.z < a.z ? b.z : a.z};
}

template <class T>
constexpr Vector3<T> Max(const Vector3<T>& a, const Vector3<T>& b) {
  return {b.x > a.x ? b.x : a.x, b.y > a.y ? b.y : a.y, b.z > a.z ? b.z : a.z};
}

// Some unit vector at a right angle to `v`, which must not be zero.
template <class T>
Vector3<T> AnyPerpendicular(const Vector3<T>& v) {
  return Normalized(std::abs(v.x) > std::abs(v.z) ? Vector3<T>{-v.y, v.x, 0}
                                                  : Vector3<T>{0, -v.z, v.y});
}

}  // namespace hullwire
