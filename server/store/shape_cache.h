#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <shared_mutex>
#include <span>
#include <string>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/string_view.h"
#include "server/store/loaded_shape.h"

namespace hullwire::server {

// A batch's shapes, which stay alive as long as this does, whatever is deleted meanwhile.
struct PinnedShapes {
  std::vector<const Shape*> shapes;
  // Holds those that came from the cache.
  std::shared_ptr<const void> pin;
  // Holds the others.
  std::vector<LoadedPtr> loaded;
};

// Loaded shapes by id and by name. Any thread may call it.
//
// Counting references per shape would make cores fight over the popular ones. Instead a batch takes
// one pin, and whatever leaves the cache is handed to every pin that is still held.
class ShapeCache {
 public:
  explicit ShapeCache(size_t max_bytes) : max_bytes_(max_bytes) {}

  // One shape per reference, null where it is missing; true if none is.
  bool Find(std::span<const absl::string_view> references, PinnedShapes& found) const;
  LoadedPtr Find(absl::string_view reference) const;

  // Under its id, with all that it uses, and under `reference`. It stays even if it is too large.
  // To make room, those that no batch has asked for since the last time go first, then the largest.
  void Add(absl::string_view reference, const LoadedPtr& loaded);
  // Gives up about so many bytes, in the same order, unless that would leave less than `least`.
  void Shrink(size_t bytes, size_t least);
  // All at once.
  void Forget(std::span<const std::string> references);

  // For what another replica has changed. Whoever adds what it read from the database gives the
  // count from before it read, and nothing is added if that has risen.
  void Invalidate(std::span<const std::string> references);
  void InvalidateAll();
  uint64_t invalidations() const { return invalidations_; }
  void AddAsOf(uint64_t invalidations, absl::string_view reference, const LoadedPtr& loaded);

  // It rises before anything is forgotten.
  uint64_t version() const { return version_; }
  size_t memory_bytes() const;

 private:
  struct Entry {
    const Shape* shape;
    LoadedPtr loaded;
    // Readers share the lock, so it is reached through std::atomic_ref.
    mutable bool asked_for = false;
  };
  using Removed = std::vector<LoadedPtr>;
  using Pin = std::vector<std::shared_ptr<const Removed>>;

  // These need `changing_mutex_`.
  void Remove(std::span<const std::string> references);
  void Insert(absl::string_view reference, const LoadedPtr& loaded);
  std::vector<std::string> ChooseWhatGoes(absl::string_view newest, size_t max_bytes) const;
  void HandToPins(const std::shared_ptr<const Removed>& removed);

  size_t max_bytes_;
  std::mutex changing_mutex_;
  std::atomic<uint64_t> invalidations_ = 0;
  mutable std::shared_mutex mutex_;
  absl::flat_hash_map<std::string, Entry> entries_;
  size_t bytes_ = 0;
  std::atomic<uint64_t> version_ = 0;
  std::shared_ptr<Pin> pin_ = std::make_shared<Pin>();
  std::vector<std::weak_ptr<Pin>> earlier_pins_;
};

}  // namespace hullwire::server
