#include "hullwire/core/parallel/worker_pool.h"

#include <algorithm>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "hullwire/core/base/memory_gate.h"

namespace hullwire {
namespace {

using Clock = std::chrono::steady_clock;

// Lives on its caller's stack. Guarded by the pool's mutex.
struct Job {
  FunctionRef<void(size_t chunk, size_t seat)> task;
  size_t chunks;
  size_t started = 0;
  size_t running = 0;
  bool caller_sleeps = false;
  // Both are set only if the first chunk had to wait.
  Clock::time_point queued_at{};
  Clock::duration waited{};
  std::condition_variable wake_caller{};
  Job* earlier = nullptr;
  Job* later = nullptr;
  std::exception_ptr failure = nullptr;
  RefusalRule callers_rule = RefusalScope::current();
};

// A task that runs out of memory must not unwind a job that other threads still hold.
std::exception_ptr Attempt(const Job& job, size_t chunk, size_t seat) {
  try {
    const RefusalScope as_the_caller(job.callers_rule);
    job.task(chunk, seat);
    return nullptr;
  } catch (...) {
    return std::current_exception();
  }
}

// The jobs that have chunks left to start, the longest waiting first.
class JobQueue {
 public:
  void PushBack(Job& job) {
    job.earlier = last_;
    job.later = nullptr;
    (last_ != nullptr ? last_->later : first_) = &job;
    last_ = &job;
  }

  void Remove(const Job& job) {
    (job.earlier != nullptr ? job.earlier->later : first_) = job.later;
    (job.later != nullptr ? job.later->earlier : last_) = job.earlier;
  }

  // The first of those that run the fewest chunks. So with a worker for everyone, each caller goes
  // on and no thread has to be woken between chunks.
  Job* LeastServed() const {
    Job* least = first_;
    for (Job* job = first_; job != nullptr && least->running > 0; job = job->later) {
      if (job->running < least->running) least = job;
    }
    return least;
  }

 private:
  Job* first_ = nullptr;
  Job* last_ = nullptr;
};

}  // namespace

// A caller runs only its own job's chunks, in seat 0, so it is never late because of another's.
// Helpers run anyone's, each in its own seat. Whoever ends a chunk or adds a job either starts the
// next chunk or wakes one who can.
class WorkerPool::State {
 public:
  State(size_t workers, WorkerPoolOptions options)
      : workers_(workers), options_(std::move(options)), vacancies_(workers) {
    for (size_t seat = 1; seat < workers; ++seat) {
      helpers_.emplace_back([this, seat](const std::stop_token& stop) { Help(stop, seat); });
    }
  }

  size_t workers() const { return workers_; }

  void Run(Job& job) {
    std::unique_lock lock(mutex_);
    queue_.PushBack(job);
    if (NextJob() != &job) job.queued_at = Clock::now();
    while (job.started < job.chunks) {
      if (NextJob() == &job) {
        RunChunk(job, 0, lock);
      } else {
        WakeForNextJob();
        AwaitTurn(job, lock);
      }
    }
    WakeForNextJob();
    job.wake_caller.wait(lock, [&] { return job.running == 0; });
    lock.unlock();
    if (options_.on_wait) options_.on_wait(job.waited);
    if (job.failure) std::rethrow_exception(job.failure);
  }

 private:
  void Help(const std::stop_token& stop, size_t seat) {
    const std::stop_callback on_stop(stop, [this] {
      const std::lock_guard lock(mutex_);
      wake_helper_.notify_all();
    });
    std::unique_lock lock(mutex_);
    while (!stop.stop_requested()) {
      if (Job* job = NextJob()) {
        RunChunk(*job, seat, lock);
      } else {
        wake_helper_.wait(lock);
      }
    }
  }

  // A chunk cannot be split, and one pair of meshes can take seconds. Once such chunks hold every
  // worker, they are left to share the cores with the rest as the system sees fit.
  void AwaitTurn(Job& job, std::unique_lock<std::mutex>& lock) {
    const uint64_t starts_before = starts_;
    job.caller_sleeps = true;
    // In a crowd, turns are rare anyway, and its timers would crowd out the work.
    const std::cv_status woken = job.wake_caller.wait_for(lock, options_.patience * ++sleepers_);
    --sleepers_;
    job.caller_sleeps = false;
    if (woken == std::cv_status::timeout && starts_ == starts_before && vacancies_ == 0) {
      first_counted_ = starts_;
      vacancies_ = workers_;
    }
  }

  // The job whose chunk may start now, if any.
  Job* NextJob() const { return vacancies_ == 0 ? nullptr : queue_.LeastServed(); }

  void WakeForNextJob() {
    Job* job = NextJob();
    if (job == nullptr) return;
    if (job->caller_sleeps) {
      job->wake_caller.notify_one();
      return;
    }
    // Each that wakes does the same, so a large pool starts as a tree and not as a chain.
    wake_helper_.notify_one();
    if (vacancies_ > 1 && job->chunks - job->started > 1) wake_helper_.notify_one();
  }

  void RunChunk(Job& job, size_t seat, std::unique_lock<std::mutex>& lock) {
    const size_t chunk = job.started++;
    if (chunk == 0 && job.queued_at != Clock::time_point()) {
      job.waited = Clock::now() - job.queued_at;
    }
    const uint64_t start = starts_++;
    --vacancies_;
    ++job.running;
    queue_.Remove(job);
    if (job.started < job.chunks) queue_.PushBack(job);
    WakeForNextJob();

    if (!job.failure) {
      lock.unlock();
      const std::exception_ptr failure = Attempt(job, chunk, seat);
      lock.lock();
      if (failure) job.failure = failure;
    }

    if (start >= first_counted_) ++vacancies_;
    if (--job.running == 0 && job.started == job.chunks) job.wake_caller.notify_one();
  }

  const size_t workers_;
  const WorkerPoolOptions options_;
  std::mutex mutex_;
  std::condition_variable wake_helper_;
  JobQueue queue_;
  // How many more chunks may start now.
  size_t vacancies_;
  // Chunks are numbered as they start. Those before the first that counts were given up on.
  uint64_t starts_ = 0;
  uint64_t first_counted_ = 0;
  int sleepers_ = 0;
  // Last, so that they stop before the rest is destroyed.
  std::vector<std::jthread> helpers_;
};

WorkerPool::WorkerPool(size_t workers, WorkerPoolOptions options)
    : state_(std::make_unique<State>(std::max<size_t>(workers, 1), std::move(options))) {}

WorkerPool::~WorkerPool() = default;

size_t WorkerPool::workers() const { return state_->workers(); }

void WorkerPool::ForEach(size_t chunks, FunctionRef<void(size_t chunk, size_t seat)> task) {
  if (chunks == 0) return;
  Job job{task, chunks};
  state_->Run(job);
}

}  // namespace hullwire
