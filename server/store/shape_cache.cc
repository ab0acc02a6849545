#include "server/store/shape_cache.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <tuple>

#include "absl/container/flat_hash_set.h"

namespace hullwire::server {
namespace {

// A shape is charged to its id alone.
size_t EntryBytes(absl::string_view reference, const LoadedShape& loaded) {
  constexpr size_t kSlotBytes = 128;
  return kSlotBytes + reference.size() + (reference == loaded.id ? loaded.memory_bytes() : 0);
}

// The entries that stay. A shape's children stay with it, since it would hold their memory anyway.
class Survivors {
 public:
  // All that it needs, or nothing if that would make more than `room`.
  void TryKeep(absl::string_view reference, const LoadedShape& loaded, size_t room) {
    const size_t before = bytes_;
    added_.clear();
    if (Keep(reference, loaded, room)) return;
    for (const absl::string_view added : added_) kept_.erase(added);
    bytes_ = before;
  }

  bool contains(absl::string_view reference) const { return kept_.contains(reference); }
  size_t bytes() const { return bytes_; }

 private:
  bool Keep(absl::string_view reference, const LoadedShape& loaded, size_t room) {
    if (!kept_.insert(reference).second) return true;
    added_.push_back(reference);
    bytes_ += EntryBytes(reference, loaded);
    if (bytes_ > room) return false;
    if (reference != loaded.id) return Keep(loaded.id, loaded, room);
    return std::ranges::all_of(loaded.uses,
                               [&](const LoadedPtr& used) { return Keep(used->id, *used, room); });
  }

  absl::flat_hash_set<absl::string_view> kept_;
  std::vector<absl::string_view> added_;
  size_t bytes_ = 0;
};

}  // namespace

bool ShapeCache::Find(std::span<const absl::string_view> references, PinnedShapes& found) const {
  found.shapes.assign(references.size(), nullptr);
  found.pin.reset();
  found.loaded.clear();
  bool complete = true;

  const std::shared_lock lock(mutex_);
  found.pin = pin_;
  for (size_t i = 0; i < references.size(); ++i) {
    const auto entry = entries_.find(references[i]);
    if (entry == entries_.end()) {
      complete = false;
      continue;
    }
    found.shapes[i] = entry->second.shape;
    const std::atomic_ref<bool> asked_for(entry->second.asked_for);
    if (!asked_for.load(std::memory_order_relaxed)) asked_for.store(true);
  }
  return complete;
}

LoadedPtr ShapeCache::Find(absl::string_view reference) const {
  const std::shared_lock lock(mutex_);
  const auto entry = entries_.find(reference);
  return entry == entries_.end() ? nullptr : entry->second.loaded;
}

void ShapeCache::Add(absl::string_view reference, const LoadedPtr& loaded) {
  AddAsOf(invalidations_, reference, loaded);
}

void ShapeCache::AddAsOf(uint64_t invalidations, absl::string_view reference,
                         const LoadedPtr& loaded) {
  const std::lock_guard changing(changing_mutex_);
  if (invalidations != invalidations_) return;
  Insert(loaded->id, loaded);
  Insert(reference, entries_.at(loaded->id).loaded);
  if (bytes_ > max_bytes_) Remove(ChooseWhatGoes(reference, max_bytes_));
}

void ShapeCache::Shrink(size_t bytes, size_t least) {
  const std::lock_guard changing(changing_mutex_);
  if (bytes_ >= bytes + least) Remove(ChooseWhatGoes({}, bytes_ - bytes));
}

void ShapeCache::Forget(std::span<const std::string> references) {
  const std::lock_guard changing(changing_mutex_);
  Remove(references);
}

void ShapeCache::Invalidate(std::span<const std::string> references) {
  if (references.empty()) return;
  const std::lock_guard changing(changing_mutex_);
  ++invalidations_;
  Remove(references);
}

void ShapeCache::InvalidateAll() {
  const std::lock_guard changing(changing_mutex_);
  ++invalidations_;
  std::vector<std::string> all;
  all.reserve(entries_.size());
  for (const auto& [reference, entry] : entries_) all.push_back(reference);
  Remove(all);
}

void ShapeCache::Remove(std::span<const std::string> references) {
  if (references.empty()) return;
  // It outlives the lock, so that freeing holds up no reader.
  const auto removed = std::make_shared<Removed>();
  const std::unique_lock lock(mutex_);
  ++version_;
  HandToPins(removed);
  for (const std::string& reference : references) {
    const auto entry = entries_.find(reference);
    if (entry == entries_.end()) continue;
    removed->push_back(entry->second.loaded);
    bytes_ -= EntryBytes(reference, *entry->second.loaded);
    entries_.erase(entry);
  }
}

size_t ShapeCache::memory_bytes() const {
  const std::shared_lock lock(mutex_);
  return bytes_;
}

// The one thread that changes the cache may read it without the lock.
void ShapeCache::Insert(absl::string_view reference, const LoadedPtr& loaded) {
  if (entries_.contains(reference)) return;
  for (const LoadedPtr& used : loaded->uses) Insert(used->id, used);
  const Entry entry{loaded->shape.get(), loaded};
  const std::unique_lock lock(mutex_);
  entries_.try_emplace(reference, entry);
  bytes_ += EntryBytes(reference, *entry.loaded);
}

std::vector<std::string> ShapeCache::ChooseWhatGoes(absl::string_view newest,
                                                    size_t max_bytes) const {
  std::vector<std::tuple<bool, size_t, absl::string_view>> best_first;
  best_first.reserve(entries_.size());
  for (const auto& [reference, entry] : entries_) {
    const bool asked_for = std::atomic_ref<bool>(entry.asked_for).exchange(false);
    best_first.emplace_back(!asked_for, entry.loaded->memory_bytes(), reference);
  }
  std::ranges::sort(best_first);

  // A quarter is left free, so that this is rare. One huge shape does not push out all the others.
  Survivors survivors;
  if (!newest.empty()) survivors.TryKeep(newest, *entries_.at(newest).loaded, SIZE_MAX);
  const size_t room = std::max(max_bytes / 4 * 3, survivors.bytes() + max_bytes / 4);
  std::vector<std::string> going;
  for (const auto& [idle, bytes, reference] : best_first) {
    survivors.TryKeep(reference, *entries_.at(reference).loaded, room);
  }
  for (const auto& [reference, entry] : entries_) {
    if (!survivors.contains(reference)) going.push_back(reference);
  }
  return going;
}

void ShapeCache::HandToPins(const std::shared_ptr<const Removed>& removed) {
  earlier_pins_.push_back(pin_);
  pin_ = std::make_shared<Pin>();
  std::erase_if(earlier_pins_, [](const std::weak_ptr<Pin>& pin) { return pin.expired(); });
  for (const std::weak_ptr<Pin>& earlier : earlier_pins_) {
    if (const std::shared_ptr<Pin> held = earlier.lock()) held->push_back(removed);
  }
}

}  // namespace hullwire::server
