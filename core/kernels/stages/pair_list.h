#pragma once

#include <bit>
#include <cstdint>

#include "hullwire/core/kernels/lanes/lanes.h"
#include "hullwire/core/kernels/pair_block.h"

namespace hullwire::HULLWIRE_ISA {

// Not a byte, since the compiler must assume that writing one may change anything.
using PairIndex = uint16_t;

inline bool HasBit(uint32_t bits, uint32_t lane) { return (bits >> lane & 1) != 0; }

inline uint64_t LowBits(uint32_t count) { return (uint64_t{1} << count) - 1; }

// One of two values of eight bytes, with no branch.
template <class T>
T ChooseBits(bool condition, T yes, T no) {
  const auto yes_bits = std::bit_cast<uint64_t>(yes), no_bits = std::bit_cast<uint64_t>(no);
  return std::bit_cast<T>(no_bits ^ ((yes_bits ^ no_bits) & (0 - uint64_t{condition})));
}

// The pairs of a block that a stage has yet to see.
class PairList {
 public:
  const PairIndex* begin() const { return pairs_; }
  const PairIndex* end() const { return pairs_ + count_; }
  uint32_t size() const { return count_; }

  void Add(uint32_t pair) { AddIf(true, pair); }
  void Append(const PairList& more) {
    for (const uint32_t pair : more) Add(pair);
  }
  // Costs no branch.
  void AddIf(bool wanted, uint32_t pair) {
    pairs_[count_] = static_cast<PairIndex>(pair);
    count_ += wanted ? 1 : 0;
  }
  // The pairs of some lanes of a group.
  void AddLanes(const PairIndex* group, uint32_t filled, uint32_t lanes) {
    lanes &= (1U << filled) - 1;
#pragma GCC unroll 16
    for (uint32_t lane = 0; lane < kLanes; ++lane) AddIf(HasBit(lanes, lane), group[lane]);
  }
  void AddRareLanes(const PairIndex* group, uint32_t filled, uint32_t lanes) {
    ForEachBit(lanes & ((1U << filled) - 1), [&](uint32_t lane) { Add(group[lane]); });
  }

  // Calls visit(group, filled) with one pair per lane. Lanes past `filled` repeat the last pair.
  template <class Visit>
  void ForEachGroup(Visit visit) {
    const uint32_t count = count_;
    if (count == 0) return;
    const PairIndex last = pairs_[count - 1];
    for (uint32_t lane = 0; lane < kLanes; ++lane) pairs_[count + lane] = last;
    for (uint32_t first = 0; first < count; first += kLanes) {
      visit(pairs_ + first, count - first < kLanes ? count - first : kLanes);
    }
  }

 private:
  uint32_t count_ = 0;
  PairIndex pairs_[kBlockPairs + kLanes];
};

// Lanes that repeat a pair agree on its outcome.
inline void SetOutcomes(const PairIndex* group, uint32_t lanes, PairOutcome yes, PairOutcome no,
                        PairBlock& block) {
#pragma GCC unroll 16
  for (uint32_t lane = 0; lane < kLanes; ++lane) {
    block.outcomes[group[lane]] = HasBit(lanes, lane) ? yes : no;
  }
}

// The records of a group of pairs, one per lane.
template <template <class> class Record>
Record<Floats> GatherPairs(const Record<float>* records, const PairIndex* pairs) {
  return Gather<Record>([&](uint32_t lane) { return records + pairs[lane]; });
}

template <template <class> class Record>
void ScatterPairs(const Record<Floats>& record, Record<float>* records, const PairIndex* pairs) {
  Scatter<Record>(record, [&](uint32_t lane) { return records + pairs[lane]; });
}

// Only to the pairs of the given lanes.
template <template <class> class Record>
void ScatterSome(const Record<Floats>& record, Record<float>* records, const PairIndex* pairs,
                 uint32_t lanes) {
  Record<float> discarded;
  Scatter<Record>(record, [&](uint32_t lane) {
    return ChooseBits(HasBit(lanes, lane), records + pairs[lane], &discarded);
  });
}

}  // namespace hullwire::HULLWIRE_ISA
