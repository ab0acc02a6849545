// Choices without branches, so that one routine can serve plain doubles and registers of lanes.
#pragma once

#include <cmath>

#include "hullwire/core/math/transform.h"

namespace hullwire {

constexpr double Select(bool condition, double yes, double no) { return condition ? yes : no; }
constexpr double Min(double a, double b) { return a < b ? a : b; }
constexpr double Max(double a, double b) { return a > b ? a : b; }
inline double Abs(double value) { return std::fabs(value); }
inline double Sqrt(double value) { return std::sqrt(value); }

template <class Condition, class T>
constexpr Vector3<T> Select(Condition condition, const Vector3<T>& yes, const Vector3<T>& no) {
  return {Select(condition, yes.x, no.x), Select(condition, yes.y, no.y),
          Select(condition, yes.z, no.z)};
}

template <class Condition, class T>
constexpr RigidTransform<T> Select(Condition condition, const RigidTransform<T>& yes,
                                   const RigidTransform<T>& no) {
  return {{Select(condition, yes.rotation.x, no.rotation.x),
           Select(condition, yes.rotation.y, no.rotation.y),
           Select(condition, yes.rotation.z, no.rotation.z)},
          Select(condition, yes.translation, no.translation)};
}

template <class T>
Vector3<T> Abs(const Vector3<T>& v) {
  return {Abs(v.x), Abs(v.y), Abs(v.z)};
}

}  // namespace hullwire
