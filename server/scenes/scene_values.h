// What a served scene says of itself, as plain values.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hullwire/core/scene/scene.h"
#include "hullwire/core/scene/scene_copy.h"
#include "server/scenes/step_ledger.h"

namespace hullwire::server {

// The contract's SceneOptions.
struct SceneSettings {
  SceneOptions options = {};
  double idle_seconds = 0;
  bool durable = false;

  friend bool operator==(const SceneSettings&, const SceneSettings&) = default;
};

struct SceneInfo {
  std::string name;
  SceneSettings settings;
  uint64_t instance;
  uint64_t epoch;
  uint64_t tick;
  double time;
  double oldest_time;
  size_t body_count;
  size_t memory_bytes;
};

// Each in ascending order of id.
struct SceneContents {
  std::vector<Body> bodies;
  std::vector<Joint> joints;
  std::vector<Wheel> wheels;
  std::vector<BodyId> asleep;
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
  bool durable = false;
};

// What makes a scene from an image the same scene, and not a copy of it.
struct SceneLineage {
  // 0: a new one.
  uint64_t instance = 0;
  uint64_t epoch = 1;
  // Where the server's clock goes on from. Absent: the last step's time.
  std::optional<double> clock = std::nullopt;
  NumberedStep last_step = {};
};

// A served scene between two steps.
struct LiveCopy {
  SceneCopy core;
  SceneInfo info = {};
  Timekeeper timekeeper = Timekeeper::kUndecided;
  double clock = 0;
  NumberedStep last_step = {};
  // How long steps had to wait for it.
  std::chrono::nanoseconds pause = {};
};

inline SceneImage ImageOf(const LiveCopy& copy) {
  const SceneSettings& settings = copy.info.settings;
  return {copy.info.name, settings.idle_seconds, copy.timekeeper, copy.core.Save(),
          settings.durable};
}

}  // namespace hullwire::server
