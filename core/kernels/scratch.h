// Memory that the kernels' stages pass to each other. Only its size concerns their callers.
#pragma once

#include <cstdint>

#include "hullwire/core/kernels/pair_block.h"
#include "hullwire/core/kernels/polytope.h"
#include "hullwire/core/math/transform.h"

namespace hullwire {

template <class T>
struct PairPlacement {
  RigidTransform<T> b_in_a;
  Vector3<T> a_origin_in_b;
  // The sum of the two reaches.
  T scale;
};

template <class T>
struct PairReport {
  Matrix3<T> a_to_world;
  T margin;
  // Half of the contract's bound on a distance of zero.
  T tolerance;
  // The scale, and the distance between the centres. No coordinate of the pair is much larger.
  T span;
};

// The corners of the simplex that GJK ended on. As bits: A's vertex in the low half, B's in the
// high.
template <class T>
struct ClosestVertices {
  T corners[3];
  T unused;
};

// The direction from A's centre to B's.
template <class T>
struct CentreAxis {
  Vector3<T> in_a;
  // Of B's origin along it.
  T offset;
  Vector3<T> in_b;
  // A separation past this is surely a miss.
  T sure_miss;
};

// A witness is a point of one hull, tried against every face of the other.
inline constexpr uint32_t kMaxWitnesses = 32;

struct alignas(64) FaceTable {
  // Per face, the depth of the deepest witness behind it.
  float depths[kMaxPolytopeFaces];
  // Per face, a bit for each witness that is deep enough to rule out an edge.
  uint32_t deep_witnesses[kMaxPolytopeFaces];
  // One row of faces per witness.
  float witness_depths[(kMaxWitnesses + 1) * kMaxPolytopeFaces];
};

// Past this many edge pairs, expanding a polytope in doubles is quicker than trying them all.
inline constexpr uint32_t kMaxEdgePairs = 4096;

struct EdgePair {
  uint16_t pair;
  uint16_t edge_a;
  uint16_t edge_b;
  uint16_t unused;
};

struct alignas(64) KernelScratch {
  PairPlacement<float> placements[kBlockPairs];
  PairReport<float> reports[kBlockPairs];
  CentreAxis<float> centre_axes[kBlockPairs];
  ClosestVertices<float> closest_vertices[kBlockPairs];
  FaceTable faces_of_a;
  FaceTable faces_of_b;
  EdgePair edge_pairs[2 * kMaxEdgePairs + kWidestLanes];
};

}  // namespace hullwire
