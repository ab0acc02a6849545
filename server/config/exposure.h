#pragma once

#include "absl/status/status.h"
#include "server/config/settings.h"

namespace hullwire::server {

// Refuses to let other machines in unasked, and adds a warning where it is allowed but unsafe.
absl::Status CheckExposure(Settings& settings);

}  // namespace hullwire::server
