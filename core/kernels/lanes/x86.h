// What SSE, AVX and AVX-512 share. The includer has declared its shuffles within groups of four.
#pragma once

#include <cstddef>

namespace hullwire::HULLWIRE_ISA::native {

inline Floats Sqrt(Floats value) { return xsimd::sqrt(value); }
inline Floats Divide(Floats a, Floats b) { return a / b; }

// Turns each group of four lanes of four registers about its diagonal.
inline void TransposeQuads(Floats* r) {
  const Floats xy01 = ZipLow(r[0], r[1]), zw01 = ZipHigh(r[0], r[1]);
  const Floats xy23 = ZipLow(r[2], r[3]), zw23 = ZipHigh(r[2], r[3]);
  r[0] = Shuffle<0x44>(xy01, xy23);
  r[1] = Shuffle<0xEE>(xy01, xy23);
  r[2] = Shuffle<0x44>(zw01, zw23);
  r[3] = Shuffle<0xEE>(zw01, zw23);
}

inline Floats MinAcross(Floats value) {
  value = MinAcrossQuads(value);
  value = Min(value, Shuffle<0x4E>(value, value));
  return Min(value, Shuffle<0xB1>(value, value));
}

inline void LoadQuads(const char* const* rows, size_t offset, Floats* columns) {
  for (int i = 0; i < 4; ++i) columns[i] = LoadEveryFourth(rows + i, offset);
  TransposeQuads(columns);
}

inline void StoreQuads(char* const* rows, size_t offset, const Floats* columns) {
  Floats turned[4] = {columns[0], columns[1], columns[2], columns[3]};
  TransposeQuads(turned);
  for (int i = 0; i < 4; ++i) StoreEveryFourth(rows + i, offset, turned[i]);
}

}  // namespace hullwire::HULLWIRE_ISA::native
