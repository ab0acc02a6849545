#include "server/scenes/watcher.h"

#include <utility>

namespace hullwire::server {
namespace {

// A tiny message takes far more memory than its bytes.
size_t CostOf(const SharedBytes& message) {
  constexpr size_t kUpkeepBytes = 128;
  return message.bytes.size() + kUpkeepBytes;
}

}  // namespace

bool Watcher::is_following() const {
  const std::lock_guard lock(mutex_);
  return is_following_;
}

void Watcher::Follow() {
  const std::lock_guard lock(mutex_);
  is_following_ = true;
}

void Watcher::Add(const SharedBytes& message) {
  {
    const std::lock_guard lock(mutex_);
    if (!is_following_ || has_ended_) return;
    if (backlog_.empty() || backlog_bytes_ + CostOf(message) <= max_backlog_bytes_) {
      backlog_.push_back(message);
      backlog_bytes_ += CostOf(message);
    } else {
      is_following_ = false;
      backlog_.clear();
      backlog_bytes_ = 0;
    }
  }
  changed_.notify_one();
}

void Watcher::End() {
  const std::lock_guard lock(mutex_);
  has_ended_ = true;
  changed_.notify_one();
}

Watcher::News Watcher::Take(std::chrono::milliseconds timeout, SharedBytes& message) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, timeout,
                    [this] { return !backlog_.empty() || has_ended_ || !is_following_; });
  if (backlog_.empty()) {
    if (has_ended_) return News::kEnded;
    return is_following_ ? News::kNone : News::kFellBehind;
  }
  message = std::move(backlog_.front());
  backlog_.pop_front();
  backlog_bytes_ -= CostOf(message);
  return News::kMessage;
}

}  // namespace hullwire::server
