#include "hullwire/core/parallel/worker_pool.h"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "hullwire/core/base/memory_gate.h"

namespace hullwire {
namespace {

// Lives on its caller's stack. Guarded by the pool's mutex.
struct Job {
  FunctionRef<void(size_t chunk, size_t seat)> task;
  size_t chunks;
  size_t started = 0;
  size_t running = 0;
  bool caller_sleeps = false;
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

  // The first of those that hold the fewest seats. So with a seat for everyone, each caller keeps
  // its own and no thread has to be woken between chunks.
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

// A caller runs only its own job's chunks, so it is never late because of another's; helpers run
// anyone's. Whoever frees a seat or adds a job either starts the next chunk or wakes one who can.
class WorkerPool::State {
 public:
  explicit State(size_t workers) : workers_(workers) {
    for (size_t seat = workers; seat-- > 0;) free_seats_.push_back(seat);
    for (size_t helper = 1; helper < workers; ++helper) {
      helpers_.emplace_back([this](const std::stop_token& stop) { Help(stop); });
    }
  }

  size_t workers() const { return workers_; }

  void Run(Job& job) {
    std::unique_lock lock(mutex_);
    queue_.PushBack(job);
    while (job.started < job.chunks) {
      if (NextJob() == &job) {
        RunChunk(job, lock);
        continue;
      }
      WakeForNextJob();
      job.caller_sleeps = true;
      job.wake_caller.wait(lock);
      job.caller_sleeps = false;
    }
    WakeForNextJob();
    job.wake_caller.wait(lock, [&] { return job.running == 0; });
    if (job.failure) std::rethrow_exception(job.failure);
  }

 private:
  void Help(const std::stop_token& stop) {
    const std::stop_callback on_stop(stop, [this] {
      const std::lock_guard lock(mutex_);
      wake_helper_.notify_all();
    });
    std::unique_lock lock(mutex_);
    while (!stop.stop_requested()) {
      if (Job* job = NextJob()) {
        RunChunk(*job, lock);
      } else {
        wake_helper_.wait(lock);
      }
    }
  }

  // The job whose chunk may start now, if any.
  Job* NextJob() const { return free_seats_.empty() ? nullptr : queue_.LeastServed(); }

  void WakeForNextJob() {
    Job* job = NextJob();
    if (job == nullptr) return;
    if (job->caller_sleeps) {
      job->wake_caller.notify_one();
      return;
    }
    // Each that wakes does the same, so a large pool starts as a tree and not as a chain.
    wake_helper_.notify_one();
    if (free_seats_.size() > 1 && job->chunks - job->started > 1) wake_helper_.notify_one();
  }

  void RunChunk(Job& job, std::unique_lock<std::mutex>& lock) {
    const size_t chunk = job.started++;
    const size_t seat = free_seats_.back();
    free_seats_.pop_back();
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

    free_seats_.push_back(seat);
    if (--job.running == 0 && job.started == job.chunks) job.wake_caller.notify_one();
  }

  const size_t workers_;
  std::mutex mutex_;
  std::condition_variable wake_helper_;
  JobQueue queue_;
  std::vector<size_t> free_seats_;
  // Last, so that they stop before the rest is destroyed.
  std::vector<std::jthread> helpers_;
};

WorkerPool::WorkerPool(size_t workers)
    : state_(std::make_unique<State>(std::max<size_t>(workers, 1))) {}

WorkerPool::~WorkerPool() = default;

size_t WorkerPool::workers() const { return state_->workers(); }

void WorkerPool::ForEach(size_t chunks, FunctionRef<void(size_t chunk, size_t seat)> task) {
  if (chunks == 0) return;
  Job job{task, chunks};
  state_->Run(job);
}

}  // namespace hullwire
