#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <new>
#include <thread>
#include <utility>

namespace hullwire::server {

// A thread that does some work over and over until this is destroyed. It rests for `interval`
// unless the work says that there is more.
class Routine {
 public:
  Routine(std::chrono::nanoseconds interval, std::function<bool()> work)
      : interval_(interval), work_(std::move(work)), thread_([this] { Run(); }) {}
  ~Routine() {
    const std::lock_guard lock(mutex_);
    is_stopping_ = true;
    stopping_.notify_one();
  }

 private:
  void Run() {
    for (bool has_more = false; Rest(has_more ? std::chrono::nanoseconds() : interval_);) {
      try {
        has_more = work_();
      } catch (const std::bad_alloc&) {
        has_more = false;
      }
    }
  }

  bool Rest(std::chrono::nanoseconds time) {
    std::unique_lock lock(mutex_);
    return !stopping_.wait_for(lock, time, [this] { return is_stopping_; });
  }

  const std::chrono::nanoseconds interval_;
  const std::function<bool()> work_;
  std::mutex mutex_;
  std::condition_variable stopping_;
  bool is_stopping_ = false;
  std::jthread thread_;
};

}  // namespace hullwire::server
