#pragma once

#include <cstdint>
#include <vector>

#include "hullwire/core/dynamics/bodies/actor_maker.h"
#include "hullwire/core/dynamics/world_state.h"

namespace hullwire::dynamics {

// A kinematic body's way through a step.
struct Mover {
  uint32_t slot;
  Pose from;
  Pose to;
  Vec3d turn;
};

// Applies one step's removals, puts and moves, and wakes what they disturb.
class ActorEdits {
 public:
  // Borrows the first two, and appends to `movers`. The step advances by `seconds`, which may be 0.
  ActorEdits(WorldState& world, Column<Mover>& movers, double seconds)
      : world_(world), movers_(movers), seconds_(seconds) {}

  void Remove(uint32_t slot);
  // An error starts with the field's path in a Body.
  Status Put(uint32_t slot, const ActorDefinition& definition, const Pose& pose);
  void Move(uint32_t slot, const Pose& pose);
  void Finish(WorkerPool* pool);

 private:
  void Disturb(uint32_t slot);
  void Replace(uint32_t slot, Actor actor);

  WorldState& world_;
  Column<Mover>& movers_;
  double seconds_;
  ActorMaker maker_;
  // Where bodies that are not dynamic came or went.
  std::vector<WorldBounds> disturbed_;
};

}  // namespace hullwire::dynamics
