// The part of a step that only a simulated scene has, between its edits and its pairs.
#pragma once

#include <string_view>

#include "hullwire/core/dynamics/world.h"
#include "hullwire/core/scene/step/body_edits.h"

namespace hullwire {

// It borrows everything. After an error, both the world and the edits must be undone.
struct SimulatedStep {
  // Gives the world the step's edits and input, advances it by `seconds`, and adds its moves to
  // the edits.
  Status Advance(double seconds, StepBudget& budget, SimulationResult& result) const;
  // For the step that puts a saved scene's bodies.
  Status Restore(const SavedSimulation& saved, WorkerPool* pool) const;

  const SceneOptions& options;
  const StepInput& input;
  std::string_view put_field;
  const BodyTable& bodies;
  BodyEdits& edits;
  World& world;

 private:
  Status HandOverEdits(double seconds, WorkerPool* pool) const;
  uint32_t SlotOf(BodyId id) const;
};

}  // namespace hullwire
