#pragma once

#include <cstdint>

#include "absl/status/statusor.h"
#include "absl/time/time.h"

namespace hullwire::cli {

// One stream of the benchmark's requests.
class Load {
 public:
  virtual ~Load() = default;

  virtual absl::Status Send() = 0;
  // The results in the oldest unanswered request's answer. After DEADLINE_EXCEEDED, call again.
  virtual absl::StatusOr<uint64_t> Receive(absl::Duration timeout) = 0;
};

}  // namespace hullwire::cli
