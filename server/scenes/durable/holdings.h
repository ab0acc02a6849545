#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "server/scenes/custody.h"
#include "server/scenes/durable/checkpoint.h"
#include "server/scenes/scene_registry.h"
#include "server/store/scene_table.h"

namespace hullwire::server {

// A scene whose row is this daemon's. It lasts until the row has been released, deleted or lost.
struct Holding {
  LiveScenePtr scene;
  std::shared_ptr<Custody> custody;
  // Only its name, instance and fence count.
  SceneRow row;
  LeaseTime since = {};

  // By another replica.
  std::atomic<bool> is_wanted = false;
  // The scene has ended so as to be released, and `last_copy` is all that is left of it.
  std::atomic<bool> is_leaving = false;
  // Unless it is kNoFailure, the last write failed.
  static constexpr SceneClock::time_point kNoFailure = SceneClock::time_point::min();
  std::atomic<SceneClock::time_point> retry_at = kNoFailure;

  // These need the name's lock.
  CheckpointOutline stored;
  std::optional<LiveCopy> last_copy;
};

using HoldingPtr = std::shared_ptr<Holding>;

// Any thread may call it.
class Holdings {
  struct Unlock {
    void operator()(const std::string* name) const;
    Holdings* holdings;
  };

 public:
  // Held by whoever makes, loads, writes or deletes the scene of that name.
  using NameLock = std::unique_ptr<const std::string, Unlock>;

  // Null if it stayed locked.
  NameLock Lock(absl::string_view name, std::chrono::milliseconds patience);

  HoldingPtr Find(absl::string_view name) const;
  std::vector<HoldingPtr> All() const;
  size_t size() const;
  void Add(const HoldingPtr& holding);
  // False if it was no longer here.
  bool Remove(const HoldingPtr& holding);

 private:
  mutable std::mutex mutex_;
  std::condition_variable unlocked_;
  std::set<std::string> locked_;
  // A key borrows its row's name.
  std::map<absl::string_view, HoldingPtr> by_name_;
};

}  // namespace hullwire::server
