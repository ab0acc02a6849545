// A scene as the parts of a checkpoint. A step of the history is written once, in the stretch that
// is added to the next checkpoint, and goes when all of that stretch has expired. docs/replicas.md
// specifies the format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "hullwire/core/base/function_ref.h"
#include "server/scenes/scene_values.h"
#include "server/store/checkpoint_table.h"

namespace hullwire::server {

// What the next checkpoint must know of the one that is stored.
struct CheckpointOutline {
  struct Stretch {
    int64_t last_tick;
    std::vector<std::string> shapes;
  };

  // Absent if none is stored.
  std::optional<uint64_t> tick;
  std::vector<Stretch> stretches;
};

struct CheckpointUpdate {
  size_t byte_count() const;

  // The stored stretches that stay.
  int64_t first_kept = 1;
  int64_t last_kept = 0;
  std::vector<CheckpointPart> parts;
  // These two are of the whole checkpoint, as it will then be.
  std::vector<std::string> shapes;
  CheckpointOutline outline;
};

// The copy has the history from the stored tick on, and shapes that the store lent.
CheckpointUpdate EncodeCheckpoint(const LiveCopy& copy, const CheckpointOutline& stored);
// In a transaction that has locked the scene's row. It is also right if an update from the same
// stored checkpoint was committed unawares.
absl::Status WriteCheckpoint(Connection& connection, absl::string_view scene,
                             const CheckpointUpdate& update);

struct DecodedCheckpoint {
  SceneImage image;
  NumberedStep last_step;
  CheckpointOutline outline;
};

using ShapeLender =
    FunctionRef<absl::StatusOr<std::vector<ShapePtr>>(std::span<const std::string> ids)>;

// Errors are `lend`'s, or as ReadSceneRecord's but with a subject. The core has yet to check it.
absl::StatusOr<DecodedCheckpoint> DecodeCheckpoint(std::vector<CheckpointPart> parts,
                                                   ShapeLender lend);

}  // namespace hullwire::server
