#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <shared_mutex>
#include <vector>

#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/base/result.h"
#include "hullwire/core/dynamics/saved_simulation.h"
#include "hullwire/core/query/collider.h"
#include "hullwire/core/scene/body.h"
#include "hullwire/core/scene/body_table.h"
#include "hullwire/core/scene/history/history.h"
#include "hullwire/core/scene/step.h"

namespace hullwire {

class World;

// All that it takes to make the same scene again.
struct SavedScene {
  SceneOptions options;
  uint64_t tick = 0;
  double time = 0;
  // In ascending order of id.
  std::vector<Body> bodies;
  std::vector<SavedStep> history;
  SavedSimulation simulation = {};
};

// A scene between two steps. Steps wait while it lives, so keep it briefly, and one at a time.
struct SceneReader {
  // As BodyTable's, with its material and its present velocities.
  Body Describe(uint32_t slot) const;
  bool IsAsleep(uint32_t slot) const;
  // In ascending order of id.
  std::vector<Joint> joints() const;
  std::vector<Wheel> wheels() const;

  std::shared_lock<std::shared_mutex> lock;
  // Both 0 before the first step.
  uint64_t tick;
  double time;
  const BodyTable& bodies;
  const History& history;
  // Null unless the scene is simulated.
  const World* world = nullptr;
};

// Bodies that remember their contacts and their recent past. Any thread may call it. Errors start
// with the field's path in the contract.
class Scene {
 public:
  static Result<std::unique_ptr<Scene>> Create(
      const SceneOptions& options, const SceneLimits& limits = {},
      InstructionSet instruction_set = WidestInstructionSet());
  // Its next step gives what the saved scene's would.
  static Result<std::unique_ptr<Scene>> Restore(const SavedScene& saved, const SceneLimits& limits,
                                                Collider& collider);
  ~Scene();

  const SceneOptions& options() const;

  // Applies all of the changes or, on an error, none. On success it replaces `result`. It goes
  // before readers that are waiting. `collider` lends its scratch memory and its pool.
  Status Step(const StepInput& input, Collider& collider, StepResult& result);
  Status Step(const StepInput& input, Collider& collider, StepResult& result,
              FunctionRef<bool()> cancelled);

  SceneReader Read() const;
  // Replaces `result` by the present pairs, each as having entered, and the bodies that are asleep,
  // each as having slept.
  void ListPairs(const SceneReader& reading, StepResult& result) const;
  SavedScene Save(bool with_history) const;

  size_t memory_bytes() const;

 private:
  class State;
  explicit Scene(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace hullwire
