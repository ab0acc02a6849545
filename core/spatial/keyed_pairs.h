#pragma once

#include <cstdint>

#include "hullwire/core/base/column.h"
#include "hullwire/core/spatial/broad_phase.h"

namespace hullwire {

struct KeyedPair {
  uint64_t key;
  SlotPair slots;
};

// Keys sort by the first number, then by the second.
inline uint64_t PairKey(uint32_t first, uint32_t second) { return uint64_t{first} << 32 | second; }
inline uint32_t FirstOf(uint64_t key) { return static_cast<uint32_t>(key >> 32); }
inline uint32_t SecondOf(uint64_t key) { return static_cast<uint32_t>(key); }

// No two keys may be the same. It overwrites `spare`.
void SortByKey(Column<KeyedPair>& pairs, Column<KeyedPair>& spare);

}  // namespace hullwire
