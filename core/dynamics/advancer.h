#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "hullwire/core/base/disjoint_sets.h"
#include "hullwire/core/dynamics/actor_edits.h"
#include "hullwire/core/dynamics/contacts/contact_finder.h"
#include "hullwire/core/dynamics/impulse_log.h"
#include "hullwire/core/dynamics/solver/solver.h"

namespace hullwire::dynamics {

// It borrows every span.
struct Advance {
  // May be 0.
  double seconds;
  std::span<const Mover> movers;
  // The slots of bodies that must sleep at the end.
  std::span<const uint32_t> sleep;
  bool report_velocities;
  bool report_impulses;
};

// Takes a world through one step's time, in intervals, and puts to sleep what has come to rest.
// It keeps nothing that matters to a later step.
class Advancer {
 public:
  // Borrows `world`.
  Advancer(WorldState& world, InstructionSet instruction_set)
      : world_(world),
        instruction_set_(instruction_set),
        finder_(world.options, world.actors),
        solver_(world.options, world.actors, instruction_set),
        guard_(world.options, world.actors) {}

  // Appends to `result`. After an error, the world must be undone.
  Status Run(const Advance& advance, PairFilter meet, StepBudget& budget, SimulationResult& result);

  // Of the last run: the slots of `result.moved`.
  std::span<const uint32_t> moved() const { return moved_; }
  // Ascending: the pairs that were pushed on, of which at least those that are no longer held.
  std::span<const uint64_t> pushed() const { return pushed_; }

  size_t memory_bytes() const;

 private:
  void Anticipate(uint32_t slot, float seconds);
  void ListAttachments();
  Status FindContacts(float seconds, PairFilter meet, StepBudget& budget);
  Status TakeStrides(double seconds);
  void MoveKinematic(std::span<const Mover> movers, double share);
  void NotePushes(bool is_last);
  void BreakJoints(Column<JointId>& broken);
  Status RunInterval(const Advance& advance, uint32_t number, uint32_t count, PairFilter meet,
                     StepBudget& budget, SimulationResult& result);
  void Sleep(std::span<const uint32_t> forced);
  void Report(const Advance& advance, SimulationResult& result) const;

  WorldState& world_;
  InstructionSet instruction_set_;
  ContactFinder finder_;
  Solver solver_;
  WallGuard guard_;
  ImpulseLog impulses_;

  Column<uint32_t> movers_;
  Column<uint32_t> to_wake_;
  Column<uint32_t> ids_;
  Column<Joints::Item*> joints_;
  Column<Wheels::Item*> wheels_;
  Column<WheelGround> grounds_;
  std::span<Touch> touches_;
  Column<uint32_t> moved_;
  Column<uint64_t> pushed_;
  DisjointSets sets_;
  Column<uint32_t> groups_;
  Column<uint8_t> verdicts_;
};

}  // namespace hullwire::dynamics
