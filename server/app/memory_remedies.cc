#include "server/app/memory_remedies.h"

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
  return {shed, [&] { return calls.EndLargeReads(OverBudget(), OpenCalls::Clock::now()); },
          [&](size_t bytes) { quota.Resize(bytes); }};
}

}  // namespace hullwire::server
