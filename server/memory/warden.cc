// The half of MemoryBudget that acts on a shortage.
#include <algorithm>
#include <chrono>
#include <ctime>
#include <utility>

#include "server/memory/budget.h"
#include "server/memory/heap_count.h"

namespace hullwire::server {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds kQuietRound{500};
// For gRPC to let go of an ended call's buffers.
constexpr milliseconds kPause{1};
// A shortage that nothing relieves must not keep the warden busy.
constexpr std::chrono::seconds kBetweenUnaskedSheddings{1};
// In hundredths of the budget. Open calls need some even while idle.
constexpr size_t kLeastTransportShare = 5;

void Await(sem_t& semaphore, milliseconds timeout) {
  const auto until = std::chrono::duration_cast<std::chrono::nanoseconds>(
      (std::chrono::system_clock::now() + timeout).time_since_epoch());
  const timespec deadline{until.count() / 1'000'000'000, until.count() % 1'000'000'000};
  sem_timedwait(&semaphore, &deadline);
  while (sem_trywait(&semaphore) == 0) {
  }
}

}  // namespace

MemoryBudget::Warden::Warden(MemoryBudget& budget, MemoryRemedies remedies)
    : budget_(budget), remedies_(std::move(remedies)), transport_bytes_(budget.bytes_) {
  remedies_.limit_transport(transport_bytes_);
  thread_ = std::thread([this] { Watch(); });
  const std::lock_guard lock(budget_.mutex_);
  budget_.has_warden_ = true;
}

MemoryBudget::Warden::~Warden() {
  {
    const std::lock_guard lock(budget_.mutex_);
    budget_.has_warden_ = false;
  }
  stopping_ = true;
  sem_post(&budget_.wake_warden_);
  thread_.join();
  SetHeapAlarm(0, nullptr);
  SetHeapBrake(SIZE_MAX);
}

void MemoryBudget::Warden::Watch() {
  std::chrono::steady_clock::time_point next_unasked_shedding;
  while (!stopping_) {
    std::unique_lock lock(budget_.mutex_);
    const size_t wanted = std::exchange(budget_.wanted_, 0);
    ++budget_.rounds_begun_;
    lock.unlock();

    budget_.Measure();
    const auto now = std::chrono::steady_clock::now();
    if (wanted > 0) {
      MakeRoom(wanted);
    } else if (budget_.used() > budget_.Line(kLargeReadsShare) && now >= next_unasked_shedding) {
      MakeRoom(0);
      next_unasked_shedding = now + kBetweenUnaskedSheddings;
    }
    lock.lock();
    budget_.rounds_ended_ = budget_.rounds_begun_;
    lock.unlock();
    budget_.round_ended_.notify_all();

    StemInflow();
    // gRPC asks nobody before it buffers a request, so the allocator wakes this thread.
    const size_t used = budget_.used();
    const size_t line = std::max(budget_.Line(kLargeReadsShare), used + budget_.Line(1));
    SetHeapAlarm(HeapBytes() + (line - used), &budget_.wake_warden_);
    const size_t brake = budget_.Line(kTransportShare);
    SetHeapBrake(brake - std::min<size_t>(brake / 2, budget_.overhead_));
    Await(budget_.wake_warden_, kQuietRound);
  }
}

void MemoryBudget::Warden::MakeRoom(size_t wanted) {
  const size_t line = budget_.Line(kBulkShare), needed = budget_.used() + wanted;
  if (needed <= line) return;
  ++budget_.sheddings_;
  // First only what costs nothing to do without.
  remedies_.shed(0);
  budget_.Measure();
  if (const size_t still = budget_.used() + wanted; still > line) {
    remedies_.shed(still - line);
    budget_.Measure();
  }
}

// gRPC's own choice of calls to end falls on the innocent too, so it comes last.
void MemoryBudget::Warden::StemInflow() {
  const auto is_past = [&](size_t share) {
    return budget_.used() > budget_.Line(share) + budget_.reserved_;
  };
  const size_t least = budget_.Line(kLeastTransportShare);
  for (int pauses = 0; pauses < 20 && is_past(kLargeReadsShare); ++pauses) {
    const bool ended_some = remedies_.end_large_reads();
    const bool squeezes = is_past(kTransportShare) && transport_bytes_ > least;
    if (squeezes)
      remedies_.limit_transport(transport_bytes_ = std::max(least, transport_bytes_ / 2));
    if (!ended_some && !squeezes) break;
    std::this_thread::sleep_for(kPause);
  }
  if (transport_bytes_ < budget_.bytes_ && !is_past(kScarceShare)) {
    remedies_.limit_transport(transport_bytes_ = budget_.bytes_);
  }
}

}  // namespace hullwire::server
