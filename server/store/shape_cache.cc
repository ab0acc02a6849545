#include "server/store/shape_cache.h"

#include <mutex>
#include <utility>

#include "server/store/shape_id.h"

namespace hullwire::server {
namespace {

// A shape is charged to its id alone. Its tables grow with its edges.
size_t EstimatedBytes(absl::string_view reference, const Shape& shape) {
  const size_t entry = 100 + reference.size();
  return LooksLikeId(reference) ? entry + 2000 + size_t{200} * shape.summary().edge_count : entry;
}

}  // namespace

bool ShapeCache::Find(std::span<const absl::string_view> references, PinnedShapes& found) const {
  found.shapes.resize(references.size());
  found.pin.reset();
  bool complete = true;

  const std::shared_lock lock(mutex_);
  found.pin = pin_;
  for (size_t i = 0; i < references.size(); ++i) {
    const auto entry = shapes_.find(references[i]);
    found.shapes[i] = entry == shapes_.end() ? nullptr : entry->second.get();
    complete &= found.shapes[i] != nullptr;
  }
  return complete;
}

ShapePtr ShapeCache::Find(absl::string_view reference) const {
  const std::shared_lock lock(mutex_);
  const auto entry = shapes_.find(reference);
  return entry == shapes_.end() ? nullptr : entry->second;
}

void ShapeCache::Add(absl::string_view reference, const ShapePtr& shape) {
  const size_t bytes = EstimatedBytes(reference, *shape);
  std::shared_ptr<Removed> removed;  // outlives the lock, so that freeing holds up no reader
  const std::unique_lock lock(mutex_);
  if (bytes_ + bytes > max_bytes_) {
    removed = std::make_shared<Removed>();
    for (const auto& entry : shapes_) removed->push_back(entry.second);
    HandToPins(removed);
    shapes_.clear();
    bytes_ = 0;
  }
  if (shapes_.try_emplace(reference, shape).second) bytes_ += bytes;
}

void ShapeCache::Forget(std::span<const std::string> references) {
  if (references.empty()) return;
  const auto removed = std::make_shared<Removed>();
  const std::unique_lock lock(mutex_);
  HandToPins(removed);
  for (const std::string& reference : references) {
    const auto entry = shapes_.find(reference);
    if (entry == shapes_.end()) continue;
    removed->push_back(entry->second);
    bytes_ -= EstimatedBytes(reference, *entry->second);
    shapes_.erase(entry);
  }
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
