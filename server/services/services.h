// The daemon's gRPC services. Each borrows its arguments.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "server/scenes/durable/scene_directory.h"
#include "server/services/service.h"
#include "server/services/workspaces.h"
#include "server/store/shape_store.h"

namespace hullwire::server {

std::unique_ptr<Service> MakeShapeService(ServiceEnvironment environment, ShapeStore& store);

std::unique_ptr<Service> MakeCollisionService(ServiceEnvironment environment, ShapeStore& store,
                                              Workspaces& workspaces);

std::unique_ptr<Service> MakeServerService(ServiceEnvironment environment,
                                           const Settings& settings);

std::unique_ptr<Service> MakeSceneService(ServiceEnvironment environment, SceneDirectory& scenes,
                                          ShapeStore& store, Workspaces& workspaces);

// The server and the named services are SERVING until a drain starts.
std::unique_ptr<Service> MakeHealthService(ServiceEnvironment environment,
                                           std::vector<std::string> services);

}  // namespace hullwire::server
