#include "server/memory/heap_count.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <thread>

namespace hullwire::server {
namespace {

// A thread counts in one of these, so that cores seldom share a line. Unlike a thread's own count,
// none is lost when gRPC ends the thread.
struct alignas(64) Shard {
  std::atomic<int64_t> bytes = 0;
};
constexpr uint32_t kShards = 64;
constexpr int64_t kMostInAShard = 32 << 10;
// gRPC reads into buffers of megabytes, which one pause each would hardly slow.
constexpr int64_t kBytesPerPause = 32 << 10;
constexpr int64_t kMostPauses = 200;

// malloc takes no context, and runs before any constructor.
constinit Shard shards[kShards];
constinit Shard total;
constinit std::atomic<uint32_t> threads = 0;
constinit thread_local Shard* own_shard = nullptr;
constinit std::atomic<int64_t> lowest = 0;
constinit std::atomic<int64_t> alarm_growth = 0;
constinit std::atomic<int64_t> brake_growth = INT64_MAX;
constinit std::atomic<int64_t> brake_bytes = INT64_MAX;
constinit std::atomic<sem_t*> armed = nullptr;

int64_t Signed(size_t bytes) { return static_cast<int64_t>(std::min<size_t>(bytes, INT64_MAX)); }

bool IsBraking() {
  const int64_t heap = total.bytes.load(std::memory_order_relaxed);
  return heap > brake_bytes.load(std::memory_order_relaxed) ||
         heap - lowest.load(std::memory_order_relaxed) >
             brake_growth.load(std::memory_order_relaxed);
}

}  // namespace

void CountHeap(int64_t bytes) {
  constexpr auto kRelaxed = std::memory_order_relaxed;
  if (own_shard == nullptr) own_shard = &shards[threads.fetch_add(1, kRelaxed) % kShards];
  const int64_t held = own_shard->bytes.fetch_add(bytes, kRelaxed) + bytes;
  if (held > -kMostInAShard && held < kMostInAShard) return;
  const int64_t moved = own_shard->bytes.exchange(0, kRelaxed);
  const int64_t heap = total.bytes.fetch_add(moved, kRelaxed) + moved;
  const int64_t growth = heap - lowest.load(kRelaxed);
  if (growth < 0) lowest.store(heap, kRelaxed);
  if (moved <= 0) return;
  if (growth > alarm_growth.load(kRelaxed)) {
    if (sem_t* const alarm = armed.exchange(nullptr)) sem_post(alarm);
  }
  const int64_t pauses = std::clamp<int64_t>(moved / kBytesPerPause, 1, kMostPauses);
  for (int64_t i = 0; i < pauses && IsBraking(); ++i) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

size_t HeapBytes() { return std::max<int64_t>(total.bytes.load(std::memory_order_relaxed), 0); }

void SetHeapBrake(size_t bytes, size_t growth) {
  brake_bytes = Signed(bytes);
  brake_growth = Signed(growth);
}

void SetHeapAlarm(size_t growth, sem_t* alarm) {
  lowest = total.bytes.load();
  alarm_growth = Signed(growth);
  armed = alarm;
}

}  // namespace hullwire::server
