#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>

#include "hullwire/core/base/function_ref.h"

namespace hullwire {

struct WorkerPoolOptions {
  // Chunks that have kept a job from starting any for this long stop counting as workers.
  std::chrono::nanoseconds patience = std::chrono::milliseconds(4);
  // Told, on its caller's thread, how long each job waited before its first chunk.
  std::function<void(std::chrono::nanoseconds)> on_wait = nullptr;
};

// Shares the chunks of large jobs among threads. Any thread may call it, several at once.
class WorkerPool {
 public:
  // At most `workers` chunks run at any moment, over all jobs, besides those that have outlasted
  // the options' patience. A job's caller works too, so one worker starts no thread.
  explicit WorkerPool(size_t workers, WorkerPoolOptions options = {});
  // No job may be running.
  ~WorkerPool();

  WorkerPool(const WorkerPool&) = delete;
  WorkerPool& operator=(const WorkerPool&) = delete;

  size_t workers() const;

  // Calls task(chunk, seat) once for each chunk below `chunks`, starting them in rising order, and
  // returns when all have ended. Those of its calls that run at the same time have different seats,
  // each below workers(), by which they can index the job's scratch memory. Jobs take turns chunk
  // by chunk, so a long one cannot starve another. It never allocates, and rethrows for a task,
  // which must not call it.
  void ForEach(size_t chunks, FunctionRef<void(size_t chunk, size_t seat)> task);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace hullwire
