#pragma once

#include <memory>
#include <vector>

#include "server/services/service.h"

namespace hullwire::server {

// Adds reflection, under both of its names. It lists what `services` then holds.
void AddReflectionServices(ServiceEnvironment environment,
                           std::vector<std::unique_ptr<Service>>& services);

}  // namespace hullwire::server
