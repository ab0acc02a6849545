// Holds contacts between convex shapes to the contract.
#pragma once

#include <gtest/gtest.h>

#include <vector>

#include "tests/unit/core/oracles/pair_batch.h"
#include "tests/unit/core/oracles/solids.h"

namespace hullwire::testing {

struct PlacedPair {
  Solid a;
  Pose pose_a;
  Solid b;
  Pose pose_b;

  PlacedPair Swapped() const { return {b, pose_b, a, pose_a}; }
  // In world axes, measured from A's position.
  ExactConvex ExactA() const;
  ExactConvex ExactB() const;
  // The contract's, on a distance.
  double Bound(double distance) const;
};

PairBatch BatchOf(const std::vector<PlacedPair>& pairs);

// Moves B along the best axis until the signed distance is about `distance`.
PlacedPair AtDistance(PlacedPair pair, double distance);

// Checks the distance, the normal and every point. The row's points are measured from the shapes'
// own origin. Any of several tied normals passes.
::testing::AssertionResult IsExactContact(const ContactRow& row, const ExactConvex& a,
                                          const ExactConvex& b, double exact_distance, double bound,
                                          double margin);

// Judges the flags and contacts of all four details, on every instruction set. Returns the
// manifolds.
std::vector<ContactRow> JudgePairs(const std::vector<PlacedPair>& pairs, float margin = 0);

}  // namespace hullwire::testing
