#include "hullwire/core/scene/step/simulated_step.h"

#include <string>
#include <unordered_map>
#include <vector>

#include "hullwire/core/base/memory_gate.h"
#include "hullwire/core/dynamics/checker.h"
#include "hullwire/core/scene/step/meeting.h"

namespace hullwire {
namespace {

// Whether bodies descend from a dynamic one. A long line of parents is walked only once.
class Ancestry {
 public:
  explicit Ancestry(const BodyTable& bodies) : bodies_(bodies) {}

  bool IsCarried(uint32_t slot) {
    line_.clear();
    for (; bodies_.parent(slot) && !known_.contains(slot);
         slot = bodies_.SlotOf(*bodies_.parent(slot))) {
      line_.push_back(slot);
    }
    const bool carried = bodies_.parent(slot)
                             ? known_.at(slot)
                             : !line_.empty() && bodies_.traits(slot).type == BodyType::kDynamic;
    for (const uint32_t descendant : line_) known_.emplace(descendant, carried);
    return carried;
  }

 private:
  const BodyTable& bodies_;
  std::unordered_map<uint32_t, bool> known_;
  std::vector<uint32_t> line_;
};

}  // namespace

uint32_t SimulatedStep::SlotOf(BodyId id) const {
  static_assert(kNoSlot == dynamics::kNoActor);
  const uint32_t slot = bodies.SlotOf(id);
  return slot == kNoSlot || edits.is_removed(slot) ? kNoSlot : slot;
}

Status SimulatedStep::HandOverEdits(double seconds, WorkerPool* pool) const {
  dynamics::ActorEdits actors = world.Begin(bodies.slot_count(), seconds);
  for (const uint32_t slot : edits.removed()) actors.Remove(slot);
  Ancestry ancestry(bodies);
  // Those that were put come first, and then their descendants.
  for (size_t i = 0; const auto& [slot, start] : edits.changed()) {
    if (i < edits.teleported_count()) {
      const BodyTraits& traits = bodies.traits(slot);
      const bool is_put = i < input.put.size();
      const Status put =
          actors.Put(slot,
                     {traits.id, &bodies.shape(slot), traits.type, traits.detection, traits.trigger,
                      ancestry.IsCarried(slot), is_put ? input.put[i].rigid : nullptr,
                      is_put ? input.put[i].material : world.actor(slot).given_material},
                     start);
      if (!put.ok()) {
        const std::string path = is_put ? dynamics::Checker::Indexed(put_field, i) + "."
                                        : std::string(put_field) + ": a ";
        return Error{put.error().code, path + put.error().message};
      }
    }
    if (!IsSame(start, bodies.pose(slot))) actors.Move(slot, bodies.pose(slot));
    ++i;
  }
  actors.Finish(pool);
  return {};
}

Status SimulatedStep::Advance(double seconds, StepBudget& budget, SimulationResult& result) const {
  Status status = HandOverEdits(seconds, budget.pool());
  if (!status.ok()) return status;
  status = world.Step(
      input.simulation, input.detail && input.detail != Detail::kFlags,
      [&](BodyId id) { return SlotOf(id); },
      [&](uint32_t a, uint32_t b) { return Meet(bodies, a, b, options); }, budget, result);
  if (!status.ok()) return status;

  // Edits cannot be unwound.
  const RefusalScope unrefusable;
  for (const uint32_t slot : world.moved()) edits.AddMove(slot, world.state(slot).pose);
  return edits.FinishAddedMoves();
}

Status SimulatedStep::Restore(const SavedSimulation& saved, WorkerPool* pool) const {
  Status status = HandOverEdits(0, pool);
  if (!status.ok()) return status;
  status = world.Restore(saved, [&](BodyId id) { return SlotOf(id); }, pool);
  if (status.ok()) return status;
  return Error{status.error().code, "simulation." + status.error().message};
}

}  // namespace hullwire
