// shorts_plain.h says what each primitive does.
#pragma once

#include <arm_neon.h>

#include <cstdint>

namespace hullwire::HULLWIRE_ISA {

using Shorts = int16_t __attribute__((vector_size(16)));
using Bytes = uint8_t __attribute__((vector_size(16)));

inline Shorts Scaled(Shorts values, Shorts shares) { return vqrdmulhq_s16(values, shares); }
inline int32_t Least(Shorts values) { return vminvq_s16(values); }
inline Bytes Join(Shorts first, Shorts second) {
  return vqmovun_high_s16(vqmovun_s16(first), second);
}
inline Bytes LookUp(const uint8_t* table, Bytes indices) {
  return vqtbl2q_u8(uint8x16x2_t{{vld1q_u8(table), vld1q_u8(table + 16)}}, indices);
}
inline uint32_t ZeroBits(Bytes values) {
  const uint8x16_t bits = vandq_u8(
      vceqzq_u8(values), uint8x16_t{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128});
  return vaddv_u8(vget_low_u8(bits)) | uint32_t{vaddv_u8(vget_high_u8(bits))} << 8;
}
inline uint32_t TrueBits(Shorts first, Shorts second) {
  return ZeroBits(Join(first + 1, second + 1));
}

}  // namespace hullwire::HULLWIRE_ISA
