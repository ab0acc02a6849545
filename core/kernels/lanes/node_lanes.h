// Registers for the eight lanes of a tree's node. Unlike those of lanes.h they hold doubles, and
// their number does not follow the instruction set: a wider one takes a row in fewer parts.
#pragma once

#include <cstdint>
#include <cstring>

#include "hullwire/core/kernels/lanes/quad.h"
#include "hullwire/core/kernels/tree_kernels.h"

#if defined(__AVX__)
#include <immintrin.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace hullwire::HULLWIRE_ISA {

#if defined(__AVX__)
inline constexpr uint32_t kPartWidth = 4;
#else
inline constexpr uint32_t kPartWidth = 2;
#endif

using RowPart = double __attribute__((vector_size(8 * kPartWidth)));
using PartMask = decltype(RowPart{} < RowPart{});
using FourWords = uint32_t __attribute__((vector_size(16)));

inline RowPart LoadPart(const double* from) {
  RowPart part;
  std::memcpy(&part, from, sizeof part);
  return part;
}

// Subtracting zero keeps every value, so it compiles to nothing.
inline RowPart SplatPart(double value) { return value - RowPart{}; }

// Least and Greatest give `b` for a NaN.
#if defined(__AVX__)
inline RowPart Least(RowPart a, RowPart b) { return _mm256_min_pd(a, b); }
inline RowPart Greatest(RowPart a, RowPart b) { return _mm256_max_pd(a, b); }
inline uint32_t PartBits(PartMask mask) {
  return static_cast<uint32_t>(_mm256_movemask_pd(reinterpret_cast<RowPart>(mask)));
}
inline FourFloats ToFourFloats(const RowPart* parts) { return _mm256_cvtpd_ps(parts[0]); }
#elif defined(__SSE2__)
inline RowPart Least(RowPart a, RowPart b) { return _mm_min_pd(a, b); }
inline RowPart Greatest(RowPart a, RowPart b) { return _mm_max_pd(a, b); }
inline uint32_t PartBits(PartMask mask) {
  return static_cast<uint32_t>(_mm_movemask_pd(reinterpret_cast<RowPart>(mask)));
}
inline FourFloats ToFourFloats(const RowPart* parts) {
  return _mm_movelh_ps(_mm_cvtpd_ps(parts[0]), _mm_cvtpd_ps(parts[1]));
}
#else
inline RowPart Least(RowPart a, RowPart b) { return a < b ? a : b; }
inline RowPart Greatest(RowPart a, RowPart b) { return a > b ? a : b; }
inline uint32_t PartBits(PartMask mask) {
  return static_cast<uint32_t>((mask[0] & 1) | (mask[1] & 2));
}
inline FourFloats ToFourFloats(const RowPart* parts) {
  return __builtin_convertvector(__builtin_shufflevector(parts[0], parts[1], 0, 1, 2, 3),
                                 FourFloats);
}
#endif

// One box, in every lane.
struct SplatBox {
  RowPart min[3];
  RowPart max[3];
};

inline SplatBox SplatLane(const BoxNode& node, uint32_t lane) {
  return {
      {SplatPart(node.min[0][lane]), SplatPart(node.min[1][lane]), SplatPart(node.min[2][lane])},
      {SplatPart(node.max[0][lane]), SplatPart(node.max[1][lane]), SplatPart(node.max[2][lane])}};
}

// Lane i as bit i.
[[gnu::always_inline]] inline uint32_t OverlapBits(const SplatBox& box, const BoxNode& node) {
  uint32_t bits = 0;
#pragma GCC unroll 4
  for (uint32_t lane = 0; lane < kNodeWidth; lane += kPartWidth) {
    const auto along = [&](int axis) {
      return (box.max[axis] >= LoadPart(node.min[axis] + lane)) &
             (box.min[axis] <= LoadPart(node.max[axis] + lane));
    };
    bits |= PartBits(along(0) & along(1) & along(2)) << lane;
  }
  return bits;
}

// A node's lanes in the order of a measure that is not negative. A key is the measure's bits as a
// float, which sort as it does, with the lane in place of the last three.
class LaneQueue {
 public:
  LaneQueue() = default;
  // measure(lane) gives the part that starts there, with a NaN for each lane to leave out.
  template <class Measure>
  [[gnu::always_inline]] explicit LaneQueue(const Measure& measure) {
    RowPart parts[kNodeWidth / kPartWidth];
#pragma GCC unroll 4
    for (uint32_t i = 0; i < kNodeWidth / kPartWidth; ++i) parts[i] = measure(i * kPartWidth);
    low_ = (reinterpret_cast<FourWords>(ToFourFloats(parts)) & ~7U) | FourWords{0, 1, 2, 3};
    high_ = (reinterpret_cast<FourWords>(ToFourFloats(parts + 4 / kPartWidth)) & ~7U) |
            FourWords{4, 5, 6, 7};
  }

  // No lane whose measure is at most `measure` has a greater key.
  static uint32_t LastKey(double measure) {
    return __builtin_bit_cast(uint32_t, static_cast<float>(measure + 0.0)) | 7U;
  }

  // Removes the least key. Once none is left, it is past any LastKey.
  uint32_t Pop() {
    FourWords least = Lesser(low_, high_);
    least = Lesser(least, __builtin_shufflevector(least, least, 2, 3, 0, 1));
    least = Lesser(least, __builtin_shufflevector(least, least, 1, 0, 3, 2));
    low_ |= reinterpret_cast<FourWords>(low_ == least);
    high_ |= reinterpret_cast<FourWords>(high_ == least);
    return least[0];
  }

 private:
  static FourWords Lesser(FourWords a, FourWords b) { return a < b ? a : b; }

  FourWords low_;
  FourWords high_;
};

inline RowPart NanWhere(PartMask mask, RowPart value) {
  return reinterpret_cast<RowPart>(reinterpret_cast<PartMask>(value) | mask);
}

}  // namespace hullwire::HULLWIRE_ISA
