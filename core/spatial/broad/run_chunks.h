#pragma once

#include <cstddef>

#include "hullwire/core/parallel/worker_pool.h"

namespace hullwire {

// Work on fewer boxes than this is over before another thread would wake.
inline constexpr size_t kBoxesWorthSharing = 4096;

// Calls task(chunk) for each chunk. `pool` may be null.
template <class Task>
void RunChunks(WorkerPool* pool, size_t chunks, const Task& task) {
  if (pool != nullptr && pool->workers() > 1 && chunks > 1) {
    pool->ForEach(chunks, [&](size_t chunk, size_t /*seat*/) { task(chunk); });
    return;
  }
  for (size_t chunk = 0; chunk < chunks; ++chunk) task(chunk);
}

}  // namespace hullwire
