// The table `scenes`: each durable scene, and on a shared database each scene, with who holds it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "server/store/database.h"

namespace hullwire::server {

// Also the id of a daemon that has its database to itself.
inline constexpr int64_t kNoReplica = 0;

struct SceneRow {
  std::string name;
  int64_t instance = 0;
  bool durable = false;
  // Whether it has idle_seconds.
  bool expires = false;
  int64_t epoch = 1;
  int64_t owner = kNoReplica;
  // Whether its last holder gave it up, so that its checkpoint has every step.
  bool released = false;
  int64_t wanted_by = kNoReplica;
  // Counts those who have held it. Only the last may write to it.
  int64_t fence = 1;
  // Counts its claims and checkpoints.
  int64_t revision = 1;
  std::string summary = {};
};

absl::StatusOr<std::optional<SceneRow>> ReadScene(Connection& connection, absl::string_view name);
// In byte order of their names, from this one on.
absl::StatusOr<std::vector<SceneRow>> ReadScenesFrom(Connection& connection, absl::string_view name,
                                                     size_t count);
absl::StatusOr<std::vector<SceneRow>> ReadScenesOf(Connection& connection, int64_t owner);
absl::StatusOr<std::vector<SceneRow>> ReadWantedScenesOf(Connection& connection, int64_t owner);
// Those without an owner that expire or are not durable.
absl::StatusOr<std::vector<SceneRow>> ReadPerishableScenes(Connection& connection);
absl::StatusOr<int64_t> CountScenes(Connection& connection);

// ALREADY_EXISTS if its name has a row.
absl::Status InsertScene(Connection& connection, const SceneRow& row);
// Of a row that has this owner, and is not yet wanted.
absl::Status AskForScene(Connection& connection, const SceneRow& row, int64_t asker);

// These are for a row as it was read, and ABORTED if it has been claimed or written since.

// Raises the fence by one.
absl::Status ClaimScene(Connection& connection, const SceneRow& row, int64_t owner, int64_t epoch);
// Without releasing it.
absl::Status DisownScene(Connection& connection, const SceneRow& row);
// With its checkpoint and pins, so within a transaction.
absl::Status DeleteUnchangedScene(Connection& connection, const SceneRow& row);

// These are for a holder, and go by the row's name, instance and fence. They are false if another
// has held it since, or it is gone. Else they lock it until the transaction ends.

// Stores its summary, and whether it is released.
absl::StatusOr<bool> UpdateHeldScene(Connection& connection, const SceneRow& row);
absl::StatusOr<bool> DeleteHeldScene(Connection& connection, const SceneRow& row);

}  // namespace hullwire::server
