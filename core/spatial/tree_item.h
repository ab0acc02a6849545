#pragma once

#include <bit>
#include <cstdint>

#include "hullwire/core/spatial/bounding_tree.h"

namespace hullwire {

// x, y, z and a spare lane, in the one register width that every processor has.
using PaddedVec3 = float __attribute__((vector_size(16)));

inline PaddedVec3 Lesser(PaddedVec3 a, PaddedVec3 b) { return a < b ? a : b; }
inline PaddedVec3 Greater(PaddedVec3 a, PaddedVec3 b) { return a > b ? a : b; }

struct WideBounds {
  PaddedVec3 min = {kNoBounds.min.x, kNoBounds.min.y, kNoBounds.min.z, 0};
  PaddedVec3 max = {kNoBounds.max.x, kNoBounds.max.y, kNoBounds.max.z, 0};

  void Add(PaddedVec3 low, PaddedVec3 high) {
    min = Lesser(min, low);
    max = Greater(max, high);
  }
  Bounds narrow() const { return {{min[0], min[1], min[2]}, {max[0], max[1], max[2]}}; }
};

// A box that a tree is to hold, with its owner's number for it in the spare lane.
struct TreeItem {
  // With this bit the number reads as a normal float, which no processor is slow on.
  static constexpr uint32_t kNormalBit = 1U << 30;

  static TreeItem Of(const Bounds& box, uint32_t index) {
    return {PaddedVec3{box.min.x, box.min.y, box.min.z, std::bit_cast<float>(index | kNormalBit)},
            PaddedVec3{box.max.x, box.max.y, box.max.z, 0}};
  }

  uint32_t index() const {
    const float spare = min[3];
    return std::bit_cast<uint32_t>(spare) & ~kNormalBit;
  }
  PaddedVec3 doubled_centre() const { return min + max; }

  PaddedVec3 min;
  PaddedVec3 max;
};

}  // namespace hullwire
