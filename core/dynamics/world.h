#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "hullwire/core/dynamics/advancer.h"

namespace hullwire {

// A scene's simulation. It shares the scene's slots. A step is Begin, then Restore or Step, and
// then Commit or Undo, which also follows any of them that fails or runs out of memory.
class World {
 public:
  World(const SimulationOptions& options, size_t max_joints_and_wheels,
        InstructionSet instruction_set)
      : state_(options, instruction_set),
        max_joints_and_wheels_(max_joints_and_wheels),
        instruction_set_(instruction_set) {}

  // The step will advance by `seconds`, which may be 0. Its changes of bodies go through the
  // result, which must then be finished.
  dynamics::ActorEdits Begin(size_t slots, double seconds);
  // The input must have passed its checks.
  Status Step(const SimulationInput& input, bool report_impulses, dynamics::SlotFinder slot_of,
              dynamics::PairFilter meet, StepBudget& budget, SimulationResult& result);
  Status Restore(const SavedSimulation& saved, dynamics::SlotFinder slot_of, WorkerPool* pool);
  void Commit() { state_.Commit(); }
  void Undo();

  // Of the present step, as Advancer's.
  std::span<const uint32_t> moved() const;
  std::span<const uint64_t> pushed() const;

  const dynamics::WorldState& state() const { return state_; }
  const dynamics::Actor& actor(uint32_t slot) const { return state_.actors.fixed[slot]; }
  const dynamics::ActorState& state(uint32_t slot) const { return state_.actors.states[slot]; }
  // By how much a body's bounds must grow for those of a held pair to overlap.
  double HoldingReach(uint32_t slot) const;

  size_t memory_bytes() const;

 private:
  void ListSleepEvents(SimulationResult& result) const;

  dynamics::WorldState state_;
  size_t max_joints_and_wheels_;
  InstructionSet instruction_set_;
  double seconds_ = 0;
  Column<dynamics::Mover> movers_;
  Column<uint32_t> to_sleep_;
  // Null until the first Step, and after one that failed, so that its memory is freed.
  std::unique_ptr<dynamics::Advancer> advancer_;
};

}  // namespace hullwire
