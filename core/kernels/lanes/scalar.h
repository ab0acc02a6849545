// One lane, for any processor. lanes.h says what each primitive does.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

#define HULLWIRE_PLAIN_SHORTS

namespace hullwire::scalar::native {

inline constexpr uint32_t kLanes = 1;
using Floats = float;
using Words = uint32_t;
using Mask = bool;
using Doubles = double;

inline Floats Load(const float* from) { return *from; }
inline Words Load(const uint32_t* from) { return *from; }
inline void Store(float* to, Floats value) { *to = value; }
inline void Store(uint32_t* to, Words value) { *to = value; }
inline Words AsWords(Floats value) { return std::bit_cast<Words>(value); }
inline Floats AsFloats(Words value) { return std::bit_cast<Floats>(value); }

inline Floats Select(Mask mask, Floats yes, Floats no) { return mask ? yes : no; }
inline Floats Min(Floats a, Floats b) { return a < b ? a : b; }
inline Floats Max(Floats a, Floats b) { return a > b ? a : b; }
inline Floats Abs(Floats value) { return std::fabs(value); }
inline Floats Sqrt(Floats value) { return std::sqrt(value); }
inline Floats Divide(Floats a, Floats b) { return a / b; }
inline Mask Not(Mask mask) { return !mask; }
inline Mask IsZero(Words value) { return value == 0; }
inline Words OrWhere(Mask mask, Words value, Words bits) { return mask ? value | bits : value; }

inline uint32_t Bits(Mask mask) { return mask ? 1 : 0; }
inline Floats MinAcross(Floats value) { return value; }
inline float First(Floats value) { return value; }
inline Doubles ToDoubles(Floats value) { return value; }
inline Floats ToFloats(Doubles value) { return static_cast<float>(value); }

inline void LoadQuads(const char* const* rows, size_t offset, Floats* columns) {
  std::memcpy(columns, rows[0] + offset, 4 * sizeof(float));
}

inline void StoreQuads(char* const* rows, size_t offset, const Floats* columns) {
  std::memcpy(rows[0] + offset, columns, 4 * sizeof(float));
}

}  // namespace hullwire::scalar::native
