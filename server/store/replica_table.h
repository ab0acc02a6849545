// The table `replicas`: one row for each daemon on a shared database, which is its lease.
#pragma once

#include <cstdint>
#include <vector>

#include "absl/status/statusor.h"
#include "server/store/database.h"

namespace hullwire::server {

struct ReplicaRow {
  int64_t id = 0;
  // Rises with each renewal.
  int64_t beat = 0;
  int64_t lease_ms = 0;
};

// Returns the last beat at which a scene was taken from it, or 0. NOT_FOUND if it has no row.
absl::StatusOr<int64_t> RenewReplica(Connection& connection, const ReplicaRow& replica);
// With no scenes.
absl::Status InsertReplica(Connection& connection, const ReplicaRow& replica);
absl::StatusOr<std::vector<ReplicaRow>> ReadReplicas(Connection& connection);

// These act only on one that is still at this beat.

// For the transaction that takes one of its scenes, whose end its next renewal then awaits. ABORTED
// if it has renewed or gone.
absl::Status MarkLoss(Connection& connection, int64_t id, int64_t beat);
// Leaves its scenes without an owner.
absl::Status DeleteReplica(Connection& connection, int64_t id, int64_t beat);

}  // namespace hullwire::server
