#include "hullwire/core/dynamics/world.h"

#include <algorithm>

#include "hullwire/core/dynamics/commands.h"
#include "hullwire/core/dynamics/saving.h"
#include "hullwire/core/dynamics/tolerances.h"

namespace hullwire {

dynamics::ActorEdits World::Begin(size_t slots, double seconds) {
  state_.neighbours.Cover(slots);
  state_.actors.states.Cover(slots);
  state_.actors.fixed.Cover(slots);
  movers_.clear();
  seconds_ = seconds < dynamics::kLeastSimulatedSeconds ? 0 : seconds;
  return {state_, movers_, seconds_};
}

void World::ListSleepEvents(SimulationResult& result) const {
  for (const auto& [slot, before] : state_.actors.states.log()) {
    const bool sleeps = state(slot).island != 0;
    if (sleeps == (before.island != 0) || !actor(slot).exists) continue;
    (sleeps ? result.slept : result.woke).push_back(actor(slot).id);
  }
  std::ranges::sort(result.slept);
  std::ranges::sort(result.woke);
}

Status World::Step(const SimulationInput& input, bool report_impulses, dynamics::SlotFinder slot_of,
                   dynamics::PairFilter meet, StepBudget& budget, SimulationResult& result) {
  Status status = ApplyCommands(input, slot_of, max_joints_and_wheels_, state_);
  if (!status.ok()) return status;
  to_sleep_.clear();
  for (const BodyId id : input.sleep) to_sleep_.push_back(slot_of(id));

  if (advancer_ == nullptr)
    advancer_ = std::make_unique<dynamics::Advancer>(state_, instruction_set_);
  const auto push_each_other = [&](uint32_t a, uint32_t b) {
    return meet(a, b) && !state_.AreJointed(a, b);
  };
  status = advancer_->Run({seconds_, movers_, to_sleep_, input.report_velocities, report_impulses},
                          push_each_other, budget, result);
  if (!status.ok()) return status;
  for (const auto& entry : state_.actors.states.log())
    state_.actors.states.Edit(entry.slot).EndStep();
  ListSleepEvents(result);
  return {};
}

Status World::Restore(const SavedSimulation& saved, dynamics::SlotFinder slot_of,
                      WorkerPool* pool) {
  Status status = dynamics::Restore(saved, slot_of, max_joints_and_wheels_, state_);
  // So that the next step does not pay for all that sleeps.
  if (status.ok()) state_.neighbours.Prime(pool);
  return status;
}

void World::Undo() {
  state_.Undo();
  advancer_ = nullptr;
}

std::span<const uint32_t> World::moved() const {
  return advancer_ != nullptr ? advancer_->moved() : std::span<const uint32_t>();
}

std::span<const uint64_t> World::pushed() const {
  return advancer_ != nullptr ? advancer_->pushed() : std::span<const uint64_t>();
}

double World::HoldingReach(uint32_t slot) const {
  // Each body's half of the gap, and more than its rounding.
  constexpr double kShare = 0.6 * dynamics::kWidestHeldGap;
  return actor(slot).material.rest_offset + kShare * state_.options.contact_offset;
}

size_t World::memory_bytes() const {
  return sizeof(*this) + state_.memory_bytes() + movers_.capacity_bytes() +
         (advancer_ != nullptr ? advancer_->memory_bytes() : 0);
}

}  // namespace hullwire
