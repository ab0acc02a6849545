#pragma once

#include <cstdint>
#include <span>

#include "hullwire/core/dynamics/contacts/neighbours.h"
#include "hullwire/core/dynamics/contacts/pair_queries.h"

namespace hullwire::dynamics {

// Where an interval takes a body's centre, and how it turns about that.
struct Stride {
  Vec3d shift;
  Quatd turn;
};

// Continuous detection: cuts short the strides that would take a body into a static one. It keeps
// its velocity, and the next interval's contact turns it back.
class WallGuard {
 public:
  // Borrows both.
  WallGuard(const SimulationOptions& options, const Actors& actors);

  // `strides` has one per slot of `awake`.
  Status Stop(std::span<const uint32_t> awake, std::span<Stride> strides, const BroadPhase& boxes,
              PairFilter meet, StepBudget& budget);

  size_t memory_bytes() const {
    return queries_.memory_bytes() + suspects_.capacity_bytes() + shares_.capacity_bytes();
  }

 private:
  struct Sweep {
    const Shape& shape;
    Pose start;
    Vec3d way;
    float margin;
  };

  void AskWalls(uint32_t tag, uint32_t slot, const Sweep& sweep, const BroadPhase& boxes,
                PairFilter meet);
  Status StopShapes(std::span<const uint32_t> awake, std::span<Stride> strides,
                    const BroadPhase& boxes, PairFilter meet, StepBudget& budget);
  // Keeps the suspects that it stops, and sets their shares.
  Status SweepCores(std::span<const uint32_t> awake, std::span<const Stride> strides,
                    const BroadPhase& boxes, PairFilter meet, StepBudget& budget);

  const SimulationOptions& options_;
  const Actors& actors_;
  ShapePtr point_;
  PairQueries queries_;
  // Places in `awake`.
  Column<uint32_t> suspects_;
  Column<double> shares_;
};

}  // namespace hullwire::dynamics
