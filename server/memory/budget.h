#pragma once

#include <semaphore.h>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

#include "hullwire/core/base/memory_gate.h"
#include "server/memory/system_memory.h"

namespace hullwire::server {

struct MemoryUsage {
  size_t budget_bytes;
  // What is judged against the budget: the heap, what is reserved, and what else is resident.
  size_t used_bytes;
  size_t heap_bytes;
  size_t resident_bytes;
  uint64_t refusals;
  // How often caches and free pages were given up to make room.
  uint64_t sheddings;
};

// What can be done about a shortage. They are called on a thread that holds no lock.
struct MemoryRemedies {
  // Frees about so many bytes that can be done without.
  std::function<void(size_t bytes)> shed;
  // Ends some of the calls that seem to be receiving a large request. False if there are none.
  // In a surge, one that has only just begun may be to blame.
  std::function<bool(bool is_surge)> end_large_reads;
  // Past so many bytes of its own, gRPC ends calls of its own choice.
  std::function<void(size_t bytes)> limit_transport;
};

// Holds the whole process to a number of bytes. docs/limits.md says what stops at which share of
// it. Any thread may call it, and a process has one at a time.
class MemoryBudget final : MemoryGate {
 public:
  explicit MemoryBudget(size_t bytes);
  MemoryBudget(const MemoryBudget&) = delete;
  MemoryBudget& operator=(const MemoryBudget&) = delete;
  ~MemoryBudget();

  // Applies the remedies, on a thread of its own, while it lives.
  class Warden {
   public:
    Warden(MemoryBudget& budget, MemoryRemedies remedies);
    ~Warden();
    Warden(const Warden&) = delete;
    Warden& operator=(const Warden&) = delete;

   private:
    void Watch();
    void MakeRoom(size_t wanted);
    void StemInflow();
    void SetAlarm();

    MemoryBudget& budget_;
    MemoryRemedies remedies_;
    size_t transport_bytes_;
    // Until then, the calls that it has ended may still be giving up their buffers.
    std::chrono::steady_clock::time_point relief_due_;
    // What was in use a moment ago, against which a surge is measured.
    size_t recent_bytes_ = 0;
    std::chrono::steady_clock::time_point recent_until_;
    std::atomic<bool> stopping_ = false;
    std::thread thread_;
  };

  MemoryUsage usage() const;

 private:
  // Each in hundredths of the budget.
  static constexpr size_t kBulkShare = 75;
  static constexpr size_t kLargeReadsShare = 80;
  static constexpr size_t kScarceShare = 85;
  static constexpr size_t kTransportShare = 90;
  static constexpr size_t kUrgentShare = 95;

  bool Reserve(size_t bytes, MemoryClass kind) override;
  void Release(size_t bytes) override;
  bool IsScarce() const override { return used() > Line(kScarceShare); }
  const char* refusal() const override { return refusal_.c_str(); }

  size_t Line(size_t share) const { return bytes_ / 100 * share; }
  size_t used() const;
  bool TryReserve(size_t bytes, size_t line);
  void Measure();
  // Until the warden has tried to make room for so many bytes of bulk work.
  void AwaitRoom(size_t bytes);

  const size_t bytes_;
  const std::string refusal_;
  const ResidentGauge resident_;
  // Resident, but not in the heap: code, stacks, and what the allocator keeps or cannot reuse.
  const size_t least_overhead_;
  std::atomic<size_t> overhead_;
  alignas(64) std::atomic<size_t> reserved_ = 0;
  std::atomic<size_t> unmeasured_ = 0;
  std::atomic<uint64_t> refusals_ = 0;
  std::atomic<uint64_t> sheddings_ = 0;

  sem_t wake_warden_{};
  std::mutex mutex_;
  std::condition_variable round_ended_;
  bool has_warden_ = false;
  size_t wanted_ = 0;
  uint64_t rounds_begun_ = 0;
  uint64_t rounds_ended_ = 0;
};

}  // namespace hullwire::server
