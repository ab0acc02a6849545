#include "hullwire/core/scene/scene.h"

#include <algorithm>
#include <mutex>
#include <string>
#include <utility>

#include "hullwire/core/base/memory_gate.h"
#include "hullwire/core/base/number_text.h"
#include "hullwire/core/scene/scene_copy.h"
#include "hullwire/core/scene/step/checks.h"
#include "hullwire/core/scene/step/stepper.h"

namespace hullwire {

class Scene::State {
 public:
  State(const SceneOptions& options, const SceneLimits& limits, InstructionSet instruction_set)
      : stepper(options, limits, instruction_set) {}

  // A step holds the gate while it waits, so no more readers get ahead of it.
  template <class Lock>
  Lock Acquire() {
    const std::lock_guard at_gate(gate_);
    return Lock(mutex_);
  }

  Stepper stepper;
  uint64_t tick = 0;
  double time = 0;

 private:
  std::mutex gate_;
  std::shared_mutex mutex_;
};

Scene::Scene(std::unique_ptr<State> state) : state_(std::move(state)) {}
Scene::~Scene() = default;

Result<std::unique_ptr<Scene>> Scene::Create(const SceneOptions& options, const SceneLimits& limits,
                                             InstructionSet instruction_set) {
  if (const Status checked = CheckOptions(options, limits); !checked.ok()) return checked.error();
  if (MemoryReservation(sizeof(State), MemoryClass::kBulk).refused()) return OutOfMemory();
  return std::unique_ptr<Scene>(
      new Scene(std::make_unique<State>(options, limits, instruction_set)));
}

Result<std::unique_ptr<Scene>> Scene::Restore(const SavedScene& saved, const SceneLimits& limits,
                                              Collider& collider) {
  auto scene = Create(saved.options, limits, collider.options().instruction_set);
  if (!scene.ok()) return scene;
  if (saved.tick == 0) {
    if (saved.bodies.empty() && saved.time == 0 && saved.history.empty()) return scene;
    return InvalidArgument("tick is 0, but a scene has no bodies, time or history before a step");
  }
  if (!saved.history.empty() && saved.history.back().time != saved.time) {
    return InvalidArgument("history ends at " + NumberText(saved.history.back().time) +
                           ", but time is " + NumberText(saved.time));
  }
  State& state = *(*scene)->state_;
  const StepInput input{.time = saved.time, .put = saved.bodies, .detail = std::nullopt};
  StepResult result;
  Status status = CheckStep(input, "bodies", limits);
  if (status.ok()) {
    // It finds at once the pairs that may have taken many steps.
    const uint64_t max_work = std::max(limits.step.max_work, collider.options().limits.max_work);
    status = state.stepper.Step(input, "bodies", max_work, collider, result, [] { return false; });
  }
  if (status.ok() && !saved.history.empty()) {
    status = Refusably([&] { return state.stepper.history().Restore(saved.history); }, OutOfMemory);
  }
  if (!status.ok()) return status.error();
  state.tick = saved.tick;
  state.time = saved.time;
  return scene;
}

const SceneOptions& Scene::options() const { return state_->stepper.options(); }

Status Scene::Step(const StepInput& input, Collider& collider, StepResult& result) {
  return Step(input, collider, result, [] { return false; });
}

Status Scene::Step(const StepInput& input, Collider& collider, StepResult& result,
                   FunctionRef<bool()> cancelled) {
  State& state = *state_;
  if (Status checked = CheckStep(input, "put", state.stepper.limits()); !checked.ok()) {
    return checked;
  }
  const auto lock = state.Acquire<std::unique_lock<std::shared_mutex>>();
  if (state.tick > 0 && input.time < state.time) {
    return InvalidArgument("time is " + NumberText(input.time) + ", before the last step's " +
                           NumberText(state.time) + "; a scene's clock never falls");
  }
  Status status = state.stepper.Step(input, "put", state.stepper.limits().step.max_work, collider,
                                     result, cancelled);
  if (!status.ok()) return status;
  result.tick = ++state.tick;
  state.time = input.time;
  return {};
}

SceneReader Scene::Read() const {
  auto lock = state_->Acquire<std::shared_lock<std::shared_mutex>>();
  const Stepper& stepper = state_->stepper;
  return {std::move(lock), state_->tick, state_->time, stepper.bodies(), stepper.history()};
}

void Scene::ListPairs(const SceneReader& reading, StepResult& result) const {
  state_->stepper.ListPairs(result);
  result.tick = reading.tick;
}

SavedScene Scene::Save(bool with_history) const {
  const size_t expected_bodies = Read().bodies.body_count();
  SceneCopy copy(options(), expected_bodies);
  copy.Take(Read(), with_history ? SceneCopy::kAllSteps : 0);
  return copy.Save();
}

size_t Scene::memory_bytes() const {
  const SceneReader scene = Read();
  return state_->stepper.memory_bytes();
}

}  // namespace hullwire
