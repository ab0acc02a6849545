// Durable scenes on their way to and from a backup, as chunks of little more than 1 MiB. Their pins
// are not included.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "hullwire/core/base/function_ref.h"
#include "server/store/database.h"

namespace hullwire::server {

// These two belong in one snapshot. DATA_LOSS if a part of the checkpoint fails its checksum.
absl::StatusOr<std::vector<std::string>> ListDurableScenes(Connection& connection);
absl::Status DumpScene(Connection& connection, absl::string_view name,
                       FunctionRef<absl::Status(absl::string_view chunk)> out);

// A scene's chunks go in one transaction, in order. The first is ALREADY_EXISTS if the name is
// taken. The scene has no owner, and an epoch that the original is unlikely ever to have had.
absl::Status RestoreSceneChunk(Connection& connection, absl::string_view name, size_t index,
                               absl::string_view chunk);

}  // namespace hullwire::server
