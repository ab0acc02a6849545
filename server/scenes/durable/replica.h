#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "server/scenes/durable/holdings.h"
#include "server/scenes/durable/keeping_figures.h"
#include "server/scenes/replica_lease.h"
#include "server/store/database.h"
#include "server/telemetry/log.h"

namespace hullwire::server {

struct KeepingOptions {
  // The most that a crash may lose.
  std::chrono::nanoseconds checkpoint_interval;
  std::chrono::nanoseconds lease;
  std::chrono::nanoseconds min_tenure;
  LeaseClock clock = TimeSinceBoot;
};

// Who has a scene that this daemon does not hold.
struct Standing {
  enum class Kind : uint8_t { kReleased, kOrphaned, kHeldElsewhere };

  Kind kind;
  // Of an orphan that still has an owner, who may yet renew.
  std::optional<int64_t> silent_beat = std::nullopt;
};

// This daemon as the database knows it, and all that those who keep its scenes share. One that has
// its database to itself needs no lease. Any thread may call it. It borrows its arguments, and
// `metrics` is not read once it is gone.
struct Replica {
  Replica(Database& its_database, const KeepingOptions& its_options, const Log& its_log,
          Metrics& metrics);

  bool is_alone() const { return id == kNoReplica; }
  bool is_in_touch() const { return is_alone() || lease.is_good(); }
  Standing StandingOf(const SceneRow& row) const;

  // Of a scene that is yet to be admitted. `term` is from before its row was written.
  void Hold(const LiveScenePtr& scene, SceneRow row, uint64_t term, CheckpointOutline stored);
  // Of a scene that this daemon can no longer store. All that is left of it is its row, if that.
  void Lose(const HoldingPtr& holding, absl::string_view how = "was taken from this replica");

  Database& database;
  const KeepingOptions options;
  const Log& log;
  const int64_t id;
  ReplicaLease lease;
  Peers peers;
  Holdings holdings;
  const KeepingFigures figures;
};

// Locks out a silent owner and changes its scene's row, in one transaction.
absl::Status Seize(Connection& connection, const SceneRow& row, const Standing& standing,
                   FunctionRef<absl::Status()> change);

}  // namespace hullwire::server
