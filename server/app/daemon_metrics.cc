#include "server/app/daemon_metrics.h"

#include <chrono>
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

void AddMemoryMetrics(Metrics& metrics, const MemoryBudget& budget) {
  const auto reading = [&budget](auto MemoryUsage::* figure) {
    return [&budget, figure] { return static_cast<double>(budget.usage().*figure); };
  };
  metrics.AddGauge({"hullwire_memory_budget_bytes", "The memory budget."},
                   reading(&MemoryUsage::budget_bytes));
  metrics.AddGauge({"hullwire_memory_used_bytes", "What counts against the budget."},
                   reading(&MemoryUsage::used_bytes));
  metrics.AddGauge({"hullwire_memory_heap_bytes", "Allocated memory."},
                   reading(&MemoryUsage::heap_bytes));
  metrics.AddTotal({"hullwire_memory_refusals_total", "Allocations that the budget refused."},
                   reading(&MemoryUsage::refusals));
  metrics.AddTotal({"hullwire_memory_sheddings_total", "Times that caches were given up for room."},
                   reading(&MemoryUsage::sheddings));
}

void AddStoreMetrics(Metrics& metrics, const Database& database, const ShapeStore& store) {
  metrics.AddGauge({"hullwire_store_up", "0 while the store does not answer."},
                   [&store] { return store.reachable() ? 1.0 : 0.0; });
  metrics.AddTotal({"hullwire_store_errors_total", "Statements that failed in the store."},
                   [&database] { return static_cast<double>(database.failures()); });
}

void AddAccessMetrics(Metrics& metrics, const Access& access) {
  metrics.AddTotal(
      {"hullwire_reload_failures_total", "Changed certificate or tokens files that were refused."},
      [&access] { return static_cast<double>(access.failed_reloads()); });
  if (access.certificates() == nullptr) return;
  metrics.AddGauge({"hullwire_certificate_expiry_timestamp_seconds",
                    "When the certificate in force expires, in Unix time."},
                   [&access] {
                     return static_cast<double>(
                         std::chrono::system_clock::to_time_t(access.certificates()->expires));
                   });
}

}  // namespace hullwire::server
