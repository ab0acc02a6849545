// Four floats in a 128-bit register, which every build has: one lane for each child of a tree's
// node. Each operation rounds as the scalar one does, so the bits are the same on every machine.
#pragma once

#include <cmath>
#include <cstdint>
#include <cstring>

#include "hullwire/core/math/vector.h"

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

namespace hullwire {

struct Mask4 {
  using Register = int32_t __attribute__((vector_size(16)));
  Register lanes;

  // Bit i is lane i.
  unsigned bits() const {
#if defined(__SSE2__)
    return static_cast<unsigned>(_mm_movemask_ps(reinterpret_cast<__m128>(lanes)));
#else
    const Register weighted = lanes & Register{1, 2, 4, 8};
    return static_cast<unsigned>((weighted[0] | weighted[1]) | (weighted[2] | weighted[3]));
#endif
  }

  friend Mask4 operator&(Mask4 a, Mask4 b) { return {a.lanes & b.lanes}; }
  friend Mask4 operator|(Mask4 a, Mask4 b) { return {a.lanes | b.lanes}; }
};

// Works as the T of Vector3, Matrix3 and RigidTransform.
struct Float4 {
  using Register = float __attribute__((vector_size(16)));
  Register lanes;

  Float4() = default;
  Float4(Register values) : lanes(values) {}
  Float4(float each) : lanes{each, each, each, each} {}
  Float4(float a, float b, float c, float d) : lanes{a, b, c, d} {}

  static Float4 Load(const float* four) {
    Register values;
    std::memcpy(&values, four, sizeof values);
    return values;
  }
  float operator[](int lane) const { return lanes[lane]; }

  friend Float4 operator+(Float4 a, Float4 b) { return a.lanes + b.lanes; }
  friend Float4 operator-(Float4 a, Float4 b) { return a.lanes - b.lanes; }
  friend Float4 operator*(Float4 a, Float4 b) { return a.lanes * b.lanes; }
  friend Float4 operator/(Float4 a, Float4 b) { return a.lanes / b.lanes; }
  friend Float4 operator-(Float4 a) { return -a.lanes; }
  friend Mask4 operator<(Float4 a, Float4 b) { return {a.lanes < b.lanes}; }
  friend Mask4 operator<=(Float4 a, Float4 b) { return {a.lanes <= b.lanes}; }
  friend Mask4 operator>(Float4 a, Float4 b) { return {a.lanes > b.lanes}; }
  friend Mask4 operator>=(Float4 a, Float4 b) { return {a.lanes >= b.lanes}; }

  friend Float4 Select(Mask4 condition, Float4 yes, Float4 no) {
    return condition.lanes ? yes.lanes : no.lanes;
  }
  // Both give `b` for a tie or a NaN, as SSE's instructions do.
  friend Float4 Min(Float4 a, Float4 b) {
#if defined(__SSE2__)
    return _mm_min_ps(a.lanes, b.lanes);
#else
    return Select(a < b, a, b);
#endif
  }
  friend Float4 Max(Float4 a, Float4 b) {
#if defined(__SSE2__)
    return _mm_max_ps(a.lanes, b.lanes);
#else
    return Select(a > b, a, b);
#endif
  }
  friend Float4 Abs(Float4 a) {
    return reinterpret_cast<Register>(reinterpret_cast<Mask4::Register>(a.lanes) & INT32_MAX);
  }
  friend Float4 Sqrt(Float4 a) {
#if defined(__SSE2__)
    return _mm_sqrt_ps(a.lanes);
#elif defined(__aarch64__)
    return vsqrtq_f32(a.lanes);
#else
    return {std::sqrt(a[0]), std::sqrt(a[1]), std::sqrt(a[2]), std::sqrt(a[3])};
#endif
  }
};

// Four vectors, one per lane.
using Vec3x4 = Vector3<Float4>;

template <class T>
Vec3x4 Broadcast(const Vector3<T>& v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

// From a TreeNode's `min` or `max`.
inline Vec3x4 LoadVectors(const float (&rows)[3][4]) {
  return {Float4::Load(rows[0]), Float4::Load(rows[1]), Float4::Load(rows[2])};
}

inline Vec3 Lane(const Vec3x4& v, int lane) { return {v.x[lane], v.y[lane], v.z[lane]}; }

inline Vec3x4 Min(const Vec3x4& a, const Vec3x4& b) {
  return {Min(a.x, b.x), Min(a.y, b.y), Min(a.z, b.z)};
}

inline Vec3x4 Max(const Vec3x4& a, const Vec3x4& b) {
  return {Max(a.x, b.x), Max(a.y, b.y), Max(a.z, b.z)};
}

}  // namespace hullwire
