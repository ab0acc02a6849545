#pragma once

#include <cstddef>
#include <cstdint>

#include "hullwire/core/base/column.h"
#include "hullwire/core/query/contacts.h"
#include "hullwire/core/scene/step/pair_record.h"

namespace hullwire {

// The answers of pairs whose bodies have both stopped. They are listed by body, so a step pays
// only for those that it disturbs.
class RestingPairs {
 public:
  size_t size() const { return entries_.size() - free_.size(); }
  size_t row_count() const { return row_count_; }
  size_t point_count() const { return point_count_; }
  const PairRecord& record(uint32_t entry) const { return entries_[entry].record; }
  // Of all records.
  const Contacts& rows() const { return rows_; }

  // Calls visit(entry) for each pair of the slot's.
  template <class Visit>
  void ForEachOf(uint32_t slot, Visit visit) const {
    if (slot >= first_ends_.size()) return;
    for (uint32_t end = first_ends_[slot]; end != kNone; end = LinkOf(end).next) visit(end / 2);
  }
  // Appends every pair's key, with its entry as slot A, in no order.
  void List(Column<KeyedPair>& keys) const;

  // Copies the record's rows from `rows`.
  void Add(const PairRecord& record, const Contacts& rows);
  void Remove(uint32_t entry);
  // Frees the rows of removed pairs, once they are the greater part.
  void Compact();

  size_t memory_bytes() const;

 private:
  static constexpr uint32_t kNone = ~0U;

  // A pair has an end in each body's list: 2 * entry in A's, and the next in B's.
  struct Link {
    uint32_t next;
    uint32_t previous;
  };
  struct Entry {
    PairRecord record;
    Link links[2];
    bool used;
  };

  const Link& LinkOf(uint32_t end) const { return entries_[end / 2].links[end % 2]; }
  Link& LinkOf(uint32_t end) { return entries_[end / 2].links[end % 2]; }
  uint32_t& FirstEndBeside(uint32_t end);

  Column<Entry> entries_;
  Column<uint32_t> free_;
  Column<uint32_t> first_ends_;
  Contacts rows_;
  Contacts spare_rows_;
  size_t row_count_ = 0;
  size_t point_count_ = 0;
};

}  // namespace hullwire
