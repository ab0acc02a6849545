#include "hullwire/core/scene/history/history.h"

#include <optional>
#include <utility>

#include "hullwire/core/scene/history/forecast.h"
#include "hullwire/core/scene/history/past_view.h"
#include "hullwire/core/scene/history/past_writer.h"
#include "hullwire/core/scene/history/saved_steps.h"
#include "hullwire/core/scene/history/transcript.h"

namespace hullwire {

class History::State {
 public:
  void Record(const StepChanges& changes, const PlacedBodies& after) {
    now = changes.time;
    if (std::exchange(started, true)) {
      if (writer) writer->Record(changes, after);
      if (forecast) forecast->Record(changes, after);
      return;
    }
    if (options.history_seconds > 0) {
      writer.emplace(options.history_seconds, max_bytes, instruction_set, now);
    }
    if (options.extrapolation_seconds > 0) {
      forecast.emplace(options.extrapolation_seconds, instruction_set, now);
    }
  }

  // See PastView::Search.
  template <class Walk>
  void Search(double time, const Walk& walk) const {
    if (time < now && writer) {
      PastView(writer->past(), bodies, time).Search(present, walk);
    } else if (time > now && forecast) {
      forecast->Search(time, bodies, present, walk);
    } else if (bodies.body_count() > 0) {
      walk(present, [this](uint32_t slot, SeenBody& body) {
        body = {&bodies.shape(slot), &bodies.traits(slot), bodies.pose(slot)};
        return true;
      });
    }
  }

  const SceneOptions options;
  const size_t max_bytes;
  const InstructionSet instruction_set;
  const BodyTable& bodies;
  const BroadPhase& present;
  bool started = false;
  double now = 0;
  // Each exists from the first step on, if the options ask for it.
  std::optional<PastWriter> writer = std::nullopt;
  std::optional<Forecast> forecast = std::nullopt;
};

History::History(const SceneOptions& options, const SceneLimits& limits, const BodyTable& bodies,
                 const BroadPhase& present, InstructionSet instruction_set)
    : state_(new State{options, limits.max_history_bytes, instruction_set, bodies, present}) {}

History::~History() = default;

void History::Record(const StepChanges& changes) {
  state_->Record(changes, PlacedBodies(state_->bodies.placements()));
}

bool History::Covers(double time) const {
  const State& state = *state_;
  if (time >= state.now) return time <= state.now + state.options.extrapolation_seconds;
  return time >= oldest_time();
}

double History::oldest_time() const {
  const State& state = *state_;
  if (!state.writer) return state.now;
  const Ring<PastStep>& steps = state.writer->past().steps;
  return Max(steps[steps.first()].time, state.now - state.options.history_seconds);
}

void History::ForEachOverlap(double time, const WorldBounds& bounds,
                             FunctionRef<bool(const SeenBody&)> visit) const {
  bool going = true;
  SeenBody body;
  state_->Search(time, [&](const auto& boxes, const auto& see) {
    if (!going) return;
    boxes.ForEachOverlap(bounds,
                         [&](uint32_t slot) { return going = !see(slot, body) || visit(body); });
  });
}

void History::ForEachAlong(double time, const BoxCast& cast,
                           FunctionRef<double(const SeenBody&)> visit) const {
  double limit = 1;
  SeenBody body;
  state_->Search(time, [&](const auto& boxes, const auto& see) {
    boxes.ForEachAlong(cast, limit, [&](uint32_t slot) {
      if (see(slot, body)) limit = visit(body);
      return limit;
    });
  });
}

void History::ForEachNear(double time, const WorldBounds& bounds, double limit,
                          FunctionRef<double(const SeenBody&)> visit) const {
  SeenBody body;
  state_->Search(time, [&](const auto& boxes, const auto& see) {
    boxes.ForEachNear(bounds, limit, [&](uint32_t slot) {
      if (see(slot, body)) limit = visit(body);
      return limit;
    });
  });
}

std::vector<SavedStep> History::Save() const {
  const State& state = *state_;
  if (state.writer) return SaveSteps(state.writer->past(), state.bodies);
  if (state.forecast) return state.forecast->Save(state.bodies);
  std::vector<SavedStep> steps(state.started ? 1 : 0);
  if (state.started) steps[0].time = state.now;
  return steps;
}

Status History::Restore(std::span<const SavedStep> steps) {
  State& state = *state_;
  if (Status status = CheckSavedSteps(steps, state.bodies); !status.ok()) return status;
  state.started = false;
  state.now = 0;
  state.writer.reset();
  state.forecast.reset();
  ReplaySteps(steps, state.bodies, [&](const StepChanges& changes, const PlacedBodies& after) {
    state.Record(changes, after);
  });
  return {};
}

size_t History::memory_bytes() const {
  return sizeof(State) + (state_->writer ? state_->writer->memory_bytes() : 0) +
         (state_->forecast ? state_->forecast->memory_bytes() : 0);
}

}  // namespace hullwire
