#pragma once

#include "server/config/settings.h"
#include "server/scenes/scene_registry.h"
#include "server/services/open_calls.h"
#include "server/telemetry/metrics.h"

namespace hullwire::server {

// The figures that are read from the daemon's parts at each scrape. It borrows them all.
void AddDaemonMetrics(Metrics& metrics, const Settings& settings, const OpenCalls& calls,
                      const SceneRegistry& scenes);

}  // namespace hullwire::server
