#pragma once

#include <span>
#include <string>

#include "absl/strings/string_view.h"

namespace hullwire::server {

// "; did you mean NAME?" for the known name that is most like `unknown`, or nothing if none is.
// Letter case and the difference of '-' and '_' do not count.
std::string Suggestion(absl::string_view unknown, std::span<const std::string> known);

}  // namespace hullwire::server
