#include "server/memory/budget.h"

#include <algorithm>
#include <chrono>

#include "absl/strings/str_cat.h"
#include "server/memory/heap_count.h"

namespace hullwire::server {
namespace {

// Less is not worth a write to a line that all cores share.
constexpr size_t kLeastReserved = size_t{64} << 10;
// The warden may need a lock that the waiting thread holds.
constexpr std::chrono::milliseconds kLongestWait{500};

size_t Excess(size_t bytes, size_t over) { return bytes > over ? bytes - over : 0; }

}  // namespace

MemoryBudget::MemoryBudget(size_t bytes)
    : bytes_(bytes),
      refusal_(absl::StrCat("the server's memory budget of ", bytes,
                            " bytes has no room for this request; send a smaller one, try again "
                            "later, or delete scenes")),
      least_overhead_(Excess(resident_.Read(), HeapBytes())),
      overhead_(least_overhead_) {
  sem_init(&wake_warden_, 0, 0);
  InstallMemoryGate(this);
}

MemoryBudget::~MemoryBudget() {
  InstallMemoryGate(nullptr);
  sem_destroy(&wake_warden_);
}

MemoryUsage MemoryBudget::usage() const {
  return {bytes_, used(), HeapBytes(), resident_.Read(), refusals_, sheddings_};
}

size_t MemoryBudget::used() const {
  return HeapBytes() + overhead_.load(std::memory_order_relaxed) +
         reserved_.load(std::memory_order_relaxed);
}

bool MemoryBudget::Reserve(size_t bytes, MemoryClass kind) {
  // One large piece must not take the daemon to where gRPC ends other calls.
  const bool is_large = bytes > Line(kUrgentShare - kTransportShare);
  const size_t urgent_share = is_large ? kScarceShare : kUrgentShare;
  const size_t line = Line(kind == MemoryClass::kBulk ? kBulkShare : urgent_share);
  // One that no shedding could make room for must not empty the caches.
  if (bytes <= Excess(line, least_overhead_)) {
    if (TryReserve(bytes, line)) return true;
    AwaitRoom(bytes);
    if (TryReserve(bytes, line)) return true;
  }
  ++refusals_;
  return false;
}

bool MemoryBudget::TryReserve(size_t bytes, size_t line) {
  if (bytes < kLeastReserved) return used() <= line;
  // Memory that one thread has freed may stay resident while another takes more.
  if (unmeasured_.fetch_add(bytes, std::memory_order_relaxed) + bytes > Line(2)) Measure();
  // First, or one that cannot fit would for a moment get others refused.
  if (used() + bytes > line) return false;
  reserved_ += bytes;
  if (used() <= line) return true;
  reserved_ -= bytes;
  return false;
}

void MemoryBudget::Release(size_t bytes) {
  if (bytes >= kLeastReserved) reserved_ -= bytes;
}

void MemoryBudget::Measure() {
  unmeasured_ = 0;
  // The larger of the two, or what is allocated or freed meanwhile would pass for overhead.
  const size_t heap_before = HeapBytes();
  const size_t resident = resident_.Read();
  overhead_ = std::max(least_overhead_, Excess(resident, std::max(heap_before, HeapBytes())));
}

void MemoryBudget::AwaitRoom(size_t bytes) {
  std::unique_lock lock(mutex_);
  if (!has_warden_) return;
  wanted_ = std::max({wanted_, bytes, size_t{1}});
  const uint64_t round = rounds_begun_ + 1;
  sem_post(&wake_warden_);
  round_ended_.wait_for(lock, kLongestWait, [&] { return rounds_ended_ >= round; });
}

}  // namespace hullwire::server
