#include "hullwire/core/scene/history/history.h"

#include <deque>
#include <map>

#include "hullwire/core/scene/history/saved_steps.h"
#include "hullwire/core/scene/history/steady_motion.h"

namespace hullwire {

class History::State {
 public:
  struct Step {
    SavedStep saved;
    std::vector<BodyTraits> ended_traits;
  };

  double now() const { return steps.empty() ? 0 : steps.back().saved.time; }
  SeenBody Present(uint32_t slot) const {
    return {&bodies.shape(slot), &bodies.traits(slot), bodies.pose(slot)};
  }

  std::map<BodyId, SeenBody> At(double time) const {
    std::map<BodyId, SeenBody> seen;
    for (uint32_t slot = 0; slot < bodies.slot_count(); ++slot) {
      if (bodies.is_live(slot)) seen[bodies.traits(slot).id] = Present(slot);
    }
    std::map<BodyId, SeenBody> ahead = seen;
    for (size_t i = steps.size(); i-- > 1;) {
      const SavedStep& step = steps[i].saved;
      const double start = steps[i - 1].saved.time;
      if (time <= now() && step.time <= time) break;
      for (size_t k = 0; k < step.moved.size(); ++k) {
        SeenBody& body = seen[step.moved[k]];
        const PoseChange change{step.poses_before[k], body.pose};
        body.pose = change.start;
        if (start == step.time || time <= start) continue;
        if (time < now()) {
          body.pose =
              Advanced(*body.shape, change.start, change, (time - start) / (step.time - start));
        } else if (const auto found = ahead.find(step.moved[k]);
                   found != ahead.end() && found->second.traits == body.traits) {
          found->second.pose = Advanced(*body.shape, found->second.pose, change,
                                        (time - now()) / (step.time - start));
        }
      }
      if (time > now() && start < step.time) break;
      for (const BodyId id : step.begun) seen.erase(id);
      for (size_t k = 0; k < step.ended.size(); ++k) {
        const Body& body = step.ended[k];
        seen[body.id] = {body.shape.get(), &steps[i].ended_traits[k], body.pose};
      }
    }
    return time > now() ? ahead : seen;
  }

  void Add(SavedStep saved) {
    Step& step = steps.emplace_back(Step{std::move(saved), {}});
    for (const Body& body : step.saved.ended) step.ended_traits.push_back(SeenTraits(body));
    while (steps.size() > 1 && steps[1].saved.time < now() &&
           steps[1].saved.time <= now() - options.history_seconds) {
      steps.pop_front();
    }
  }

  const SceneOptions options;
  const BodyTable& bodies;
  const BroadPhase& present;
  std::deque<Step> steps;
};

History::History(const SceneOptions& options, const SceneLimits& /*limits*/,
                 const BodyTable& bodies, const BroadPhase& present,
                 InstructionSet /*instruction_set*/)
    : state_(new State{options, bodies, present, {}}) {}

History::~History() = default;

void History::Record(const StepChanges& changes) {
  SavedStep step;
  step.time = changes.time;
  for (const MovedBody& body : changes.moved) {
    step.moved.push_back(state_->bodies.traits(body.slot).id);
    step.poses_before.push_back(body.before);
  }
  for (const EndedBody& body : changes.ended) {
    step.ended.push_back(SavedBody(body.shape, body.traits, body.pose));
  }
  for (const uint32_t slot : changes.begun) step.begun.push_back(state_->bodies.traits(slot).id);
  state_->Add(std::move(step));
}

bool History::Covers(double time) const {
  const double now = state_->now();
  const double first = state_->steps.empty() ? 0 : state_->steps.front().saved.time;
  return time >= Max(first, now - state_->options.history_seconds) &&
         time <= now + state_->options.extrapolation_seconds;
}

void History::ForEachOverlap(double time, const WorldBounds& bounds,
                             FunctionRef<bool(const SeenBody&)> visit) const {
  if (time == state_->now()) {
    state_->present.ForEachOverlap(bounds,
                                   [&](uint32_t slot) { return visit(state_->Present(slot)); });
    return;
  }
  for (const auto& [id, body] : state_->At(time)) {
    if (!visit(body)) return;
  }
}

void History::ForEachAlong(double time, const BoxCast& cast,
                           FunctionRef<double(const SeenBody&)> visit) const {
  if (time == state_->now()) {
    state_->present.ForEachAlong(cast, 1,
                                 [&](uint32_t slot) { return visit(state_->Present(slot)); });
    return;
  }
  for (const auto& [id, body] : state_->At(time)) {
    if (visit(body) < 0) return;
  }
}

void History::ForEachNear(double time, const WorldBounds& bounds, double limit,
                          FunctionRef<double(const SeenBody&)> visit) const {
  if (time == state_->now()) {
    state_->present.ForEachNear(bounds, limit,
                                [&](uint32_t slot) { return visit(state_->Present(slot)); });
    return;
  }
  for (const auto& [id, body] : state_->At(time)) {
    if (visit(body) < 0) return;
  }
}

std::vector<SavedStep> History::Save() const {
  std::vector<SavedStep> saved;
  for (const State::Step& step : state_->steps) {
    saved.push_back(saved.empty() ? SavedStep{step.saved.time, {}, {}, {}, {}} : step.saved);
  }
  return saved;
}

Status History::Restore(std::span<const SavedStep> steps) {
  if (Status status = CheckSavedSteps(steps, state_->bodies); !status.ok()) return status;
  state_->steps.clear();
  for (const SavedStep& step : steps) state_->Add(step);
  return {};
}

size_t History::memory_bytes() const {
  size_t bytes = 0;
  for (const State::Step& step : state_->steps) {
    bytes += sizeof step + step.saved.moved.size() * (sizeof(BodyId) + sizeof(Pose)) +
             step.saved.ended.size() * sizeof(Body);
  }
  return bytes;
}

}  // namespace hullwire
