#pragma once

#include <string>

#include "absl/status/statusor.h"

namespace hullwire::server {

// A text file of up to 16 MiB, without its byte order mark. An error names the path and the cause.
absl::StatusOr<std::string> ReadTextFile(const std::string& path);

}  // namespace hullwire::server
