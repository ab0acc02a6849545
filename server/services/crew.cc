#include "server/services/crew.h"

#include <algorithm>
#include <exception>
#include <utility>

namespace hullwire::server {
namespace {

// Between two tasks. A task causes about two events, so the source still runs dry.
constexpr int kMostEventsGathered = 32;
// A long task is likely to be followed by more, for this many times its own length.
constexpr int kWarySpans = 4;
constexpr std::chrono::seconds kLongestWariness{1};
// Until this long after two different tasks, more are expected.
constexpr std::chrono::seconds kCompanyLasts{5};

}  // namespace

Crew::Crew(Source source, const Options& options) : source_(std::move(source)), options_(options) {
  CallOne();
  keeper_ = std::thread([this] { Keep(); });
}

Crew::~Crew() {
  keeper_.join();
  if (last_ended_.joinable()) last_ended_.join();
}

size_t Crew::thread_count() const {
  const std::lock_guard lock(mutex_);
  return working_.size() + polling_.size() + resting_.size() + others_.size();
}

void Crew::Serve(Members::iterator self) {
  Lock lock(mutex_);
  --called_;
  while (ready_count_ > 0 || !closed_) {
    if (ready_count_ > 0) {
      Work(self, lock);
    } else if (NeedsPoller(Clock::now())) {
      Poll(self, lock);
    } else if (!Rest(self, lock)) {
      break;
    }
  }
  std::thread earlier = std::exchange(last_ended_, std::move(self->thread));
  others_.erase(self);
  if (closed_) wake_keeper_.notify_one();
  lock.unlock();
  if (earlier.joinable()) earlier.join();
}

void Crew::Work(Members::iterator self, Lock& lock) {
  Task* const task = std::exchange(first_ready_, first_ready_->next_);
  --ready_count_;
  const Clock::time_point start = self->since = last_progress_ = Clock::now();
  working_.splice(working_.end(), others_, self);
  const Task* const earlier = std::exchange(last_task_, task);
  const bool had_company = start < company_until_;
  if (earlier != nullptr && earlier != task && options_.cores > 1) {
    company_until_ = start + kCompanyLasts;
  }
  const bool has_queue =
      ready_count_ > called_ && ShortTasksRunning(start) + called_ < options_.cores;
  if (has_queue || (polling_.size() + called_ == 0 && IsWary(start))) CallOne();
  const bool is_due_sooner = !had_company && start < company_until_;
  const bool rouse_keeper =
      NeedsWatching() && (std::exchange(keeper_sleeps_, false) || is_due_sooner);
  lock.unlock();
  if (rouse_keeper) wake_keeper_.notify_one();

  task->Run();

  const Clock::time_point end = Clock::now();
  Gather();
  lock.lock();
  others_.splice(others_.end(), working_, self);
  if (end - start > Patience(end)) {
    const auto span = std::min<Clock::duration>(kWarySpans * (end - start), kLongestWariness);
    wary_until_ = std::max(wary_until_, end + span);
  }
}

// A source looks for new events only once it has none left, and gRPC's only at the second time of
// asking. Without this, a stream whose requests are all in would keep the others from being read.
void Crew::Gather() {
  int dry_runs = 0;
  for (int events = 0; events < kMostEventsGathered; ++events) {
    const Found found = source_(/*wait=*/false);
    if (found.kind == Found::Kind::kEvent && found.task == nullptr) continue;
    const std::lock_guard lock(mutex_);
    if (found.task != nullptr) {
      Note(found);
    } else if (ready_count_ == 0 || ++dry_runs == 2) {
      return;
    }
  }
}

void Crew::Poll(Members::iterator self, Lock& lock) {
  const Clock::time_point start = self->since = Clock::now();
  // Waking a core that has gone to sleep takes longer than a small request.
  bool spins = was_prompt_ && options_.cores > 1 && polling_.empty() && working_.empty();
  polling_.splice(polling_.end(), others_, self);
  lock.unlock();
  Found found{Found::Kind::kNothing};
  while (found.kind != Found::Kind::kClosed && found.task == nullptr) {
    if (spins) std::this_thread::yield();
    found = source_(/*wait=*/!spins);
    spins = spins && Clock::now() - start < options_.spin;
  }
  lock.lock();
  was_prompt_ = Clock::now() - start < options_.spin;
  others_.splice(others_.end(), polling_, self);
  Note(found);
}

bool Crew::Rest(Members::iterator self, Lock& lock) {
  resting_.splice(resting_.end(), others_, self);
  self->wake.wait_for(lock, options_.retirement, [&] { return self->is_called; });
  if (std::exchange(self->is_called, false)) {
    --called_;
    return true;
  }
  others_.splice(others_.end(), resting_, self);
  return false;
}

void Crew::Note(const Found& found) {
  if (found.task != nullptr) {
    (ready_count_++ == 0 ? first_ready_ : last_ready_->next_) = found.task;
    last_ready_ = found.task;
    if (ready_count_ > 1 && std::exchange(keeper_sleeps_, false)) wake_keeper_.notify_one();
    return;
  }
  closed_ = true;
  while (!resting_.empty()) CallOne();
}

// Around long tasks it is better to wake a thread for each than to wait out the patience.
bool Crew::IsWary(Clock::time_point now) const {
  return now < wary_until_ || (!working_.empty() && now - working_.front().since > Patience(now));
}

// A second poller is woken whenever the first finds a task, so it is left out while all is brisk.
// But one that has long been silent may be busy within the source, with a large message.
bool Crew::NeedsPoller(Clock::time_point now) const {
  if (polling_.size() != 1) return polling_.empty();
  return now - polling_.front().since > Patience(now) || IsWary(now);
}

size_t Crew::ShortTasksRunning(Clock::time_point now) const {
  size_t count = 0;
  for (auto member = working_.rbegin(); member != working_.rend(); ++member) {
    if (now - member->since > Patience(now) || ++count == options_.cores) break;
  }
  return count;
}

void Crew::CallOne() {
  ++called_;
  if (resting_.empty()) {
    ++to_hire_;
    wake_keeper_.notify_one();
    return;
  }
  // The last to rest has the warmest caches, and the others get to retire.
  const auto member = std::prev(resting_.end());
  others_.splice(others_.end(), resting_, member);
  member->is_called = true;
  member->wake.notify_one();
}

void Crew::Keep() {
  Lock lock(mutex_);
  while (!closed_ || working_.size() + polling_.size() + others_.size() > 0) {
    if (to_hire_ > 0 && !closed_) {
      Hire();
      // Hundreds may be wanted at once.
      lock.unlock();
      std::this_thread::yield();
      lock.lock();
    } else if (!NeedsWatching()) {
      keeper_sleeps_ = true;
      wake_keeper_.wait(lock);
      keeper_sleeps_ = false;
    } else if (const Clock::time_point now = Clock::now(); now - last_progress_ < Patience(now)) {
      wake_keeper_.wait_until(lock, last_progress_ + Patience(now));
    } else {
      // Those that queue may be as slow as those that run, so the crew doubles.
      const size_t wanted = std::max<size_t>(1, std::min(ready_count_, working_.size()));
      while (called_ < wanted) CallOne();
      last_progress_ = now;
    }
  }
}

void Crew::Hire() {
  --to_hire_;
  Members hired;
  try {
    const auto member = hired.emplace(hired.end());
    member->thread = std::thread([this, member] { Serve(member); });
    others_.splice(others_.end(), hired);
  } catch (const std::exception&) {
    // Out of threads or memory. Those that there are carry on, and the patience runs out again.
    --called_;
  }
}

}  // namespace hullwire::server
