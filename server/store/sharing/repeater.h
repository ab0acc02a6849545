#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <new>
#include <thread>
#include <utility>

namespace hullwire::server {

// Runs a task on a thread of its own, after each pause, until it is destroyed.
class Repeater {
 public:
  Repeater(std::chrono::milliseconds pause, std::function<void()> task)
      : thread_([this, pause, task = std::move(task)] {
          while (Rest(pause)) {
            try {
              task();
            } catch (const std::bad_alloc&) {
              continue;  // The next turn may find room.
            }
          }
        }) {}
  Repeater(const Repeater&) = delete;
  Repeater& operator=(const Repeater&) = delete;

  ~Repeater() {
    {
      const std::lock_guard lock(mutex_);
      stopping_ = true;
    }
    stopped_.notify_one();
    thread_.join();
  }

 private:
  bool Rest(std::chrono::milliseconds pause) {
    std::unique_lock lock(mutex_);
    return !stopped_.wait_for(lock, pause, [this] { return stopping_; });
  }

  std::mutex mutex_;
  std::condition_variable stopped_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace hullwire::server
