#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "hullwire/core/dynamics/bodies/actor.h"
#include "hullwire/core/dynamics/simulation.h"
#include "hullwire/core/kernels/solver_kernels.h"

namespace hullwire::dynamics {

// The bodies of one interval, in the kernels' records. Index 0 stands for all that stand still, the
// awake ones follow, then the kinematic ones that move, then spare records.
struct SolverBodies {
  // Gives each active body its `solver_index`.
  void Load(Actors& actors, std::span<const uint32_t> awake, std::span<const uint32_t> movers,
            float substep);
  void AddSpares(size_t count);

  bool can_push(uint32_t index) const { return index - 1 < awake_count; }
  size_t batch_count() const { return free_motions.size() / kBatchLanes; }
  uint32_t first_spare() const { return static_cast<uint32_t>(free_motions.size()); }
  size_t memory_bytes() const;

  uint32_t awake_count = 0;
  Column<BodyMotion<float>> motions;
  Column<FreeMotion<float>> free_motions;
  Column<BodyYield<float>> yields;
  Column<BodyDrive<float>> drives;
};

inline constexpr BodyMotion<float> kNoMotion{{}, {}, {}, {}, {0, 0, 0, 1}};

}  // namespace hullwire::dynamics
