#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>

#include "hullwire/core/base/column.h"

namespace hullwire {

// Union-find over the numbers below `count`. A set is named by its least member.
class DisjointSets {
 public:
  explicit DisjointSets(size_t count = 0) { Reset(count); }

  void Reset(size_t count) {
    parents_.resize(count);
    std::iota(parents_.begin(), parents_.end(), 0U);
  }

  uint32_t Find(uint32_t member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  void Join(uint32_t a, uint32_t b) {
    a = Find(a);
    b = Find(b);
    parents_[std::max(a, b)] = std::min(a, b);
  }

 private:
  Column<uint32_t> parents_;
};

}  // namespace hullwire
