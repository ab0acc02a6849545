#pragma once

#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "server/store/database.h"

namespace hullwire::server {

// Both migrate an older format, and leave what they refuse as it is.

// Claims the directory for as long as the database lives.
absl::StatusOr<std::unique_ptr<Database>> OpenSqlite(const std::string& data_dir);
absl::StatusOr<std::unique_ptr<Database>> OpenPostgres(const std::string& url);

}  // namespace hullwire::server
