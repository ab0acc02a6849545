#pragma once

#include <cstddef>
#include <optional>

#include "hullwire/core/scene/queries/probe_pairs.h"

namespace hullwire {

// The best contact so far of each of some sets of probes. Which it is does not depend on the order
// in which pairs are offered. It keeps its memory.
class NearestRows {
 public:
  void Reset(const Probes& probes, size_t sets);
  void Offer(size_t set, const PairRows& rows);

  // Where a body must be to beat the set's best, or to tie with it.
  std::optional<ProbeRange> RangeToBeat(size_t set) const;
  std::optional<PairRows> Best(size_t set) const;

  size_t capacity_bytes() const;

 private:
  struct Entry {
    ProbePair pair;
    float distance;
    float fraction;
    // In `kept_`. Of no rows while the set has no contact.
    RowRange range;
  };

  bool Beats(const Entry& a, const Entry& b) const;
  void DropBeatenRows();

  bool closest_approach_ = false;
  Column<Entry> entries_;
  Contacts kept_;
  Contacts spare_;
};

}  // namespace hullwire
