#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "hullwire/core/dynamics/bodies/actor.h"
#include "hullwire/core/dynamics/simulation.h"
#include "hullwire/core/query/step_budget.h"
#include "hullwire/core/spatial/keyed_pairs.h"

namespace hullwire::dynamics {

// Whether two slots' bodies may push each other.
using PairFilter = FunctionRef<bool(uint32_t, uint32_t)>;

struct NearPair {
  uint64_t key;
  // In the order of their ids.
  SlotPair slots;
  // Their gap, beyond the contact and rest offsets, is more than this less their two odometers.
  double clear_until;
  // See CollideQuery::parting_axes.
  Vec3 axis;
};

// The pairs that may touch in an interval: each holds an active body and a dynamic one. Bodies have
// roomy boxes, so that only one that leaves its box needs a search. Nothing that it holds changes
// an answer, so none of it is saved or undone.
class Neighbours {
 public:
  // Borrows the first two.
  Neighbours(const SimulationOptions& options, const Actors& actors, InstructionSet instruction_set)
      : options_(options), actors_(actors), boxes_(instruction_set) {}

  void Cover(size_t slots);
  // The body has come, gone or jumped, or meets others than before.
  void Renew(uint32_t slot);
  // It is no longer active.
  void Settle(uint32_t slot);

  // Each list holds active slots, and together they hold all.
  Status Update(std::span<const uint32_t> awake, std::span<const uint32_t> movers, PairFilter meet,
                StepBudget& budget);
  // Sets every box that changed, with no search. No body may have been active yet.
  void Prime(WorkerPool* pool);
  // In ascending order. Some may have no active body any more.
  std::span<NearPair> pairs() { return pairs_; }

  // Each holds its body as it is now, if that is not active or has not moved since Update.
  const BroadPhase& boxes(WorkerPool* pool);
  // All that a body at rest can touch, with its wheels.
  WorldBounds Reach(uint32_t slot) const { return Bounds(slot, 0); }

  size_t memory_bytes() const;

 private:
  enum Mark : uint8_t { kRefitted = 1, kRenewed = 2 };
  struct Box {
    // The odometer's reading at which its body may get out.
    double holds_until = 0;
    uint64_t last_active_update = 0;
    uint8_t marks = 0;
    bool is_set = false;
  };

  void Refit(uint32_t slot);
  WorldBounds Bounds(uint32_t slot, double room) const;
  void SetBoxes(size_t first_changed, WorkerPool* pool);
  bool StayApart(uint32_t a, uint32_t b) const;
  void KeepMeeting(PairFilter meet);
  void MergeFound();
  void ForgetChanges();

  const SimulationOptions& options_;
  const Actors& actors_;
  BroadPhase boxes_;
  std::vector<Box> of_slot_;
  uint64_t updates_ = 1;
  Column<uint32_t> changed_;
  size_t changed_and_set_ = 0;
  Column<NearPair> pairs_;
  // Since the last Update.
  bool has_settled_ = false;

  Column<SlotPair> candidates_;
  Column<KeyedPair> found_;
  Column<KeyedPair> spare_found_;
  Column<NearPair> spare_pairs_;
};

}  // namespace hullwire::dynamics
