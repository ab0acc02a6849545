// How the server's own code keeps to the memory budget. Any thread may call these.
#pragma once

#include <cstddef>

#include "absl/status/status.h"
#include "hullwire/core/base/memory_gate.h"

namespace hullwire::server {

inline absl::Status OverBudget() { return absl::ResourceExhaustedError(OutOfMemory().message); }

// Returns work(), a Status or a StatusOr, unless a large allocation within it is refused. The work
// may use the standard library and protobuf, which only allocate so much for an array. It must not
// reach gRPC or grow one of Abseil's hash tables: neither survives an exception.
template <class Work>
auto WithinBudget(const Work& work) {
  return Refusably(work, OverBudget, {.least_bytes = size_t{64} << 10});
}

// Whether so much more would fit just now, for memory that cannot be refused once it is asked for.
inline absl::Status CheckMemory(size_t bytes) {
  constexpr size_t kNotWorthAsking = size_t{64} << 10;
  const bool fits = bytes < kNotWorthAsking || !MemoryReservation(bytes).refused();
  return fits ? absl::OkStatus() : OverBudget();
}

}  // namespace hullwire::server
