// The primitives that xsimd has. The includer names its architecture HULLWIRE_XSIMD_ARCH.
#pragma once

#include <cstdint>
#include <xsimd/xsimd.hpp>

namespace hullwire::HULLWIRE_ISA::native {

using Floats = xsimd::batch<float, HULLWIRE_XSIMD_ARCH>;
using Words = xsimd::batch<uint32_t, HULLWIRE_XSIMD_ARCH>;
using Mask = xsimd::batch_bool<float, HULLWIRE_XSIMD_ARCH>;
inline constexpr uint32_t kLanes = Floats::size;

// As many doubles as there are floats.
struct Doubles {
  using Half = xsimd::batch<double, HULLWIRE_XSIMD_ARCH>;
  Half low, high;

  Doubles(Half low_half, Half high_half) : low(low_half), high(high_half) {}
  explicit Doubles(double value) : low(value), high(value) {}

  friend Doubles operator+(Doubles a, Doubles b) { return {a.low + b.low, a.high + b.high}; }
  friend Doubles operator-(Doubles a, Doubles b) { return {a.low - b.low, a.high - b.high}; }
  friend Doubles operator*(Doubles a, Doubles b) { return {a.low * b.low, a.high * b.high}; }
  friend Doubles operator/(Doubles a, Doubles b) { return {a.low / b.low, a.high / b.high}; }
  friend Doubles operator-(Doubles a) { return a * Doubles(-1.0); }
};

inline Floats Load(const float* from) { return Floats::load_unaligned(from); }
inline Words Load(const uint32_t* from) { return Words::load_unaligned(from); }
inline void Store(float* to, Floats value) { value.store_unaligned(to); }
inline void Store(uint32_t* to, Words value) { value.store_unaligned(to); }

// Older and newer xsimd spell these casts differently; the compiler's own works with both.
inline Words AsWords(Floats value) { return reinterpret_cast<Words::register_type>(value.data); }
inline Floats AsFloats(Words value) { return reinterpret_cast<Floats::register_type>(value.data); }

inline Floats Select(Mask mask, Floats yes, Floats no) { return xsimd::select(mask, yes, no); }
inline Floats Abs(Floats value) { return xsimd::abs(value); }
inline Mask Not(Mask mask) {
  Mask opposite = ~mask;
#if defined(__clang__) && defined(__AVX512F__)
  // Clang 19 never finishes compiling some selections by negated masks, if it can see into them.
  asm("" : "+k"(opposite.data));
#endif
  return opposite;
}
inline float First(Floats value) { return value.data[0]; }

}  // namespace hullwire::HULLWIRE_ISA::native
