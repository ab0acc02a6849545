#pragma once

#include <grpcpp/resource_quota.h>

#include "server/memory/budget.h"
#include "server/services/open_calls.h"
#include "server/services/workspaces.h"
#include "server/store/shape_store.h"

namespace hullwire::server {

// What the daemon's parts can do when memory is short. It borrows them.
MemoryRemedies RemediesOf(const MemoryBudget& budget, Workspaces& workspaces, ShapeStore& store,
                          OpenCalls& calls, grpc::ResourceQuota& quota);

}  // namespace hullwire::server
