#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "hullwire/core/base/result.h"
#include "hullwire/core/query/collide_query.h"
#include "hullwire/core/spatial/broad_phase.h"
#include "hullwire/core/spatial/keyed_pairs.h"

namespace hullwire {

// The broad phase's pairs, or an error that explains its limit or says that it was cancelled.
Status FindCandidates(BroadPhase& broad_phase, const QueryLimits& limits, WorkerPool* pool,
                      FunctionRef<bool()> cancelled, Column<SlotPair>& candidates);

// Whether so many candidates may go on to the exact test. Most of them miss.
Status CheckTestedPairs(size_t count, const QueryLimits& limits);

// Lists the pairs of a query with `all_pairs` that may hit. It keeps its memory between calls.
class AllPairsFinder {
 public:
  explicit AllPairsFinder(InstructionSet instruction_set) : broad_phase_(instruction_set) {}

  // A then B per pair, in ascending order. They last until the next call.
  Result<std::span<const uint32_t>> Find(const CollideQuery& query, const QueryLimits& limits,
                                         WorkerPool* pool, FunctionRef<bool()> cancelled);

  size_t capacity_bytes() const;

 private:
  BroadPhase broad_phase_;
  Column<SlotPair> candidates_;
  Column<KeyedPair> sorted_;
  Column<KeyedPair> spare_;
  Column<uint32_t> pairs_;
};

}  // namespace hullwire
