#include "hullwire/core/scene/history/transcript.h"

#include <unordered_map>
#include <utility>
#include <vector>

namespace hullwire {
namespace {

BodyTraits SeenTraits(const Body& body) {
  return {body.id,   body.layers,    body.mask,    body.group, 0,
          body.type, body.detection, body.trigger, false};
}

// Takes the present back through saved steps and forward again.
class Replay {
 public:
  explicit Replay(const BodyTable& present) : present_(present) {
    for (uint32_t slot = 0; slot < present.slot_count(); ++slot) {
      AddSlot(present.is_live(slot) ? &present.shape(slot) : nullptr, present.pose(slot));
    }
  }

  struct Step {
    // With the poses after the step, until it is redone.
    std::vector<MovedBody> moved;
    std::vector<EndedBody> ended;
    std::vector<uint32_t> begun;
  };

  Step Undo(const SavedStep& saved) {
    Step step;
    for (size_t i = 0; i < saved.moved.size(); ++i) {
      step.moved.push_back({SlotOf(saved.moved[i]), saved.poses_before[i]});
    }
    SwapPoses(step);
    for (const BodyId id : saved.begun) step.begun.push_back(SlotOf(id));
    for (const Body& body : saved.ended) {
      const uint32_t slot = ended_slots_[body.id] = AddSlot(body.shape.get(), body.pose);
      step.ended.push_back({slot, body.shape, SeenTraits(body), body.pose});
    }
    return step;
  }

  void SwapPoses(Step& step) {
    for (auto& [slot, pose] : step.moved) {
      std::swap(positions_[slot], pose.position);
      std::swap(rotations_[slot], pose.rotation);
    }
  }

  PlacedBodies bodies() const {
    return PlacedBodies(
        {shapes_,
         {},
         {{reinterpret_cast<const double*>(positions_.data()), 3 * shapes_.size()},
          {reinterpret_cast<const float*>(rotations_.data()), 4 * shapes_.size()}}});
  }

 private:
  uint32_t SlotOf(BodyId id) const {
    const auto ended = ended_slots_.find(id);
    return ended != ended_slots_.end() ? ended->second : present_.SlotOf(id);
  }

  uint32_t AddSlot(const Shape* shape, const Pose& pose) {
    shapes_.push_back(shape);
    positions_.push_back(pose.position);
    rotations_.push_back(pose.rotation);
    return static_cast<uint32_t>(shapes_.size() - 1);
  }

  const BodyTable& present_;
  std::unordered_map<BodyId, uint32_t> ended_slots_;
  std::vector<const Shape*> shapes_;
  std::vector<Vec3d> positions_;
  std::vector<Quat> rotations_;
};

}  // namespace

void ReplaySteps(std::span<const SavedStep> steps, const BodyTable& present,
                 FunctionRef<void(const StepChanges&, const PlacedBodies&)> record) {
  Replay replay(present);
  std::vector<Replay::Step> undone(steps.size());
  for (size_t i = steps.size(); i-- > 1;) undone[i] = replay.Undo(steps[i]);
  for (size_t i = 0; i < steps.size(); ++i) {
    Replay::Step step = std::move(undone[i]);
    replay.SwapPoses(step);
    record({steps[i].time, step.moved, step.ended, step.begun}, replay.bodies());
  }
}

}  // namespace hullwire
