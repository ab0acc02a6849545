// What a served scene says of itself, as plain values.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "hullwire/core/scene/scene.h"
#include "server/scenes/step_ledger.h"

namespace hullwire::server {

// The contract's SceneOptions.
struct SceneSettings {
  SceneOptions options = {};
  double idle_seconds = 0;

  friend bool operator==(const SceneSettings&, const SceneSettings&) = default;
};

struct SceneInfo {
  std::string name;
  SceneSettings settings;
  uint64_t instance;
  uint64_t tick;
  double time;
  double oldest_time;
  size_t body_count;
  size_t memory_bytes;
};

// What a watcher starts from: a step that would make the scene out of an empty one.
struct SceneSnapshot {
  double time = 0;
  // In ascending order of id.
  std::vector<Body> put;
  StepResult result;
};

// All that it takes to make the scene again.
struct SceneImage {
  std::string name;
  double idle_seconds = 0;
  Timekeeper timekeeper = Timekeeper::kUndecided;
  SavedScene saved;
};

}  // namespace hullwire::server
