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

Body SceneReader::Describe(uint32_t slot) const {
  Body body = bodies.Describe(slot);
  if (world != nullptr) SimulatedBody(*world, slot).AddTo(body);
  return body;
}

bool SceneReader::IsAsleep(uint32_t slot) const {
  return world != nullptr && world->state(slot).island != 0;
}

std::vector<Joint> SceneReader::joints() const {
  std::vector<Joint> all;
  const auto add = [&](JointId, const auto& item) { all.push_back(item.saved.joint); };
  if (world != nullptr) world->state().joints.ForEach(add);
  return all;
}

std::vector<Wheel> SceneReader::wheels() const {
  std::vector<Wheel> all;
  const auto add = [&](WheelId, const auto& item) { all.push_back(item.saved.wheel); };
  if (world != nullptr) world->state().wheels.ForEach(add);
  return all;
}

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
  const auto& [rests, joints, wheels, manifolds] = saved.simulation;
  const bool has_simulation =
      !rests.empty() || !joints.empty() || !wheels.empty() || !manifolds.empty();
  if (has_simulation && !saved.options.simulation) {
    return InvalidArgument("simulation is set, but the scene has no options.simulation");
  }
  if (saved.tick == 0) {
    if (saved.bodies.empty() && !has_simulation && saved.time == 0 && saved.history.empty())
      return scene;
    return InvalidArgument("tick is 0, but a scene has no bodies, time or history before a step");
  }
  if (!saved.history.empty() && saved.history.back().time != saved.time) {
    return InvalidArgument("history ends at " + NumberText(saved.history.back().time) +
                           ", but time is " + NumberText(saved.time));
  }
  State& state = *(*scene)->state_;
  const StepInput input{.time = saved.time, .put = saved.bodies, .detail = std::nullopt};
  StepResult result;
  Status status = CheckStep(input, "bodies", saved.options, limits);
  if (status.ok()) {
    // It finds at once the pairs that may have taken many steps.
    const uint64_t max_work = std::max(limits.step.max_work, collider.options().limits.max_work);
    status = state.stepper.Step(input, {"bodies", max_work, 0, &saved.simulation}, collider, result,
                                [] { return false; });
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
  const SceneLimits& limits = state.stepper.limits();
  if (Status checked = CheckStep(input, "put", options(), limits); !checked.ok()) {
    return checked;
  }
  const auto lock = state.Acquire<std::unique_lock<std::shared_mutex>>();
  if (state.tick > 0 && input.time < state.time) {
    return InvalidArgument("time is " + NumberText(input.time) + ", before the last step's " +
                           NumberText(state.time) + "; a scene's clock never falls");
  }
  const bool advances = options().simulation && state.tick > 0 && !input.simulation.paused;
  const double seconds = advances ? input.time - state.time : 0;
  if (seconds > limits.max_simulated_seconds) {
    return ResourceExhausted("time is " + NumberText(seconds) +
                             " s after the last step's, and a step simulates at most " +
                             NumberText(limits.max_simulated_seconds) +
                             " s; take shorter steps, or set paused to skip the gap");
  }
  Status status = state.stepper.Step(input, {"put", limits.step.max_work, seconds}, collider,
                                     result, cancelled);
  if (!status.ok()) return status;
  result.tick = ++state.tick;
  state.time = input.time;
  return {};
}

SceneReader Scene::Read() const {
  auto lock = state_->Acquire<std::shared_lock<std::shared_mutex>>();
  const Stepper& stepper = state_->stepper;
  return {std::move(lock),  state_->tick,      state_->time,
          stepper.bodies(), stepper.history(), stepper.world()};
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
