#pragma once

#include <cstddef>
#include <cstdint>

#include "hullwire/core/scene/body_copy.h"
#include "hullwire/core/scene/history/history_copy.h"
#include "hullwire/core/scene/scene.h"
#include "hullwire/core/scene/simulation_copy.h"

namespace hullwire {

// Scene::Save in three parts, of which only the second holds up steps, and briefly. The copy may
// outlive the scene.
class SceneCopy {
 public:
  static constexpr size_t kAllSteps = SIZE_MAX;

  SceneCopy(const SceneOptions& options, size_t expected_bodies)
      : options_(options),
        bodies_(expected_bodies),
        history_(options.history_seconds > 0 ? expected_bodies : 0) {}

  // Once, with the latest `max_steps` of the history, which are the same in every later copy that
  // has them. Unless that is 0, a scene that keeps only velocities gives the steps that make those.
  void Take(const SceneReader& scene, size_t max_steps) {
    tick_ = scene.tick;
    time_ = scene.time;
    bodies_.Take(scene.bodies);
    if (scene.world != nullptr) simulation_.Take(*scene.world);
    if (max_steps > 0 && scene.tick > 0) scene.history.Copy(max_steps, history_);
  }

  // How many steps kAllSteps would have given, if the scene keeps its past. Else 0.
  size_t past_steps() const { return history_.past_steps(); }
  // About how large the result of Save is.
  size_t saved_bytes() const {
    return bodies_.count() * sizeof(Body) +
           history_.move_count() * (sizeof(Pose) + sizeof(BodyId)) + simulation_.saved_bytes();
  }
  SavedScene Save() const {
    SavedScene saved{options_, tick_, time_, bodies_.Describe(), history_.Save()};
    saved.simulation = simulation_.Save(saved.bodies);
    return saved;
  }

 private:
  SceneOptions options_;
  uint64_t tick_ = 0;
  double time_ = 0;
  BodyCopy bodies_;
  HistoryCopy history_;
  SimulationCopy simulation_;
};

}  // namespace hullwire
