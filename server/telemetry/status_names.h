#pragma once

#include <array>
#include <cstddef>

#include "absl/status/status.h"

namespace hullwire::server {

// By gRPC's code, as the Connect protocol spells them. Metrics and logs use the same.
inline constexpr auto kStatusNames = std::to_array<const char*>(
    {"ok", "canceled", "unknown", "invalid_argument", "deadline_exceeded", "not_found",
     "already_exists", "permission_denied", "resource_exhausted", "failed_precondition", "aborted",
     "out_of_range", "unimplemented", "internal", "unavailable", "data_loss", "unauthenticated"});

inline const char* StatusName(const absl::Status& status) {
  return kStatusNames[static_cast<size_t>(status.code())];
}

}  // namespace hullwire::server
