#include "hullwire/core/scene/step/pair_memory.h"

#include <algorithm>
#include <utility>

namespace hullwire {
namespace {

void AddPair(uint64_t key, Column<BodyId>& ids) {
  BodyId* const pair = ids.Extend(2);
  pair[0] = FirstOf(key);
  pair[1] = SecondOf(key);
}

// No pair has it, since its two ids would be the same.
constexpr uint64_t kEndKey = ~uint64_t{0};

}  // namespace

void PairMemory::FindStale(const Proxies& proxies) {
  woken_.clear();
  kept_rows_ = resting_.row_count();
  kept_points_ = resting_.point_count();
  for (const uint32_t slot : resting_.size() > 0 ? proxies.stale() : std::span<const uint32_t>()) {
    resting_.ForEachOf(slot, [&](uint32_t entry) {
      const PairRecord& record = resting_.record(entry);
      if (record.pair.slots.a != slot && proxies.is_stale(record.pair.slots.a)) return;
      woken_.push_back({record.pair.key, {entry, 0}});
      kept_rows_ -= record.rows.rows;
      kept_points_ -= record.rows.points;
    });
  }
  SortByKey(woken_, spare_);

  stale_.clear();
  calm_.clear();
  const KeyedPair* woken = woken_.begin();
  const auto take_woken_before = [&](uint64_t key) {
    for (; woken != woken_.end() && woken->key < key; ++woken) {
      stale_.push_back({woken->key, resting_.record(woken->slots.a).state});
    }
  };
  for (uint32_t i = 0; i < recent_.records.size(); ++i) {
    const auto& [pair, rows, state] = recent_.records[i];
    if (proxies.is_stale(pair.slots.a) || proxies.is_stale(pair.slots.b)) {
      take_woken_before(pair.key);
      stale_.push_back({pair.key, state});
    } else {
      calm_.push_back(i);
      kept_rows_ += rows.rows;
      kept_points_ += rows.points;
    }
  }
  take_woken_before(kEndKey);
}

void PairMemory::ListEvents(const TestedPairs& tested, uint8_t state,
                            std::span<const uint64_t> passed, PairEvents& events) const {
  events.entered.clear();
  events.exited.clear();
  const KeyedState* old = stale_.begin();
  const PairRecord* now = tested.records.begin();
  auto passing = passed.begin();
  for (;;) {
    const uint64_t old_key = old != stale_.end() ? old->key : kEndKey;
    const uint64_t now_key = now != tested.records.end() ? now->pair.key : kEndKey;
    const uint64_t passing_key = passing != passed.end() ? *passing : kEndKey;
    const uint64_t key = std::min({old_key, now_key, passing_key});
    if (key == kEndKey) return;
    const bool had = old_key == key && (old++->state & state) != 0;
    const bool has = now_key == key && (now++->state & state) != 0;
    const bool passes = passing_key == key;
    if (passes) ++passing;
    if (!had && (has || passes)) AddPair(key, events.entered);
    if (!has && (had || passes)) AddPair(key, events.exited);
  }
}

void PairMemory::ListPresent(uint8_t state, PairEvents& events) const {
  Column<KeyedPair> resting;
  resting_.List(resting);
  Column<uint64_t> keys;
  for (const auto& [key, entry] : resting) {
    if ((resting_.record(entry.a).state & state) != 0) keys.push_back(key);
  }
  for (const PairRecord& record : recent_.records) {
    if ((record.state & state) != 0) keys.push_back(record.pair.key);
  }
  std::ranges::sort(keys);
  events = {};
  for (const uint64_t key : keys) AddPair(key, events.entered);
}

void PairMemory::Commit(TestedPairs& tested) {
  for (const KeyedPair& woken : woken_) resting_.Remove(woken.slots.a);
  resting_.Compact();
  for (const uint32_t record : calm_) resting_.Add(recent_.records[record], recent_.rows);
  std::swap(recent_, tested);
}

void PairMemory::Report(bool with_rows, Contacts& contacts) {
  if (with_rows && resting_.size() == 0) {
    contacts.Append(recent_.rows);
    return;
  }
  const auto report = [&](const PairRecord& record, const Contacts& rows) {
    if (!with_rows) return AddPair(record.pair.key, contacts.bodies);
    contacts.AppendRows(rows, record.rows);
    if ((record.state & PairRecord::kIsTruncated) != 0)
      AddPair(record.pair.key, contacts.truncated);
  };
  listed_.clear();
  if (resting_.size() > 0) resting_.List(listed_);
  SortByKey(listed_, spare_);
  const KeyedPair* resting = listed_.begin();
  const auto report_resting_before = [&](uint64_t key) {
    for (; resting != listed_.end() && resting->key < key; ++resting) {
      report(resting_.record(resting->slots.a), resting_.rows());
    }
  };
  for (const PairRecord& record : recent_.records) {
    report_resting_before(record.pair.key);
    report(record, recent_.rows);
  }
  report_resting_before(kEndKey);
}

size_t PairMemory::memory_bytes() const {
  return recent_.records.capacity_bytes() + recent_.rows.capacity_bytes() +
         resting_.memory_bytes() + woken_.capacity_bytes() + calm_.capacity_bytes() +
         stale_.capacity_bytes() + listed_.capacity_bytes() + spare_.capacity_bytes();
}

}  // namespace hullwire
