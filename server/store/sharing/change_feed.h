#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string>

#include "server/store/database.h"
#include "server/store/shape_cache.h"
#include "server/store/sharing/repeater.h"
#include "server/telemetry/log.h"

namespace hullwire::server {

// Keeps a cache true to a database that other replicas write. Writers take turns, and each appends
// a row with the ids and names that it made stale. Every replica reads the new rows several times a
// second; unlike a notification, a row is still there after a lost connection. Any thread may call
// it, with a connection of its own.
class ChangeFeed {
 public:
  // A row. Its random stamp tells it from one with that serial in a database that was rewound.
  struct Mark {
    int64_t serial = 0;
    int64_t stamp = 0;
    bool operator==(const Mark&) const = default;
  };

  // Borrows all three.
  ChangeFeed(Database& database, ShapeCache& cache, const Log& log);

  // Takes out of the cache whatever the changes so far have made stale.
  absl::Status CatchUp(Connection& connection);

  // The first and last statements of a writer's transaction. The first waits for its turn.
  absl::Status BeginChange(Connection& connection);
  absl::StatusOr<Mark> Publish(Connection& connection, std::span<const std::string> stale);
  // Once that has committed, and the writer has itself seen to the cache.
  void Pass(const Mark& published);

  // Whether the last look at the database succeeded.
  bool following() const { return following_; }

 private:
  void Follow();
  Mark seen();

  ShapeCache& cache_;
  const Log& log_;
  std::unique_ptr<Connection> connection_;
  std::atomic<bool> following_ = true;
  std::mutex mutex_;
  Mark seen_;
  Repeater repeater_;
};

}  // namespace hullwire::server
