#include "server/store/name_memo.h"

namespace hullwire::server {
namespace {

// Thousands of idle streams may each have one.
constexpr size_t kMaxReferences = 4096;

}  // namespace

bool NameMemo::Recall(std::span<const absl::string_view> references, const ShapeCache& cache,
                      PinnedShapes& found) const {
  if (references.size() != sizes_.size()) return false;
  const char* kept = text_.data();
  for (size_t i = 0; i < references.size(); kept += sizes_[i++]) {
    if (references[i] != absl::string_view(kept, sizes_[i])) return false;
  }
  // In this order, whatever the cache forgets after the check is handed to the pin.
  found.pin = pin_.lock();
  if (found.pin == nullptr || cache.version() != version_) return false;
  found.shapes = shapes_;
  found.loaded.clear();
  return true;
}

void NameMemo::Keep(std::span<const absl::string_view> references, uint64_t version,
                    const PinnedShapes& found) {
  if (references.size() > kMaxReferences) return;
  pin_.reset();  // until it is whole again
  sizes_.clear();
  text_.clear();
  for (const absl::string_view reference : references) {
    text_.append(reference.data(), reference.size());
    sizes_.push_back(static_cast<uint32_t>(reference.size()));
  }
  shapes_ = found.shapes;
  version_ = version;
  pin_ = found.pin;
}

}  // namespace hullwire::server
