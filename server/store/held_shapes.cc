#include "server/store/held_shapes.h"

#include <ctime>

#include "absl/strings/str_cat.h"

namespace hullwire::server {
namespace {

std::chrono::nanoseconds ThreadCpuTime() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace

HeldShapes::HeldShapes(const Limits& limits, FunctionRef<bool()> cancelled)
    : limits_(limits), cancelled_(cancelled), cpu_at_start_(ThreadCpuTime()) {}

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
  if (ThreadCpuTime() - cpu_at_start_ > std::chrono::seconds(limits_.max_cook_seconds)) {
    return absl::ResourceExhaustedError(
        absl::StrCat("cooking and loading this request's shapes has passed the limit of ",
                     limits_.max_cook_seconds, " s of CPU time; send fewer at a time"));
  }
  if (bytes_ + bytes <= limits_.max_request_shape_bytes) return absl::OkStatus();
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
