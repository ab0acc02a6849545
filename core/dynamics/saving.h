// A world's memory, to and from its saved form.
#pragma once

#include <cstddef>

#include "hullwire/core/dynamics/world_state.h"

namespace hullwire::dynamics {

// It only copies, so that steps hardly wait. PutInOrder finishes it.
void Save(const WorldState& world, SavedSimulation& saved);
void PutInOrder(SavedSimulation& saved);

// Into a world that has just been given its bodies. It checks everything, and an error starts with
// the path within `saved`.
Status Restore(const SavedSimulation& saved, SlotFinder slot_of, size_t max_joints_and_wheels,
               WorldState& world);

}  // namespace hullwire::dynamics
