#include "hullwire/core/scene/history/transcript.h"

#include <algorithm>
#include <unordered_map>

namespace hullwire {
namespace {

Body SavedBody(const Remains& remains) {
  return {.id = remains.traits.id,
          .shape = remains.shape,
          .pose = remains.pose,
          .type = remains.traits.type,
          .trigger = remains.traits.trigger,
          .layers = remains.traits.layers,
          .group = remains.traits.group};
}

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

std::vector<SavedStep> SaveSteps(const Past& past, const BodyTable& present) {
  const uint64_t first = past.steps.first();
  const auto records_from = [&](uint64_t step) {
    return step < past.steps.end() ? past.steps[step].first_record : past.log.end();
  };
  const uint64_t first_record = records_from(first + 1);
  std::vector<SavedStep> steps(past.steps.size());
  std::vector<BodyId> owners(past.log.end() - first_record);

  for (uint32_t slot = 0; slot < past.settled_in.size() && slot < present.slot_count(); ++slot) {
    if (!present.is_live(slot) || past.track_of[slot] != kNoId) continue;
    const uint64_t begun = past.settled_in[slot];
    if (begun > first) steps[begun - first].begun.push_back(present.traits(slot).id);
  }
  for (uint32_t i = 0; past.movers && i < past.movers->tracks.id_count(); ++i) {
    const Track& track = past.movers->tracks[i];
    if (track.home == kNoId || track.ended <= first) continue;
    const Remains* remains = track.ended != kNever ? &past.movers->remains[track.home] : nullptr;
    const BodyId id = remains != nullptr ? remains->traits.id : present.traits(track.home).id;
    if (remains != nullptr) steps[track.ended - first].ended.push_back(SavedBody(*remains));
    if (track.begun > first) steps[track.begun - first].begun.push_back(id);
    for (uint64_t record = track.last_record; record >= first_record;
         record = past.log.earlier(record)) {
      owners[record - first_record] = id;
    }
  }
  for (size_t i = 0; i < steps.size(); ++i) {
    SavedStep& step = steps[i];
    step.time = past.steps[first + i].time;
    std::ranges::sort(step.begun);
    std::ranges::sort(step.ended, {}, &Body::id);
    for (uint64_t record = records_from(first + i); i > 0 && record < records_from(first + i + 1);
         ++record) {
      step.moved.push_back(owners[record - first_record]);
      step.poses_before.push_back(past.log.pose(record));
    }
  }
  return steps;
}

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
