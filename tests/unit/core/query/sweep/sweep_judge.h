// Holds sweeps to the contract, by measuring exact distances at many moments.
#pragma once

#include <gtest/gtest.h>

#include <vector>

#include "tests/unit/core/oracles/pair_batch.h"
#include "tests/unit/core/query/sweep/swept_bodies.h"

namespace hullwire::testing {

struct SweptPair {
  SweptBody a;
  SweptBody b;

  SweptPair Swapped() const { return {b, a}; }
  // The contract's, on a distance.
  double Bound(double distance) const;
  // The distance never changes faster.
  double Speed() const;
  bool is_straight() const { return a.angle() == 0 && b.angle() == 0; }
};

// Pairs as a query, which borrows this.
class SweepQuery {
 public:
  explicit SweepQuery(const std::vector<SweptPair>& pairs);
  CollideQuery Query(Detail detail, float margin, bool closest_approach = false) const;

 private:
  PairBatch starts_;
  PairBatch ends_;
};

struct SweepAnswer {
  bool hit;
  // -1 without rows.
  double fraction;
  std::vector<ContactRow> rows;
};

// On every instruction set.
SweepAnswer Sweep(const SweptPair& pair, float margin = 0, Detail detail = Detail::kManifold,
                  bool closest_approach = false);

// Whether two pieces are within `distance` at one of many even steps from `start` to `end`.
bool ComesWithin(const SweptPair& pair, double distance, double start, double end);

// Both judge all four details, and return the answer with manifolds. The insides of meshes and
// height fields must play no part.
SweepAnswer JudgeFirstHit(const SweptPair& pair, float margin = 0);
SweepAnswer JudgeClosestApproach(const SweptPair& pair, float margin);

}  // namespace hullwire::testing
