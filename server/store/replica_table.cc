#include "server/store/replica_table.h"

#include "absl/strings/numbers.h"

namespace hullwire::server {

absl::StatusOr<int64_t> RenewReplica(Connection& connection, const ReplicaRow& replica) {
  return connection.SelectNumber("UPDATE replicas SET beat = ? WHERE id = ? RETURNING lost_at",
                                 {replica.beat, replica.id});
}

absl::Status InsertReplica(Connection& connection, const ReplicaRow& replica) {
  return connection.Run("INSERT INTO replicas (id, beat, lease_ms, lost_at) VALUES (?, ?, ?, 0)",
                        {replica.id, replica.beat, replica.lease_ms});
}

absl::StatusOr<std::vector<ReplicaRow>> ReadReplicas(Connection& connection) {
  const auto values = connection.Select("SELECT id, beat, lease_ms FROM replicas", {});
  if (!values.ok()) return values.status();
  std::vector<ReplicaRow> rows(values->size() / 3);
  const std::string* next = values->data();
  for (ReplicaRow& row : rows) {
    for (int64_t* number : {&row.id, &row.beat, &row.lease_ms}) {
      if (!absl::SimpleAtoi(*next++, number)) {
        return absl::DataLossError("the table of replicas is damaged");
      }
    }
  }
  return rows;
}

absl::Status MarkLoss(Connection& connection, int64_t id, int64_t beat) {
  // Only the first needs the row to itself, so the rest of a takeover's commits run side by side.
  for (const char* sql :
       {"SELECT id FROM replicas WHERE id = ? AND beat = ? AND lost_at = beat FOR_SHARE",
        "UPDATE replicas SET lost_at = beat WHERE id = ? AND beat = ? RETURNING id"}) {
    const auto locked = connection.Select(sql, {id, beat});
    if (!locked.ok() || !locked->empty()) return locked.status();
  }
  return absl::AbortedError("its owner is no longer silent");
}

absl::Status DeleteReplica(Connection& connection, int64_t id, int64_t beat) {
  return connection.Run("DELETE FROM replicas WHERE id = ? AND beat = ?", {id, beat});
}

}  // namespace hullwire::server
