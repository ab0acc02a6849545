#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "server/store/sqlite.h"

namespace hullwire::server {

// Opens the database for durable writes, creating it or bringing it to this release's format. One
// that is newer, damaged or another program's is refused and left as it is.
absl::StatusOr<Sqlite> OpenDatabase(const std::string& path);

}  // namespace hullwire::server
