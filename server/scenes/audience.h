#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <list>
#include <mutex>

#include "absl/status/status.h"
#include "server/scenes/shared_bytes.h"
#include "server/scenes/watcher.h"

namespace hullwire::server {

// The streams and watches of one scene, which must hear of its end. Any thread may call it.
class Audience {
  struct Member;

 public:
  // Called from another thread, and must not wait.
  using OnEnd = std::function<void(const absl::Status&)>;

  // One call's place. Neither `on_end` nor `watcher` is used once this is destroyed.
  class Seat {
   public:
    // `watcher` is null for a stream. If the scene has ended, both are told at once.
    Seat(Audience& audience, OnEnd on_end, Watcher* watcher = nullptr);
    ~Seat();
    Seat(const Seat&) = delete;
    Seat& operator=(const Seat&) = delete;

   private:
    Audience& audience_;
    std::list<Member>::iterator member_;
  };

  // Only the first counts.
  void End(const absl::Status& why);
  void EndWatches(const absl::Status& why);
  bool has_ended() const { return has_ended_; }
  // OK until it has ended.
  absl::Status ending() const;

  // Whether any watcher that is not behind wants this kind of message.
  bool Wants(bool with_bodies) const;
  void Publish(bool with_bodies, const SharedBytes& message);

 private:
  struct Member {
    void End(const absl::Status& why) const;

    OnEnd on_end;
    Watcher* watcher;
  };

  mutable std::mutex mutex_;
  std::list<Member> streams_;
  std::list<Member> watches_;
  // So that a step with no watcher takes no lock.
  std::atomic<size_t> watch_count_ = 0;
  std::atomic<bool> has_ended_ = false;
  absl::Status ending_;
};

}  // namespace hullwire::server
