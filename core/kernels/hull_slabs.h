#pragma once

#include <cstdint>

#include "hullwire/core/kernels/polytope.h"
#include "hullwire/core/math/transform.h"

namespace hullwire {

inline constexpr uint32_t kSlabs = kWidestLanes;

// The axes of an icosahedron's corners and faces, as three columns. None is longer than 1, and
// every direction is within 23 degrees of one.
inline constexpr float kSlabAxes[3][kSlabs] = {
    {0, 0, 0.5257F, -0.5257F, 0.8506F, 0.8506F, 0.5773F, 0.5773F, 0.5773F, 0.5773F, 0, 0, 0.9341F,
     0.9341F, 0.3568F, -0.3568F},
    {0.5257F, -0.5257F, 0.8506F, 0.8506F, 0, 0, 0.5773F, 0.5773F, -0.5773F, -0.5773F, 0.9341F,
     0.9341F, 0.3568F, -0.3568F, 0, 0},
    {0.8506F, 0.8506F, 0, 0, 0.5257F, -0.5257F, 0.5773F, -0.5773F, 0.5773F, -0.5773F, 0.3568F,
     -0.3568F, 0, 0, 0.9341F, 0.9341F}};

// How far a body reaches from its position along each of those axes of the world, either way.
struct alignas(64) Slabs {
  float low[kSlabs];
  float high[kSlabs];
};

// A hull whose slabs are wanted.
struct SlabFit {
  const Polytope* hull;
  Slabs* slabs;
  Matrix3<float> rotation;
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
