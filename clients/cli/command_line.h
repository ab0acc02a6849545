#pragma once

#include <string>
#include <vector>

#include "absl/status/status.h"

namespace hullwire::cli {

// A mistake in the arguments is INVALID_ARGUMENT.
absl::Status RunCommandLine(const std::string& program, const std::vector<std::string>& arguments);

}  // namespace hullwire::cli
