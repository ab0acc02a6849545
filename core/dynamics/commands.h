#pragma once

#include <cstddef>
#include <string>

#include "hullwire/core/dynamics/world_state.h"

namespace hullwire::dynamics {

// Applies all of a step's input that comes before the simulation advances. It must have passed its
// checks. After an error, the world must be undone.
Status ApplyCommands(const SimulationInput& input, SlotFinder slot_of, size_t max_joints_and_wheels,
                     WorldState& world);

// Each error starts with field(), which is called only then.
using FieldName = FunctionRef<std::string()>;
Result<uint32_t> FindDynamic(BodyId id, FieldName field, SlotFinder slot_of, const Actors& actors);
// With what it leaves to the present poses filled in. Its errors start with its own fields.
Result<Joints::Item> Attach(const Joint& joint, SlotFinder slot_of, const Actors& actors);

}  // namespace hullwire::dynamics
