#pragma once

#include <filesystem>
#include <string>

#include "absl/status/statusor.h"

namespace hullwire::cli {

// Whether a regular file is there. Reading a pipe or a device might never end.
absl::Status CheckFile(const std::filesystem::path& path);

// All of a regular file that is not empty.
absl::StatusOr<std::string> FileBytes(const std::filesystem::path& path);

}  // namespace hullwire::cli
