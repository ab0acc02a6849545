#pragma once

#include <functional>
#include <ostream>
#include <string>

#include "absl/status/statusor.h"

namespace hullwire::cli {

// Lets `fill` write a hidden file beside `path`, which takes its name once it is whole and on disk.
// After an error or an interruption, nothing has changed. Returns the size.
absl::StatusOr<uint64_t> WriteWholeFile(const std::string& path, bool replace,
                                        const std::function<absl::Status(std::ostream&)>& fill);

}  // namespace hullwire::cli
