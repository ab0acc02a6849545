#pragma once

#include "absl/status/statusor.h"
#include "server/scenes/durable/claims.h"
#include "server/store/shape_store.h"

namespace hullwire::server {

// Makes a stored scene live and this daemon's. Any thread may call it.
class SceneLoader {
 public:
  SceneLoader(Replica& replica, SceneRegistry& registry, ConnectionPool& connections,
              ShapeStore& shapes, const ColliderOptions& collider_options)
      : replica_(replica),
        registry_(registry),
        connections_(connections),
        shapes_(shapes),
        collider_options_(collider_options) {}

  // Needs the name's lock, and a row that no replica holds. The claim comes last, so a scene that
  // cannot be loaded stays as it is. ABORTED if another was quicker.
  absl::StatusOr<LiveScenePtr> Load(const SceneRow& row, const Standing& standing,
                                    FunctionRef<bool()> cancelled);

 private:
  absl::StatusOr<DecodedCheckpoint> Read(const SceneRow& row, FunctionRef<bool()> cancelled);
  absl::Status Claim(const SceneRow& row, const Standing& standing, const LiveScenePtr& scene,
                     CheckpointOutline stored);
  absl::Status Refuse(const SceneRow& row, const absl::Status& cause);

  Replica& replica_;
  SceneRegistry& registry_;
  ConnectionPool& connections_;
  ShapeStore& shapes_;
  const ColliderOptions collider_options_;
};

}  // namespace hullwire::server
