#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "server/store/database.h"

namespace hullwire::server {

// A few connections that requests take turns with. Any thread may call it.
class ConnectionPool {
 public:
  ConnectionPool(Database& database, size_t size) {
    while (spare_.size() < size) spare_.push_back(database.Connect({}));
  }

  // Returns what work(connection) does.
  template <class Work>
  auto Use(const Work& work) -> decltype(work(std::declval<Connection&>())) {
    constexpr std::chrono::seconds kPatience{5};
    std::unique_lock lock(mutex_);
    if (!returned_.wait_for(lock, kPatience, [this] { return !spare_.empty(); })) {
      return absl::UnavailableError("the store is too busy; try again");
    }
    std::unique_ptr<Connection> connection = std::move(spare_.back());
    spare_.pop_back();
    lock.unlock();
    const absl::Cleanup give_back = [&] {
      lock.lock();
      spare_.push_back(std::move(connection));
      returned_.notify_one();
    };
    return work(*connection);
  }

 private:
  std::mutex mutex_;
  std::condition_variable returned_;
  std::vector<std::unique_ptr<Connection>> spare_;
};

}  // namespace hullwire::server
