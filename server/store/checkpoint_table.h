// The table `checkpoints`. A scene's checkpoint is in parts: number 0 is its present, and each of
// the others a stretch of its history, numbered by its last tick. It does not read their bytes.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "hullwire/core/base/function_ref.h"
#include "server/store/database.h"

namespace hullwire::server {

struct CheckpointPart {
  int64_t number = 0;
  std::string bytes;
};

// At most 1 MiB of a part.
struct CheckpointPiece {
  int64_t part = 0;
  int64_t index = 0;
  absl::string_view bytes = {};
};

// These go in rising order, and belong in a snapshot.

absl::Status ForEachPiece(Connection& connection, absl::string_view scene,
                          FunctionRef<absl::Status(const CheckpointPiece&)> visit);
absl::StatusOr<std::vector<CheckpointPart>> ReadParts(Connection& connection,
                                                      absl::string_view scene);

// These belong in a transaction that has locked the scene's row.

// All but those from `first_kept`, which is above 0, to `last_kept`.
absl::Status DeleteParts(Connection& connection, absl::string_view scene, int64_t first_kept = 1,
                         int64_t last_kept = 0);
absl::Status InsertPiece(Connection& connection, absl::string_view scene,
                         const CheckpointPiece& piece);
absl::Status InsertPart(Connection& connection, absl::string_view scene,
                        const CheckpointPart& part);

}  // namespace hullwire::server
