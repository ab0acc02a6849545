// Holds the contacts of meshes, height fields and compounds to the contract, by trying every
// element of one shape against every element of the other.
#pragma once

#include <cstddef>
#include <vector>

#include "tests/unit/core/oracles/assemblies.h"
#include "tests/unit/core/oracles/pair_batch.h"

namespace hullwire::testing {

struct PlacedAssemblies {
  Assembly a;
  Pose pose_a;
  Assembly b;
  Pose pose_b;

  PlacedAssemblies Swapped() const { return {b, pose_b, a, pose_a}; }
};

// On every instruction set.
CollideResult CollideOnce(const ShapePtr& a, const Pose& pose_a, const ShapePtr& b,
                          const Pose& pose_b, float margin, Detail detail = Detail::kManifold);

// What the judged pairs were like, so that a test can tell that it met each case.
struct PartsTally {
  size_t misses = 0;
  size_t apart = 0;
  size_t penetrating = 0;
  size_t buried = 0;
};

// Judges all four details at each margin, in both orders, on every instruction set.
void JudgeParts(const PlacedAssemblies& pair, const std::vector<float>& margins, PartsTally& tally);

}  // namespace hullwire::testing
