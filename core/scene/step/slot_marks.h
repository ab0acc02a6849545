#pragma once

#include <cstddef>
#include <cstdint>

#include "hullwire/core/base/column.h"

namespace hullwire {

// Up to eight flags per slot, all of which can be cleared in no time.
class SlotMarks {
 public:
  void ClearAll() { round_ += kFlags + 1; }
  void Cover(size_t slots) {
    while (marks_.size() < slots) marks_.push_back(0);
  }

  bool Has(uint32_t slot, uint8_t flags) const { return (Flags(slot) & flags) != 0; }
  void Add(uint32_t slot, uint8_t flags) { marks_[slot] = round_ | Flags(slot) | flags; }
  void Drop(uint32_t slot, uint8_t flags) { marks_[slot] = round_ | (Flags(slot) & ~flags); }

  size_t memory_bytes() const { return marks_.capacity_bytes(); }

 private:
  static constexpr uint64_t kFlags = 0xFF;

  uint64_t Flags(uint32_t slot) const { return marks_[slot] >= round_ ? marks_[slot] & kFlags : 0; }

  // Each holds the round in which it was last written, and below that its flags.
  Column<uint64_t> marks_;
  uint64_t round_ = 0;
};

}  // namespace hullwire
