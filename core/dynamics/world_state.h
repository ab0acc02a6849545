#pragma once

#include <cstddef>
#include <cstdint>

#include "hullwire/core/dynamics/contacts/wheel_cast.h"
#include "hullwire/core/dynamics/islands.h"
#include "hullwire/core/dynamics/solver/joint_solver.h"

namespace hullwire::dynamics {

// A body's slot, or kNoActor.
using SlotFinder = FunctionRef<uint32_t(BodyId)>;

// All that a simulation keeps from step to step.
struct WorldState {
  WorldState(const SimulationOptions& given, InstructionSet instruction_set)
      : options(given), neighbours(options, actors, instruction_set) {}

  // Of any slot, or kNoActor. Only a dynamic body wakes.
  void Wake(uint32_t slot) {
    if (slot != kNoActor && actors.fixed[slot].is_dynamic()) islands.Wake(slot);
  }
  // The same, but one that is awake keeps its time at rest.
  void WakeIfAsleep(uint32_t slot) {
    if (slot != kNoActor && actors.states[slot].island != 0) islands.Wake(slot);
  }

  // These three wake the bodies.
  void PutJoint(const Joints::Item& joint);
  void RemoveJoint(JointId id);
  // After its wheels have changed.
  void RefitWheels(uint32_t slot);
  // Whether a joint keeps two bodies from pushing each other.
  bool AreJointed(uint32_t a, uint32_t b) const;

  void Commit();
  void Undo();
  size_t memory_bytes() const;

  const SimulationOptions options;
  Actors actors;
  Joints joints;
  Wheels wheels;
  Islands islands{actors};
  Neighbours neighbours;
  // How many actors there are of which LooksAllAhead is true.
  size_t looking_all_ahead = 0;

 private:
  void NoteJoint(const Joints::Item& joint);

  size_t committed_looking_all_ahead_ = 0;
};

}  // namespace hullwire::dynamics
