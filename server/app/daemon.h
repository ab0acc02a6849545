#pragma once

#include "absl/status/status.h"
#include "server/config/settings.h"

namespace hullwire::server {

// Serves until SIGTERM or SIGINT, then drains. An error means that it could not start.
absl::Status RunDaemon(const Settings& settings);

}  // namespace hullwire::server
