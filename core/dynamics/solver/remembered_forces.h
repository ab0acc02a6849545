// An interval's last impulses, kept as forces for the next to start from.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <limits>
#include <string>

#include "hullwire/core/base/result.h"
#include "hullwire/core/kernels/solver_kernels.h"

namespace hullwire::dynamics {

inline bool FitsFloat(double value) {
  return std::fabs(value) <= std::numeric_limits<float>::max();
}

inline Error OutOfRange(const char* kind, uint32_t id) {
  return {
      ErrorCode::kFailedPrecondition,
      std::string(kind) + " " + std::to_string(id) +
          " would leave the range of numbers; check its masses and what acts on it, or remove it"};
}

// A rigid row's impulse does not shrink with the substep, so a very short one says little of force.
class ForceMemory {
 public:
  explicit ForceMemory(const SolverJob& job)
      : kept_(1 - job.trust), rate_(job.trust / job.substep) {}

  template <class T>
  T After(const T& force, const T& impulse) const {
    return force * kept_ + impulse * rate_;
  }

 private:
  float kept_, rate_;
};

// Returns whether all are finite.
template <size_t kCount>
bool RememberForces(const std::array<double, kCount>& impulses, const SolverJob& job,
                    std::array<float, kCount>& forces) {
  for (size_t i = 0; i < kCount; ++i) {
    const double force = ForceMemory(job).After(double{forces[i]}, impulses[i]);
    if (!FitsFloat(force)) return false;
    forces[i] = static_cast<float>(force);
  }
  return true;
}

}  // namespace hullwire::dynamics
