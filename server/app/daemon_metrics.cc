#include "server/app/daemon_metrics.h"

#include <string>

#include "server/telemetry/process_metrics.h"

namespace hullwire::server {
namespace {

Metrics::Reading Constant(size_t value) {
  return [value] { return static_cast<double>(value); };
}

void AddCalls(Metrics& metrics, const OpenCalls& calls, CallKind kind, const char* label,
              size_t limit) {
  metrics.AddGauge({"hullwire_open_calls", "Calls in progress.", {{"kind", label}}},
                   [&calls, kind] { return static_cast<double>(calls.count(kind)); });
  metrics.AddGauge({"hullwire_max_open_calls", "The limit on them.", {{"kind", label}}},
                   Constant(limit));
}

}  // namespace

void AddDaemonMetrics(Metrics& metrics, const Settings& settings, const OpenCalls& calls,
                      const SceneRegistry& scenes) {
  AddProcessMetrics(metrics);
  metrics.AddGauge({"hullwire_build_info",
                    "Always 1.",
                    {{"version", HULLWIRE_VERSION},
                     {"instruction_set", std::string(Name(settings.instruction_set))}}},
                   Constant(1));
  metrics.AddGauge({"hullwire_workers", "Threads that share large batches."},
                   Constant(settings.workers));
  AddCalls(metrics, calls, CallKind::kUnary, "unary", settings.limits.max_unary_calls);
  AddCalls(metrics, calls, CallKind::kStream, "stream", settings.limits.max_streams);
  metrics.AddGauge({"hullwire_scenes", "Scenes in this daemon's memory."},
                   [&scenes] { return static_cast<double>(scenes.size()); });
  metrics.AddGauge({"hullwire_max_scenes", "The limit on them."},
                   Constant(settings.limits.max_scenes));
}

}  // namespace hullwire::server
