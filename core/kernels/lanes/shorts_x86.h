// shorts_plain.h says what each primitive does. AVX-512 uses AVX2's registers.
#pragma once

#include <immintrin.h>

#include <cstdint>

namespace hullwire::HULLWIRE_ISA {

#ifdef __AVX2__
using Integers = __m256i;
#else
using Integers = __m128i;
#endif
using Shorts = int16_t __attribute__((vector_size(sizeof(Integers))));
using Bytes = uint8_t __attribute__((vector_size(sizeof(Integers))));

template <class Register>
Integers Raw(Register value) {
  return reinterpret_cast<Integers>(value);
}

inline int32_t LeastOfEight(__m128i values) {
  // The instruction takes them for unsigned.
  const __m128i lifted = _mm_xor_si128(values, _mm_set1_epi16(INT16_MIN));
  return (_mm_cvtsi128_si32(_mm_minpos_epu16(lifted)) & 0xFFFF) + INT16_MIN;
}

inline __m128i LoadSixteen(const uint8_t* table) {
  return _mm_loadu_si128(reinterpret_cast<const __m128i*>(table));
}

#ifdef __AVX2__
inline Shorts Scaled(Shorts values, Shorts shares) {
  return reinterpret_cast<Shorts>(_mm256_mulhrs_epi16(Raw(values), Raw(shares)));
}
inline int32_t Least(Shorts values) {
  return LeastOfEight(
      _mm_min_epi16(_mm256_castsi256_si128(Raw(values)), _mm256_extracti128_si256(Raw(values), 1)));
}
inline Bytes Join(Shorts first, Shorts second) {
  return reinterpret_cast<Bytes>(
      _mm256_permute4x64_epi64(_mm256_packus_epi16(Raw(first), Raw(second)), 0xD8));
}
inline uint32_t TrueBits(Shorts first, Shorts second) {
  return static_cast<uint32_t>(_mm256_movemask_epi8(
      _mm256_permute4x64_epi64(_mm256_packs_epi16(Raw(first), Raw(second)), 0xD8)));
}
inline Bytes LookUpInSixteen(const uint8_t* table, Bytes indices) {
  return reinterpret_cast<Bytes>(
      _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(LoadSixteen(table)), Raw(indices)));
}
inline uint32_t ZeroBits(Bytes values) {
  return static_cast<uint32_t>(_mm256_movemask_epi8(Raw(values == 0)));
}
#else
inline Shorts Scaled(Shorts values, Shorts shares) {
  return reinterpret_cast<Shorts>(_mm_mulhrs_epi16(Raw(values), Raw(shares)));
}
inline int32_t Least(Shorts values) { return LeastOfEight(Raw(values)); }
inline Bytes Join(Shorts first, Shorts second) {
  return reinterpret_cast<Bytes>(_mm_packus_epi16(Raw(first), Raw(second)));
}
inline uint32_t TrueBits(Shorts first, Shorts second) {
  return static_cast<uint32_t>(_mm_movemask_epi8(_mm_packs_epi16(Raw(first), Raw(second))));
}
inline Bytes LookUpInSixteen(const uint8_t* table, Bytes indices) {
  return reinterpret_cast<Bytes>(_mm_shuffle_epi8(LoadSixteen(table), Raw(indices)));
}
inline uint32_t ZeroBits(Bytes values) {
  return static_cast<uint32_t>(_mm_movemask_epi8(Raw(values == 0)));
}
#endif

// An index whose top bit is set finds zero.
inline Bytes LookUp(const uint8_t* table, Bytes indices) {
  return LookUpInSixteen(table, indices + 0x70) | LookUpInSixteen(table + 16, indices - 16);
}

}  // namespace hullwire::HULLWIRE_ISA
