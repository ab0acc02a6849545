// What the compiler's vector types lack, for any processor.
#pragma once

#include <cstdint>

namespace hullwire::HULLWIRE_ISA {

using Shorts = int16_t __attribute__((vector_size(16)));
using Bytes = uint8_t __attribute__((vector_size(16)));

// Each value times a share in units of 2^-15, rounded. The two are never both the least integer.
inline Shorts Scaled(Shorts values, Shorts shares) {
  using Products = int32_t __attribute__((vector_size(2 * sizeof(Shorts))));
  const Products products =
      __builtin_convertvector(values, Products) * __builtin_convertvector(shares, Products);
  return __builtin_convertvector((products + 0x4000) >> 15, Shorts);
}

inline int32_t Least(Shorts values) {
  int32_t least = values[0];
  for (int i = 1; i < 8; ++i) least = values[i] < least ? values[i] : least;
  return least;
}

// The lanes of one register and then the other's. Each must fit in a byte.
inline Bytes Join(Shorts first, Shorts second) {
  Bytes joined{};
  for (int i = 0; i < 16; ++i) joined[i] = static_cast<uint8_t>(i < 8 ? first[i] : second[i - 8]);
  return joined;
}

// A bit for each lane of one comparison, and then of the other.
inline uint32_t TrueBits(Shorts first, Shorts second) {
  uint32_t bits = 0;
  for (int i = 0; i < 8; ++i) bits |= (first[i] & 1U) << i | (second[i] & 1U) << (i + 8);
  return bits;
}

// In a table of 32.
inline Bytes LookUp(const uint8_t* table, Bytes indices) {
  Bytes found{};
  for (int i = 0; i < 16; ++i) found[i] = table[indices[i]];
  return found;
}

// Bit i is set if lane i is zero.
inline uint32_t ZeroBits(Bytes values) {
  uint32_t bits = 0;
  for (int i = 0; i < 16; ++i) bits |= (values[i] == 0 ? 1U : 0U) << i;
  return bits;
}

}  // namespace hullwire::HULLWIRE_ISA
