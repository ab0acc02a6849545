#pragma once

#include <cstdint>

#include "hullwire/core/kernels/lanes/lanes.h"
#include "hullwire/core/kernels/pair_block.h"

namespace hullwire::HULLWIRE_ISA {

// The pairs of a block that a stage has yet to see.
class PairList {
 public:
  const uint8_t* begin() const { return pairs_; }
  const uint8_t* end() const { return pairs_ + count_; }
  uint32_t size() const { return count_; }

  void Add(uint32_t pair) { AddIf(true, pair); }
  void Append(const PairList& more) {
    for (const uint32_t pair : more) Add(pair);
  }
  // Costs no branch.
  void AddIf(bool wanted, uint32_t pair) {
    pairs_[count_] = static_cast<uint8_t>(pair);
    count_ += wanted ? 1 : 0;
  }

  // Calls visit(pairs, filled) with one pair per lane. Lanes past `filled` repeat the last pair.
  template <class Visit>
  void ForEachGroup(Visit visit) {
    if (count_ == 0) return;
    std::memset(pairs_ + count_, pairs_[count_ - 1], kLanes);
    for (uint32_t first = 0; first < count_; first += kLanes) {
      visit(pairs_ + first, count_ - first < kLanes ? count_ - first : kLanes);
    }
  }

 private:
  uint32_t count_ = 0;
  uint8_t pairs_[kBlockPairs + kLanes];
};

// The records of a group of pairs, one per lane.
template <template <class> class Record>
Record<Floats> GatherPairs(const Record<float>* records, const uint8_t* pairs) {
  return Gather<Record>([&](uint32_t lane) { return records + pairs[lane]; });
}

template <template <class> class Record>
void ScatterPairs(const Record<Floats>& record, Record<float>* records, const uint8_t* pairs) {
  Scatter<Record>(record, [&](uint32_t lane) { return records + pairs[lane]; });
}

inline bool HasBit(uint32_t bits, uint32_t lane) { return (bits >> lane & 1) != 0; }

// Only to the pairs of the given lanes.
template <template <class> class Record>
void ScatterSome(const Record<Floats>& record, Record<float>* records, const uint8_t* pairs,
                 uint32_t lanes) {
  Record<float> discarded;
  Scatter<Record>(record, [&](uint32_t lane) {
    return HasBit(lanes, lane) ? records + pairs[lane] : &discarded;
  });
}

}  // namespace hullwire::HULLWIRE_ISA
