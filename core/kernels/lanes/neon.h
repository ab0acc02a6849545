// Four lanes. lanes.h says what each primitive does.
#pragma once

#include <cstddef>

#define HULLWIRE_XSIMD_ARCH xsimd::neon64
#include "hullwire/core/kernels/lanes/over_xsimd.h"

namespace hullwire::neon::native {

// NEON's own minimum and maximum order the two zeros, which x86's do not.
inline Floats Min(Floats a, Floats b) { return Select(a < b, a, b); }
inline Floats Max(Floats a, Floats b) { return Select(a > b, a, b); }
// xsimd 8 approximates these two.
inline Floats Sqrt(Floats value) { return vsqrtq_f32(value); }
inline Floats Divide(Floats a, Floats b) { return vdivq_f32(a, b); }

inline uint32_t Bits(Mask mask) { return vaddvq_u32(vandq_u32(mask, uint32x4_t{1, 2, 4, 8})); }
inline Mask IsZero(Words value) { return vceqzq_u32(value); }
inline Words OrWhere(Mask mask, Words value, Words bits) {
  return vorrq_u32(value, vandq_u32(mask, bits));
}
inline Floats MinAcross(Floats value) { return vdupq_n_f32(vminvq_f32(value)); }

inline Doubles ToDoubles(Floats value) {
  return {vcvt_f64_f32(vget_low_f32(value)), vcvt_high_f64_f32(value)};
}
inline Floats ToFloats(Doubles value) {
  return vcvt_high_f32_f64(vcvt_f32_f64(value.low), value.high);
}

inline void TransposeQuads(Floats* r) {
  const float32x4_t xy02 = vzip1q_f32(r[0], r[2]), zw02 = vzip2q_f32(r[0], r[2]);
  const float32x4_t xy13 = vzip1q_f32(r[1], r[3]), zw13 = vzip2q_f32(r[1], r[3]);
  r[0] = vzip1q_f32(xy02, xy13);
  r[1] = vzip2q_f32(xy02, xy13);
  r[2] = vzip1q_f32(zw02, zw13);
  r[3] = vzip2q_f32(zw02, zw13);
}

inline void LoadQuads(const char* const* rows, size_t offset, Floats* columns) {
  for (int i = 0; i < 4; ++i) columns[i] = Load(reinterpret_cast<const float*>(rows[i] + offset));
  TransposeQuads(columns);
}

inline void StoreQuads(char* const* rows, size_t offset, const Floats* columns) {
  Floats turned[4] = {columns[0], columns[1], columns[2], columns[3]};
  TransposeQuads(turned);
  for (int i = 0; i < 4; ++i) Store(reinterpret_cast<float*>(rows[i] + offset), turned[i]);
}

}  // namespace hullwire::neon::native
