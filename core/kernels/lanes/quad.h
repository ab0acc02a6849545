// One vector in a register of four floats, for the steps that take a pair at a time. The fourth is
// whatever followed in memory. The bits are those of math/transform.h.
#pragma once

#include <cstring>

#include "hullwire/core/math/transform.h"

namespace hullwire::HULLWIRE_ISA {

using FourFloats = float __attribute__((vector_size(16)));

// A float must follow `v`.
inline FourFloats LoadQuad(const Vec3& v) {
  FourFloats quad;
  std::memcpy(&quad, &v, sizeof quad);
  return quad;
}

inline FourFloats RotateInQuad(const RigidTransform<float>& t, const Vec3& v) {
  const Matrix3<float>& m = t.rotation;
  return LoadQuad(m.x) * v.x + LoadQuad(m.y) * v.y + LoadQuad(m.z) * v.z;
}

// A float must follow `t`.
inline FourFloats ApplyInQuad(const RigidTransform<float>& t, const Vec3& point) {
  return RotateInQuad(t, point) + LoadQuad(t.translation);
}

inline Vec3 ToVec3(FourFloats quad) { return {quad[0], quad[1], quad[2]}; }

}  // namespace hullwire::HULLWIRE_ISA
