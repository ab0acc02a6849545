#include "server/store/held_shapes.h"

#include <cstdint>

#include "absl/strings/str_cat.h"
#include "server/memory/refusal.h"
#include "server/store/status.h"

namespace hullwire::server {
namespace {

constexpr uint64_t kWorkPerSecond = 1'000'000'000;
// Of a look-up, or of a shape's id and its row.
constexpr uint64_t kWorkPerCheck = 5000;

}  // namespace

HeldShapes::HeldShapes(const Limits& limits, FunctionRef<bool()> cancelled)
    : limits_(limits), meter_(kWorkPerSecond * limits.max_cook_seconds, cancelled) {}

LoadedPtr HeldShapes::Find(absl::string_view id) const {
  const auto held = by_id_.find(id);
  return held == by_id_.end() ? nullptr : held->second;
}

absl::Status HeldShapes::Add(const LoadedPtr& loaded) {
  Count(loaded);
  return CheckRoomFor(0);
}

absl::Status HeldShapes::CheckRoomFor(size_t bytes) {
  if (!meter_.Spend(kWorkPerCheck) || !meter_.MayGoOn()) return ToStatus(meter_.Refusal());
  if (bytes_ + bytes <= limits_.max_request_shape_bytes) {
    // Many small shapes are bulk work together.
    const bool fits =
        bytes_ <= kSmallWorkBytes || !MemoryReservation(0, MemoryClass::kBulk).refused();
    return fits ? absl::OkStatus() : OverBudget();
  }
  return absl::ResourceExhaustedError(
      absl::StrCat("the shapes that this request cooks or loads would take at least ",
                   bytes_ + bytes, " bytes; the limit is ", limits_.max_request_shape_bytes));
}

void HeldShapes::Count(const LoadedPtr& loaded) {
  bytes_ += loaded->memory_bytes();
  by_id_.try_emplace(loaded->id, loaded);
  for (const LoadedPtr& used : loaded->uses) {
    if (!by_id_.contains(used->id)) Count(used);
  }
}

}  // namespace hullwire::server
