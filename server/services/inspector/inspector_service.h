#pragma once

#include <memory>

#include "server/scenes/durable/scene_directory.h"
#include "server/services/service.h"
#include "server/services/workspaces.h"

namespace hullwire::server {

// It borrows its arguments.
std::unique_ptr<Service> MakeInspectorService(ServiceEnvironment environment,
                                              SceneDirectory& scenes, Workspaces& workspaces);

}  // namespace hullwire::server
