#pragma once

#include <memory>

#include "server/scenes/scene_registry.h"
#include "server/services/service.h"
#include "server/services/workspaces.h"

namespace hullwire::server {

// It borrows its arguments.
std::unique_ptr<Service> MakeInspectorService(ServiceEnvironment environment, SceneRegistry& scenes,
                                              Workspaces& workspaces);

}  // namespace hullwire::server
