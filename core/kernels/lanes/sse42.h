// Four lanes. lanes.h says what each primitive does.
#pragma once

#define HULLWIRE_XSIMD_ARCH xsimd::sse4_2
#include "hullwire/core/kernels/lanes/over_xsimd.h"

namespace hullwire::sse42::native {

inline Floats Min(Floats a, Floats b) { return _mm_min_ps(a, b); }
inline Floats Max(Floats a, Floats b) { return _mm_max_ps(a, b); }
inline uint32_t Bits(Mask mask) { return static_cast<uint32_t>(_mm_movemask_ps(mask)); }
inline Mask IsZero(Words value) {
  return _mm_castsi128_ps(_mm_cmpeq_epi32(value, _mm_setzero_si128()));
}
inline Words OrWhere(Mask mask, Words value, Words bits) {
  return value | (bits & Words(_mm_castps_si128(mask)));
}

inline Doubles ToDoubles(Floats value) {
  return {_mm_cvtps_pd(value), _mm_cvtps_pd(_mm_movehl_ps(value, value))};
}
inline Floats ToFloats(Doubles value) {
  return _mm_movelh_ps(_mm_cvtpd_ps(value.low), _mm_cvtpd_ps(value.high));
}

inline Floats ZipLow(Floats a, Floats b) { return _mm_unpacklo_ps(a, b); }
inline Floats ZipHigh(Floats a, Floats b) { return _mm_unpackhi_ps(a, b); }
template <int kOrder>
Floats Shuffle(Floats a, Floats b) {
  return _mm_shuffle_ps(a, b, kOrder);
}
inline Floats MinAcrossQuads(Floats value) { return value; }

inline Floats LoadEveryFourth(const char* const* rows, size_t offset) {
  return _mm_loadu_ps(reinterpret_cast<const float*>(rows[0] + offset));
}
inline void StoreEveryFourth(char* const* rows, size_t offset, Floats value) {
  _mm_storeu_ps(reinterpret_cast<float*>(rows[0] + offset), value);
}

}  // namespace hullwire::sse42::native

#include "hullwire/core/kernels/lanes/x86.h"
