#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "hullwire/core/base/column.h"
#include "hullwire/core/query/contacts.h"
#include "hullwire/core/scene/step.h"
#include "hullwire/core/scene/step/pair_record.h"
#include "hullwire/core/scene/step/proxies.h"
#include "hullwire/core/scene/step/resting_pairs.h"

namespace hullwire {

// The pairs that one step tested and found within their margins, in ascending order.
struct TestedPairs {
  Column<PairRecord> records;
  Contacts rows;
};

// Every pair that is within its margin. Those of the last step stay a sorted list, so while bodies
// keep moving a step is a merge and looks nothing up. The others are at rest.
class PairMemory {
 public:
  // Begins a step, and changes nothing: finds the pairs whose answers are void.
  void FindStale(const Proxies& proxies);
  // Of the pairs that keep their answers.
  size_t kept_pairs() const { return resting_.size() - woken_.size() + calm_.size(); }
  size_t kept_rows() const { return kept_rows_; }
  size_t kept_points() const { return kept_points_; }

  // Replaces `events` by the pairs that gained or lost `state`. The keys in `passed`, ascending,
  // had it only on the way.
  void ListEvents(const TestedPairs& tested, uint8_t state, std::span<const uint64_t> passed,
                  PairEvents& events) const;

  // Between steps: replaces `events` by every pair that has `state`, as having entered.
  void ListPresent(uint8_t state, PairEvents& events) const;

  // Ends the step. It takes `tested` in exchange for spare memory.
  void Commit(TestedPairs& tested);

  // Appends every pair's rows in ascending order, or without `with_rows` only its bodies.
  void Report(bool with_rows, Contacts& contacts);

  size_t memory_bytes() const;

 private:
  struct KeyedState {
    uint64_t key;
    uint8_t state;
  };

  TestedPairs recent_;
  RestingPairs resting_;

  // Of the present step: entries of `resting_` as slot A, records of `recent_`, and void answers.
  Column<KeyedPair> woken_;
  Column<uint32_t> calm_;
  Column<KeyedState> stale_;
  size_t kept_rows_ = 0;
  size_t kept_points_ = 0;
  Column<KeyedPair> listed_;
  Column<KeyedPair> spare_;
};

}  // namespace hullwire
