#pragma once

#include <cstdint>

#include "hullwire/core/kernels/polytope.h"
#include "hullwire/core/math/transform.h"

namespace hullwire {

inline constexpr uint32_t kSlabs = kWidestLanes;

// How far a body reaches from its position along each of some fixed axes of the world, either way.
// The first three are x, y and z.
struct alignas(64) Slabs {
  float low[kSlabs];
  float high[kSlabs];
};

// A hull whose slabs are wanted.
struct SlabFit {
  const Polytope* hull;
  Slabs* slabs;
  Quat rotation;
  float margin;
};

// Two bodies, and B's position less A's.
struct SlabPair {
  const Slabs* a;
  const Slabs* b;
  Vec3 a_to_b;
  // Output.
  uint32_t overlaps;
};

}  // namespace hullwire
