// Sixteen lanes. lanes.h says what each primitive does.
#pragma once

#define HULLWIRE_XSIMD_ARCH xsimd::avx512dq
#include "hullwire/core/kernels/lanes/over_xsimd.h"

namespace hullwire::avx512::native {

inline Floats Min(Floats a, Floats b) { return _mm512_min_ps(a, b); }
inline Floats Max(Floats a, Floats b) { return _mm512_max_ps(a, b); }
inline uint32_t Bits(Mask mask) { return mask.data; }
inline Mask IsZero(Words value) { return _mm512_testn_epi32_mask(value, value); }
inline Words OrWhere(Mask mask, Words value, Words bits) {
  return _mm512_mask_or_epi32(value, mask.data, value, bits);
}

inline Doubles ToDoubles(Floats value) {
  return {_mm512_cvtps_pd(_mm512_castps512_ps256(value)),
          _mm512_cvtps_pd(_mm512_extractf32x8_ps(value, 1))};
}
inline Floats ToFloats(Doubles value) {
  return _mm512_insertf32x8(_mm512_castps256_ps512(_mm512_cvtpd_ps(value.low)),
                            _mm512_cvtpd_ps(value.high), 1);
}

inline Floats ZipLow(Floats a, Floats b) { return _mm512_unpacklo_ps(a, b); }
inline Floats ZipHigh(Floats a, Floats b) { return _mm512_unpackhi_ps(a, b); }
template <int kOrder>
Floats Shuffle(Floats a, Floats b) {
  return _mm512_shuffle_ps(a, b, kOrder);
}
inline Floats MinAcrossQuads(Floats value) {
  value = Min(value, _mm512_shuffle_f32x4(value, value, 0x4E));
  return Min(value, _mm512_shuffle_f32x4(value, value, 0xB1));
}

inline Floats LoadEveryFourth(const char* const* rows, size_t offset) {
  const auto quad = [&](int row) {
    return _mm_loadu_ps(reinterpret_cast<const float*>(rows[row] + offset));
  };
  __m512 value = _mm512_castps128_ps512(quad(0));
  value = _mm512_insertf32x4(value, quad(4), 1);
  value = _mm512_insertf32x4(value, quad(8), 2);
  return _mm512_insertf32x4(value, quad(12), 3);
}
inline void StoreEveryFourth(char* const* rows, size_t offset, Floats value) {
  const auto quad = [&](int row) { return reinterpret_cast<float*>(rows[row] + offset); };
  _mm_storeu_ps(quad(0), _mm512_castps512_ps128(value));
  _mm_storeu_ps(quad(4), _mm512_extractf32x4_ps(value, 1));
  _mm_storeu_ps(quad(8), _mm512_extractf32x4_ps(value, 2));
  _mm_storeu_ps(quad(12), _mm512_extractf32x4_ps(value, 3));
}

}  // namespace hullwire::avx512::native

#include "hullwire/core/kernels/lanes/x86.h"
