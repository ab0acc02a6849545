#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace hullwire::dynamics {

// A value per slot, whose changes since the last Commit can be taken back at a cost that follows
// their number.
template <class T>
class Journaled {
 public:
  struct Entry {
    uint32_t slot;
    T before;
  };

  size_t size() const { return values_.size(); }
  void Cover(size_t slots) {
    if (rounds_.size() < slots) rounds_.resize(slots);
    if (values_.size() < slots) values_.resize(slots);
  }

  const T& operator[](uint32_t slot) const { return values_[slot]; }
  T& Edit(uint32_t slot) {
    if (rounds_[slot] != round_) {
      log_.push_back({slot, values_[slot]});
      rounds_[slot] = round_;
    }
    return values_[slot];
  }
  // Each edited slot, once.
  std::span<const Entry> log() const { return log_; }

  void Commit() {
    log_.clear();
    ++round_;
  }
  void Undo() {
    for (Entry& entry : log_) values_[entry.slot] = std::move(entry.before);
    Commit();
  }

  size_t memory_bytes() const {
    return values_.capacity() * (sizeof(T) + sizeof(uint64_t)) + log_.capacity() * sizeof(Entry);
  }

 private:
  std::vector<T> values_;
  std::vector<uint64_t> rounds_;
  std::vector<Entry> log_;
  uint64_t round_ = 1;
};

}  // namespace hullwire::dynamics
