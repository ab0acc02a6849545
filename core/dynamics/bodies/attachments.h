#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <ranges>
#include <set>
#include <utility>
#include <vector>

#include "hullwire/core/dynamics/bodies/actor.h"
#include "hullwire/core/spatial/keyed_pairs.h"

namespace hullwire::dynamics {

// A joint or a wheel, and the slots of its bodies.
template <class Saved>
struct Attached {
  Saved saved;
  uint32_t slot;
  // Or kNoActor.
  uint32_t other_slot = kNoActor;
};

// Joints or wheels, by their ids and by their bodies. Changes since the last Commit can be taken
// back, even after one that ran out of memory.
template <class Saved>
class Attachments {
 public:
  using Item = Attached<Saved>;

  size_t size() const { return items_.size(); }
  bool empty() const { return items_.empty(); }

  // Null if there is none. An item stays where it is until it is removed.
  const Item* Find(uint32_t id) const {
    const auto found = items_.find(id);
    return found != items_.end() ? &found->second.item : nullptr;
  }
  // It must exist, and keep its slots.
  Item& Edit(uint32_t id) {
    Entry& entry = items_.at(id);
    if (entry.round != round_) {
      log_.push_back({id, entry.item});
      entry.round = round_;
    }
    return entry.item;
  }
  // Since the last Commit.
  bool WasRemoved(uint32_t id) const { return removed_.contains(id); }
  void Put(uint32_t id, const Item& item) {
    Remove(id);
    Insert(id, item);
  }
  void Remove(uint32_t id) {
    const Item* const old = Find(id);
    log_.push_back({id, old != nullptr ? std::optional(*old) : std::nullopt});
    if (old != nullptr) removed_.insert(id);
    Erase(id);
  }

  // Each calls visit(id, item) in ascending order of id.
  template <class Visit>
  void ForEach(Visit visit) const {
    for (const auto& [id, entry] : items_) visit(id, entry.item);
  }
  template <class Visit>
  void ForEachOf(uint32_t slot, Visit visit) const {
    for (auto at = by_slot_.lower_bound(PairKey(slot, 0));
         at != by_slot_.end() && FirstOf(*at) == slot; ++at) {
      visit(SecondOf(*at), items_.at(SecondOf(*at)).item);
    }
  }

  bool HasAnyOf(uint32_t slot) const {
    const auto first = by_slot_.lower_bound(PairKey(slot, 0));
    return first != by_slot_.end() && FirstOf(*first) == slot;
  }
  // Whether test(item) is true of one that joins these two.
  template <class Test>
  bool HasAnyBetween(uint32_t a, uint32_t b, Test test) const {
    const uint64_t ends = EndsOf(a, b);
    for (auto at = by_ends_.lower_bound({ends, 0}); at != by_ends_.end() && at->first == ends;
         ++at) {
      if (test(items_.at(at->second).item)) return true;
    }
    return false;
  }

  void Commit() {
    log_.clear();
    removed_.clear();
    ++round_;
  }
  void Undo() {
    for (const auto& [id, before] : log_ | std::views::reverse) {
      Erase(id);
      if (before) Insert(id, *before);
    }
    Commit();
  }

  size_t memory_bytes() const {
    constexpr size_t kPerNode = 48;
    return items_.size() * (sizeof(Entry) + kPerNode) +
           (by_slot_.size() + by_ends_.size()) * kPerNode + log_.capacity() * sizeof(Change);
  }

 private:
  struct Entry {
    Item item;
    uint64_t round;
  };
  struct Change {
    uint32_t id;
    std::optional<Item> before;
  };

  static uint64_t EndsOf(uint32_t a, uint32_t b) { return PairKey(std::min(a, b), std::max(a, b)); }

  void Insert(uint32_t id, const Item& item) {
    items_.emplace(id, Entry{item, round_});
    by_slot_.insert(PairKey(item.slot, id));
    if (item.other_slot == kNoActor) return;
    by_slot_.insert(PairKey(item.other_slot, id));
    by_ends_.emplace(EndsOf(item.slot, item.other_slot), id);
  }
  void Erase(uint32_t id) {
    const Item* const item = Find(id);
    if (item == nullptr) return;
    by_slot_.erase(PairKey(item->slot, id));
    by_slot_.erase(PairKey(item->other_slot, id));
    by_ends_.erase({EndsOf(item->slot, item->other_slot), id});
    items_.erase(id);
  }

  std::map<uint32_t, Entry> items_;
  std::set<uint64_t> by_slot_;
  std::set<std::pair<uint64_t, uint32_t>> by_ends_;
  std::vector<Change> log_;
  std::set<uint32_t> removed_;
  uint64_t round_ = 1;
};

}  // namespace hullwire::dynamics
