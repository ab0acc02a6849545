#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "absl/status/statusor.h"
#include "server/scenes/durable/connection_pool.h"
#include "server/scenes/durable/replica.h"
#include "server/store/shape_store.h"

namespace hullwire::server {

// Makes a stored scene live and this daemon's. Any thread may call it.
class SceneLoader {
 public:
  // A scene that is ready but for its claim.
  struct Draft;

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
  // Does the work of Load while an owner's lease runs out. It needs the name's lock. Load uses the
  // draft if someone still has it and the row is unchanged, and is the one to report a failure.
  std::shared_ptr<Draft> ReadAhead(const SceneRow& row, FunctionRef<bool()> cancelled);

 private:
  // Null unless there is one of the row as it is now.
  std::shared_ptr<Draft> FindDraft(const SceneRow& row);
  absl::Status Rebuild(const SceneRow& row, FunctionRef<bool()> cancelled, Draft& draft);
  absl::StatusOr<DecodedCheckpoint> Read(const SceneRow& row, FunctionRef<bool()> cancelled);
  absl::Status Claim(const SceneRow& row, const Standing& standing, const LiveScenePtr& scene,
                     CheckpointOutline stored);
  absl::Status Refuse(const SceneRow& row, const absl::Status& cause);

  Replica& replica_;
  SceneRegistry& registry_;
  ConnectionPool& connections_;
  ShapeStore& shapes_;
  const ColliderOptions collider_options_;
  std::mutex drafts_mutex_;
  std::map<std::string, std::weak_ptr<Draft>> drafts_;
};

}  // namespace hullwire::server
