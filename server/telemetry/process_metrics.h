#pragma once

#include "server/telemetry/metrics.h"

namespace hullwire::server {

// The process's memory, CPU time, threads and files, under Prometheus's usual names.
void AddProcessMetrics(Metrics& metrics);

}  // namespace hullwire::server
