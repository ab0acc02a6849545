// An archive's contents in format 1, as flat columns. docs/storage.md specifies them, and no
// release may change what they mean.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "hullwire/core/base/function_ref.h"
#include "server/scenes/archive/simulation_contents.h"
#include "server/scenes/scene_values.h"

namespace hullwire::server {

struct BodyRecord {
  Pose pose;
  BodyId id;
  // An index among the archive's shapes.
  uint32_t shape;
  uint32_t layers;
  uint32_t mask;
  uint32_t group;
  BodyId parent;
  uint32_t ignored_count;
  float margin;
  uint16_t type;
  uint16_t detection;
  uint16_t trigger;
  uint16_t has_parent;
};

struct StepRecord {
  double time;
  uint64_t moved_count;
  uint64_t ended_count;
  uint64_t begun_count;
};

struct ArchiveContents {
  std::string name;
  float margin = 0;
  double history_seconds = 0;
  double extrapolation_seconds = 0;
  uint8_t dynamic_contacts_only = 0;
  double idle_seconds = 0;
  uint8_t timekeeper = 0;
  uint64_t tick = 0;
  double time = 0;
  // Canonical forms, each after those that it is made of.
  std::vector<uint64_t> form_sizes;
  std::string forms;
  std::vector<BodyRecord> bodies;
  // Of `bodies`, then of `ended`.
  std::vector<BodyId> ignored;
  std::vector<StepRecord> steps;
  std::vector<BodyId> moved;
  std::vector<Pose> poses_before;
  std::vector<BodyRecord> ended;
  std::vector<BodyId> begun;
  // From here on, a field is left out at its default.
  uint8_t durable = 0;
  SimulationContents simulation;
};

void AppendContents(const ArchiveContents& contents, std::string& out);
// Absent if a field is missing, malformed or unknown.
std::optional<ArchiveContents> ParseContents(absl::string_view bytes);

// All but the forms.
ArchiveContents Flatten(const SceneImage& image, FunctionRef<uint32_t(const ShapePtr&)> index_of);
// Absent if the columns do not fit together. The core checks what they say.
std::optional<SceneImage> Unflatten(const ArchiveContents& contents,
                                    std::span<const ShapePtr> shapes);

}  // namespace hullwire::server
