// The figures that are read from the daemon's parts at each scrape. Each borrows its arguments.
#pragma once

#include "server/access/access.h"
#include "server/config/settings.h"
#include "server/memory/budget.h"
#include "server/scenes/scene_registry.h"
#include "server/services/open_calls.h"
#include "server/store/database.h"
#include "server/store/shape_store.h"
#include "server/telemetry/metrics.h"

namespace hullwire::server {

void AddDaemonMetrics(Metrics& metrics, const Settings& settings, const OpenCalls& calls,
                      const SceneRegistry& scenes);
void AddMemoryMetrics(Metrics& metrics, const MemoryBudget& budget);
void AddStoreMetrics(Metrics& metrics, const Database& database, const ShapeStore& store);
void AddAccessMetrics(Metrics& metrics, const Access& access);

}  // namespace hullwire::server
