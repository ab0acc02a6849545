#pragma once

#include <cstddef>
#include <cstdint>

#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/scene/queries/probe_search.h"
#include "hullwire/core/scene/queries/query_budget.h"

namespace hullwire {

// A probe's index, and a body's id or another probe's index.
struct ProbePair {
  uint32_t probe;
  uint32_t other;
  bool is_self;
};

// The rows of one pair that hits. There are none with Detail::kFlags.
struct PairRows {
  ProbePair pair;
  const Contacts& contacts;
  RowRange range;
  bool truncated;
};

// Pairs that wait for the exact test, which is quicker for many at once. It keeps its memory.
class ProbePairs {
 public:
  bool full() const { return pairs_.size() >= kCapacity; }
  void clear();
  void Add(const ProbePair& pair, const PlacedProbe& a, const PlacedProbe& b, bool sweeps);

  // Tests them as `probes` asks, calls visit for each that hits, in order, and forgets them.
  Status Flush(const Probes& probes, QueryContext& context, QueryBudget& budget,
               FunctionRef<void(const PairRows&)> visit);

  size_t capacity_bytes() const;

 private:
  // Enough to share among a pool, and few enough to stay in the cache.
  static constexpr size_t kCapacity = 4096;

  struct PoseColumns {
    void Add(const Pose& pose);
    Poses poses() const { return {positions, rotations}; }

    Column<double> positions;
    Column<float> rotations;
  };

  Column<ProbePair> pairs_;
  // Two of each per pair.
  Column<const Shape*> shapes_;
  PoseColumns starts_;
  PoseColumns ends_;
  CollideResult result_;
};

}  // namespace hullwire
