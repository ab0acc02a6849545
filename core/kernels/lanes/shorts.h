// Registers of 16-bit and 8-bit integers, for first looks that floats then confirm. The compiler's
// vector types give sums and comparisons; a true comparison is -1.
#pragma once

#include <cstdint>
#include <cstring>

#include "hullwire/core/kernels/lanes/lanes.h"

#if defined(__SSE4_2__) && !defined(HULLWIRE_PLAIN_SHORTS)
#include "hullwire/core/kernels/lanes/shorts_x86.h"
#elif defined(__aarch64__) && !defined(HULLWIRE_PLAIN_SHORTS)
#include "hullwire/core/kernels/lanes/shorts_neon.h"
#else
#include "hullwire/core/kernels/lanes/shorts_plain.h"
#endif

namespace hullwire::HULLWIRE_ISA {

inline constexpr uint32_t kShortLanes = sizeof(Shorts) / sizeof(int16_t);
inline constexpr uint32_t kByteLanes = sizeof(Bytes);

template <class Register>
Register LoadAs(const void* from) {
  Register value;
  std::memcpy(&value, from, sizeof value);
  return value;
}
inline Shorts Load(const int16_t* from) { return LoadAs<Shorts>(from); }
inline Bytes Load(const uint8_t* from) { return LoadAs<Bytes>(from); }
inline void Store(int16_t* to, Shorts value) { std::memcpy(to, &value, sizeof value); }
inline void Store(uint8_t* to, Bytes value) { std::memcpy(to, &value, sizeof value); }

inline Shorts Min(Shorts a, Shorts b) { return a < b ? a : b; }
inline Shorts SplatShort(int32_t value) { return Shorts{} + static_cast<int16_t>(value); }

// The nearest 16-bit integer, in both halves of a word. A word is splatted for the price of a load.
inline Words RoundToTwins(Floats value) {
  // Adding this leaves the rounded value in the low bits.
  const Words sum = AsWords(value + 0x1.8p23F);
  return sum << 16 | (sum & SplatWord(0xFFFF));
}
inline Shorts SplatTwins(uint32_t twins) {
  using Twins = uint32_t __attribute__((vector_size(sizeof(Shorts))));
  return reinterpret_cast<Shorts>(Twins{} + twins);
}

}  // namespace hullwire::HULLWIRE_ISA
