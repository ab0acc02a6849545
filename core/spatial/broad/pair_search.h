#pragma once

#include <cstddef>

#include "hullwire/core/base/column.h"
#include "hullwire/core/kernels/tree_kernels.h"
#include "hullwire/core/parallel/worker_pool.h"
#include "hullwire/core/spatial/broad/box_forest.h"

namespace hullwire {

// As BroadPhase::FindChangedPairs. A busy tree is collided whole, with itself and with the others,
// passing over branches in which nothing changed. The changed boxes of any other tree are looked up
// one by one. Pairs come out as they are found, so a pile reaches the limit at once.
[[nodiscard]] bool SearchChangedPairs(const BoxForest& forest, const TreeKernels& kernels,
                                      size_t limit, WorkerPool* pool, Column<SlotPair>& pairs,
                                      FunctionRef<bool()> cancelled);

}  // namespace hullwire
