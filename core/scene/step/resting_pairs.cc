#include "hullwire/core/scene/step/resting_pairs.h"

#include <utility>

namespace hullwire {

uint32_t& RestingPairs::FirstEndBeside(uint32_t end) {
  const SlotPair slots = entries_[end / 2].record.pair.slots;
  const uint32_t slot = end % 2 == 0 ? slots.a : slots.b;
  while (first_ends_.size() <= slot) first_ends_.push_back(kNone);
  return first_ends_[slot];
}

void RestingPairs::List(Column<KeyedPair>& keys) const {
  for (uint32_t entry = 0; entry < entries_.size(); ++entry) {
    if (entries_[entry].used) keys.push_back({record(entry).pair.key, {entry, 0}});
  }
}

void RestingPairs::Add(const PairRecord& record, const Contacts& rows) {
  auto entry = static_cast<uint32_t>(entries_.size());
  if (free_.empty()) {
    entries_.Extend(1);
  } else {
    entry = free_[free_.size() - 1];
    free_.resize(free_.size() - 1);
  }
  entries_[entry] = {{record.pair, rows_.AppendRows(rows, record.rows), record.state}, {}, true};
  row_count_ += record.rows.rows;
  point_count_ += record.rows.points;
  for (const uint32_t end : {2 * entry, 2 * entry + 1}) {
    const uint32_t next = std::exchange(FirstEndBeside(end), end);
    LinkOf(end) = {next, kNone};
    if (next != kNone) LinkOf(next).previous = end;
  }
}

void RestingPairs::Remove(uint32_t entry) {
  for (const uint32_t end : {2 * entry, 2 * entry + 1}) {
    const auto [next, previous] = LinkOf(end);
    (previous == kNone ? FirstEndBeside(end) : LinkOf(previous).next) = next;
    if (next != kNone) LinkOf(next).previous = previous;
  }
  row_count_ -= record(entry).rows.rows;
  point_count_ -= record(entry).rows.points;
  entries_[entry].used = false;
  free_.push_back(entry);
}

void RestingPairs::Compact() {
  // The walk is over all entries, so it must also wait until they are few beside what it frees.
  if (rows_.separations.size() <= 2 * point_count_ + entries_.size()) return;
  spare_rows_.clear();
  for (Entry& entry : entries_) {
    if (entry.used) entry.record.rows = spare_rows_.AppendRows(rows_, entry.record.rows);
  }
  std::swap(rows_, spare_rows_);
}

size_t RestingPairs::memory_bytes() const {
  return entries_.capacity_bytes() + free_.capacity_bytes() + first_ends_.capacity_bytes() +
         rows_.capacity_bytes() + spare_rows_.capacity_bytes();
}

}  // namespace hullwire
