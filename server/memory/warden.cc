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
// The same on a busy machine.
constexpr milliseconds kLongestRelief{250};
// A shortage that nothing relieves must not keep the warden busy.
constexpr std::chrono::seconds kBetweenUnaskedSheddings{1};
// In hundredths of the budget. Open calls need some even while idle.
constexpr size_t kLeastTransportShare = 5;
// A surge is growth by this share within this time, above the line for large reads.
constexpr size_t kSurgeShare = 3;
constexpr milliseconds kSurgeTime{50};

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
  SetHeapBrake(SIZE_MAX, SIZE_MAX);
}

void MemoryBudget::Warden::Watch() {
  std::chrono::steady_clock::time_point next_unasked_shedding;
  // Since the last of those.
  size_t least_overhead = budget_.overhead_;
  while (!stopping_) {
    std::unique_lock lock(budget_.mutex_);
    const size_t wanted = std::exchange(budget_.wanted_, 0);
    ++budget_.rounds_begun_;
    lock.unlock();

    budget_.Measure();
    const auto now = std::chrono::steady_clock::now();
    least_overhead = std::min<size_t>(least_overhead, budget_.overhead_);
    // Such as an ended call's, for which no other call should be ended.
    const bool has_new_free_pages = budget_.overhead_ > least_overhead + budget_.Line(2);
    if (wanted > 0) {
      MakeRoom(wanted);
    } else if (budget_.used() > budget_.Line(kLargeReadsShare) &&
               (now >= next_unasked_shedding || has_new_free_pages)) {
      MakeRoom(0);
      least_overhead = budget_.overhead_;
      next_unasked_shedding = now + kBetweenUnaskedSheddings;
    }
    lock.lock();
    budget_.rounds_ended_ = budget_.rounds_begun_;
    lock.unlock();
    budget_.round_ended_.notify_all();

    StemInflow();
    SetAlarm();
    Await(budget_.wake_warden_, kQuietRound);
  }
}

// gRPC asks nobody before it buffers a request, so the allocator wakes this thread.
void MemoryBudget::Warden::SetAlarm() {
  budget_.Measure();
  const size_t used = budget_.used();
  const auto room_below = [&](size_t share, size_t least_share) {
    return std::max(budget_.Line(share), used + budget_.Line(least_share)) - used;
  };
  SetHeapAlarm(room_below(kLargeReadsShare, 1), &budget_.wake_warden_);
  const size_t brake = budget_.Line(kTransportShare);
  SetHeapBrake(brake - std::min<size_t>(brake / 2, budget_.overhead_),
               room_below(kTransportShare, 2));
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
  const auto allocated = [&] { return HeapBytes() + budget_.overhead_; };
  const auto is_past = [&](size_t share) { return allocated() > budget_.Line(share); };
  const size_t least = budget_.Line(kLeastTransportShare);
  const size_t surge_line =
      std::max(recent_bytes_, budget_.Line(kLargeReadsShare)) + budget_.Line(kSurgeShare);
  for (int pauses = 0; pauses < 20 && is_past(kLargeReadsShare); ++pauses) {
    const bool ended_some = remedies_.end_large_reads(allocated() > surge_line);
    const auto now = std::chrono::steady_clock::now();
    if (ended_some) relief_due_ = now + kLongestRelief;
    const size_t share = now < relief_due_ ? kUrgentShare : kTransportShare;
    // Free pages may be all that is in the way, and those that were used again count twice.
    if (is_past(share) && transport_bytes_ > least) MakeRoom(0);
    const bool squeezes = is_past(share) && transport_bytes_ > least;
    if (squeezes) {
      remedies_.limit_transport(transport_bytes_ = std::max(least, transport_bytes_ / 2));
    }
    if (!ended_some && !squeezes) break;
    std::this_thread::sleep_for(kPause);
  }
  const auto now = std::chrono::steady_clock::now();
  if (now >= recent_until_ || allocated() < recent_bytes_) {
    recent_bytes_ = allocated();
    recent_until_ = now + kSurgeTime;
  }
  if (transport_bytes_ < budget_.bytes_ && !is_past(kScarceShare)) {
    remedies_.limit_transport(transport_bytes_ = budget_.bytes_);
  }
}

}  // namespace hullwire::server
