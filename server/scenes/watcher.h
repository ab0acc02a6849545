#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <mutex>

#include "server/scenes/shared_bytes.h"

namespace hullwire::server {

// The messages that wait for one watch. Steps add to them and never wait; one thread takes them.
class Watcher {
 public:
  enum class News : uint8_t {
    kNone,
    kMessage,
    // Its messages were dropped, and it takes no more until it has had a snapshot.
    kFellBehind,
    // Only once it has taken what was waiting.
    kEnded,
  };

  Watcher(bool wants_bodies, size_t max_backlog_bytes)
      : wants_bodies_(wants_bodies), max_backlog_bytes_(max_backlog_bytes) {}

  bool wants_bodies() const { return wants_bodies_; }
  bool is_following() const;

  // From a snapshot on. Until the first, it counts as behind.
  void Follow();
  // A message that finds none waiting is kept whatever its size.
  void Add(const SharedBytes& message);
  void End();

  News Take(std::chrono::milliseconds timeout, SharedBytes& message);

 private:
  const bool wants_bodies_;
  const size_t max_backlog_bytes_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<SharedBytes> backlog_;
  size_t backlog_bytes_ = 0;
  bool is_following_ = false;
  bool has_ended_ = false;
};

}  // namespace hullwire::server
