#pragma once

#include <cstdint>
#include <span>

#include "hullwire/core/parallel/worker_pool.h"

namespace hullwire {

struct alignas(16) CentredSlot {
  double centre[3];
  uint32_t slot;
};

// Orders the items so that each aligned run of 8, 64, 512 and so on is one cell of a k-d tree. The
// cells are cut by count, so neither outliers nor far clusters crowd the rest into a few of them.
// The order is the same with any pool, which may be null.
void OrderIntoCells(std::span<CentredSlot> items, WorkerPool* pool);

}  // namespace hullwire
