// A scene with its shapes, as bytes that any daemon of this release or a later one can take.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "server/scenes/archive/envelope.h"
#include "server/scenes/durable/scene_directory.h"
#include "server/store/shape_store.h"

namespace hullwire::server {

// The image's shapes were lent by `store`. Equal scenes give equal bytes.
absl::StatusOr<std::string> WriteArchive(const SceneImage& image, ShapeStore& store);

// Stores the shapes and makes the scene, or does neither. An empty `name` stands for the archive's.
absl::StatusOr<LiveScenePtr> ImportArchive(absl::string_view archive, absl::string_view name,
                                           SceneDirectory& scenes, ShapeStore& store,
                                           Collider& collider, FunctionRef<bool()> cancelled);

}  // namespace hullwire::server
