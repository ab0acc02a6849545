#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "clients/cli/picture/subject.h"

namespace hullwire::cli {

// An SVG file that stands alone: three views, the axes' table, and in its <desc> the command that
// asks the same again.
absl::StatusOr<std::string> PairPicture(const ExplainedPair& pair);

}  // namespace hullwire::cli
