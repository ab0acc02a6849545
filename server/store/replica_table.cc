#include "server/store/replica_table.h"

#include "absl/strings/numbers.h"

namespace hullwire::server {

absl::StatusOr<int64_t> RenewReplica(Connection& connection, const ReplicaRow& replica) {
  return connection.SelectNumber("UPDATE replicas SET beat = ? WHERE id = ? RETURNING losses",
                                 {replica.beat, replica.id});
}

absl::Status InsertReplica(Connection& connection, const ReplicaRow& replica) {
  return connection.Run("INSERT INTO replicas (id, beat, lease_ms, losses) VALUES (?, ?, ?, 0)",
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

absl::Status CountLoss(Connection& connection, int64_t id, int64_t beat) {
  const auto counted = connection.Select(
      "UPDATE replicas SET losses = losses + 1 WHERE id = ? AND beat = ? RETURNING id", {id, beat});
  if (!counted.ok() || !counted->empty()) return counted.status();
  return absl::AbortedError("its owner is no longer silent");
}

absl::Status DeleteReplica(Connection& connection, int64_t id, int64_t beat) {
  return connection.Run("DELETE FROM replicas WHERE id = ? AND beat = ?", {id, beat});
}

}  // namespace hullwire::server
