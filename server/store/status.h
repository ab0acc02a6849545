#pragma once

#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "hullwire/core/base/result.h"

#define HULLWIRE_RETURN_IF_ERROR(...)                                           \
  do {                                                                          \
    if (absl::Status failure_ = (__VA_ARGS__); !failure_.ok()) return failure_; \
  } while (false)

namespace hullwire::server {

inline absl::Status ToStatus(const Error& error) {
  return {static_cast<absl::StatusCode>(error.code), error.message};
}

// The same failure, with what the caller knows about where it happened put in front.
inline absl::Status Prefixed(absl::string_view prefix, const absl::Status& failure) {
  return {failure.code(), absl::StrCat(prefix, failure.message())};
}

}  // namespace hullwire::server
