// The store's tables, as numbered migrations that serve both databases.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "server/store/database.h"

namespace hullwire::server {

inline constexpr int64_t kStoreFormat = 2;

// Fails unless this release can open a store in that format.
absl::Status CheckFormat(int64_t format);
// From `format`, or from nothing if that is 0, within the caller's transaction.
absl::Status Migrate(Connection& connection, int64_t format);
// Of a store in this release's format. DATA_LOSS if one of its tables is not among these.
absl::Status CheckTables(const absl::StatusOr<std::vector<std::string>>& tables);

}  // namespace hullwire::server
