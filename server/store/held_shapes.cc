#include "server/store/held_shapes.h"

#include "absl/strings/str_cat.h"

namespace hullwire::server {

LoadedPtr HeldShapes::Find(absl::string_view id) const {
  const auto held = by_id_.find(id);
  return held == by_id_.end() ? nullptr : held->second;
}

absl::Status HeldShapes::Add(const LoadedPtr& loaded) {
  Count(loaded);
  return CheckRoomFor(0);
}

absl::Status HeldShapes::CheckRoomFor(size_t bytes) const {
  if (cancelled_()) return absl::CancelledError("the request was cancelled");
  if (bytes_ + bytes <= max_bytes_) return absl::OkStatus();
  return absl::ResourceExhaustedError(
      absl::StrCat("the shapes that this request cooks or loads would take at least ",
                   bytes_ + bytes, " bytes; the limit is ", max_bytes_));
}

void HeldShapes::Count(const LoadedPtr& loaded) {
  bytes_ += loaded->memory_bytes();
  by_id_.try_emplace(loaded->id, loaded);
  for (const LoadedPtr& used : loaded->uses) {
    if (!by_id_.contains(used->id)) Count(used);
  }
}

}  // namespace hullwire::server
