#pragma once

#include <cstddef>
#include <memory>
#include <shared_mutex>
#include <span>
#include <string>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/string_view.h"
#include "hullwire/core/shapes/shape.h"

namespace hullwire::server {

// A batch's shapes, which stay alive as long as this does, whatever is deleted meanwhile.
struct PinnedShapes {
  std::vector<const Shape*> shapes;
  std::shared_ptr<const void> pin;
};

// Loaded shapes by id and by name. Any thread may call it.
//
// Counting references per shape would make cores fight over the popular ones. Instead a batch takes
// one pin, and whatever leaves the cache is handed to every pin that is still held.
class ShapeCache {
 public:
  // It starts afresh when it would hold more than about this much.
  explicit ShapeCache(size_t max_bytes) : max_bytes_(max_bytes) {}

  // One shape per reference, null where it is missing; true if none is. The pin also covers shapes
  // that are added later.
  bool Find(std::span<const absl::string_view> references, PinnedShapes& found) const;
  ShapePtr Find(absl::string_view reference) const;

  void Add(absl::string_view reference, const ShapePtr& shape);
  // All at once.
  void Forget(std::span<const std::string> references);

 private:
  using Removed = std::vector<ShapePtr>;
  using Pin = std::vector<std::shared_ptr<const Removed>>;

  void HandToPins(const std::shared_ptr<const Removed>& removed);

  size_t max_bytes_;
  mutable std::shared_mutex mutex_;
  absl::flat_hash_map<std::string, ShapePtr> shapes_;
  size_t bytes_ = 0;
  std::shared_ptr<Pin> pin_ = std::make_shared<Pin>();
  std::vector<std::weak_ptr<Pin>> earlier_pins_;
};

}  // namespace hullwire::server
