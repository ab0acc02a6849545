// What a simulated scene adds to an archive's contents. docs/storage.md specifies it, and no
// release may change what it means: more to remember is a new column.
#pragma once

#include <optional>
#include <string>

#include "absl/strings/string_view.h"
#include "hullwire/core/scene/scene.h"

namespace hullwire::server {

// Columns of packed records. All are empty unless the scene is simulated.
struct SimulationContents {
  std::string options;
  // Each record starts with an index among the scene's bodies.
  std::string rigid_bodies;
  std::string materials;
  std::string rests;
  std::string joints;
  std::string wheels;
  std::string manifolds;
};

std::string Pack(const std::optional<SimulationOptions>& options);
// These are false if the bytes are malformed. The core checks what they say.
bool Unpack(absl::string_view bytes, std::optional<SimulationOptions>& options);

SimulationContents FlattenSimulation(const SavedScene& saved);
// Into a scene that has all else.
bool UnflattenSimulation(const SimulationContents& contents, SavedScene& saved);

}  // namespace hullwire::server
