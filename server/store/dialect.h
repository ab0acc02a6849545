// From the SQL that database.h describes to each database's own.
#pragma once

#include <string>

#include "absl/strings/string_view.h"

namespace hullwire::server {

std::string SqliteDialect(absl::string_view sql);
std::string PostgresDialect(absl::string_view sql);

}  // namespace hullwire::server
