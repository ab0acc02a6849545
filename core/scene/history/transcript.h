// From saved steps, by ids, to a history's own records, by slots.
#pragma once

#include <span>

#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/scene/history/history.h"
#include "hullwire/core/scene/history/placed_bodies.h"

namespace hullwire {

// Calls `record` for each of steps that have been checked. Bodies that have ended get slots past
// those of the present.
void ReplaySteps(std::span<const SavedStep> steps, const BodyTable& present,
                 FunctionRef<void(const StepChanges&, const PlacedBodies&)> record);

}  // namespace hullwire
