// Eight lanes. lanes.h says what each primitive does.
#pragma once

#define HULLWIRE_XSIMD_ARCH xsimd::avx2
#include "hullwire/core/kernels/lanes/over_xsimd.h"

namespace hullwire::avx2::native {

inline Floats Min(Floats a, Floats b) { return _mm256_min_ps(a, b); }
inline Floats Max(Floats a, Floats b) { return _mm256_max_ps(a, b); }
inline uint32_t Bits(Mask mask) { return static_cast<uint32_t>(_mm256_movemask_ps(mask)); }
inline Mask IsZero(Words value) {
  return _mm256_castsi256_ps(_mm256_cmpeq_epi32(value, _mm256_setzero_si256()));
}
inline Words OrWhere(Mask mask, Words value, Words bits) {
  return value | (bits & Words(_mm256_castps_si256(mask)));
}

inline Doubles ToDoubles(Floats value) {
  return {_mm256_cvtps_pd(_mm256_castps256_ps128(value)),
          _mm256_cvtps_pd(_mm256_extractf128_ps(value, 1))};
}
inline Floats ToFloats(Doubles value) {
  return _mm256_set_m128(_mm256_cvtpd_ps(value.high), _mm256_cvtpd_ps(value.low));
}

inline Floats ZipLow(Floats a, Floats b) { return _mm256_unpacklo_ps(a, b); }
inline Floats ZipHigh(Floats a, Floats b) { return _mm256_unpackhi_ps(a, b); }
template <int kOrder>
Floats Shuffle(Floats a, Floats b) {
  return _mm256_shuffle_ps(a, b, kOrder);
}
inline Floats MinAcrossQuads(Floats value) {
  return Min(value, _mm256_permute2f128_ps(value, value, 1));
}

inline Floats LoadEveryFourth(const char* const* rows, size_t offset) {
  return _mm256_loadu2_m128(reinterpret_cast<const float*>(rows[4] + offset),
                            reinterpret_cast<const float*>(rows[0] + offset));
}
inline void StoreEveryFourth(char* const* rows, size_t offset, Floats value) {
  _mm256_storeu2_m128(reinterpret_cast<float*>(rows[4] + offset),
                      reinterpret_cast<float*>(rows[0] + offset), value);
}

}  // namespace hullwire::avx2::native

#include "hullwire/core/kernels/lanes/x86.h"
