#include "server/app/memory_remedies.h"

#include <chrono>

#include "server/app/process.h"
#include "server/memory/refusal.h"

namespace hullwire::server {

MemoryRemedies RemediesOf(const MemoryBudget& budget, Workspaces& workspaces, ShapeStore& store,
                          OpenCalls& calls, grpc::ResourceQuota& quota) {
  // Small requests need their shapes most when there is no room to load them again.
  const size_t least_cache_bytes = budget.usage().budget_bytes / 32;
  const auto shed = [&, least_cache_bytes](size_t bytes) {
    workspaces.DropSpares();
    if (bytes > 0) store.ShrinkCache(bytes, least_cache_bytes);
    ReleaseFreeMemory();
  };
  const auto end_large_reads = [&](bool is_surge) {
    // A small request has come by then.
    constexpr std::chrono::milliseconds kLongRead{20};
    const auto now = OpenCalls::Clock::now();
    return calls.EndLargeReads(OverBudget(), is_surge ? now : now - kLongRead);
  };
  return {shed, end_large_reads, [&](size_t bytes) { quota.Resize(bytes); }};
}

}  // namespace hullwire::server
