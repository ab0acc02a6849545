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

// A vertex of B less a vertex of A.
template <class T>
struct SimplexPoint {
  Vector3<T> position;
  Vector3<T> on_a;
  // As TrialResult's.
  T vertices;
};

// GJK's. It always has three corners, which may repeat, so that nothing branches.
template <class T>
struct GapSimplex {
  SimplexPoint<T> points[3];
  // Of the second and third points, in the blend that is closest to the origin.
  T weights[2];
};

// Positions and distances are in units of the pair's span, so that their fourth powers are normal
// floats.
template <class T>
struct GapSearch {
  GapSimplex<T> simplex;
  T distance;
  T to_units;
  T sure_hit;
  // As TrialAxis's.
  T sure_miss;
  // 1 if the trial axis is not the simplex's own, else 0.
  T leans;
};

// The next axis to try, at first that from A's centre to B's.
template <class T>
struct TrialAxis {
  // Towards A.
  Vector3<T> back_in_a;
  // Of B's origin along it.
  T offset;
  Vector3<T> in_b;
  // A separation past this is surely a miss.
  T sure_miss;
};

// The two vertices that face each other along the trial axis, each in its own frame.
template <class T>
struct TrialResult {
  Vector3<T> on_a;
  T gap;
  Vector3<T> on_b;
  // As bits: A's index in the low half, B's in the high.
  T vertices;
};

// A ball within the Minkowski difference, B less A, in A's frame. Lengths are in units of the span.
template <class T>
struct InnerBall {
  Vector3<T> centre;
  T radius;
  T to_units;
  T margin;
  T unused[2];
};

// Three points of the Minkowski difference, in the same units.
template <class T>
struct Portal {
  Vector3<T> corners[3];
  T unused[3];
};

struct Lowest {
  float value;
  uint32_t index;
};

// A witness is a point of one hull, tried against every face of the other. Only so many of a search
// rule out edges.
inline constexpr uint32_t kMaxWitnesses = 32;

// The search among one hull's faces. A pair has two: A's at an even index, and B's after it.
struct alignas(64) FaceSearch {
  const Polytope* hull;
  const Polytope* other;
  const RigidTransform<float>* other_in_hull;
  const RigidTransform<float>* hull_in_other;
  const FaceSides* sides;
  Lowest shallowest;
  // Its rows in the scratch's tables of faces.
  uint16_t first_face;
  uint16_t face_stride;
  uint16_t witness_count;
  // The other hull's vertex that is deepest behind the shallowest face.
  uint16_t support;
  // A witness this deep behind both faces of an edge rules it out.
  float cut;
  uint32_t open_edges;
};

// One that is not its search's first.
struct LaterWitness {
  uint32_t search;
  uint32_t bit;
};

// Pairs are searched together while their faces stay in the nearest caches.
inline constexpr uint32_t kSearchedPairs = 32;
inline constexpr uint32_t kSearchedFaces = 4 * kMaxPolytopeFaces;

// A FaceSearch between small hulls, in units that fit the pair into 16 bits.
struct alignas(64) CoarseTable {
  // The witnesses in their own hull's frame, and in this one's as RoundToTwins gives them.
  float chosen[3][kWidestLanes];
  uint32_t placed[3][kWidestLanes];
  // Along each face's normal.
  int16_t heights[kCoarseWitnesses][kFaceRun];
  int16_t offsets[kFaceRun];
  // Of the deepest witness behind each face.
  int16_t depths[kFaceRun];
  // A bit for each witness that is the second of its two opposites.
  uint32_t takes_second;
  float to_coarse;
};

inline constexpr uint32_t kCoarsePairs = 16;

// A face or an edge of a FaceSearch's hull.
struct SearchedFeature {
  uint16_t search;
  uint16_t index;
};

// Past this many edge pairs, expanding a polytope in doubles is quicker than trying them all.
inline constexpr uint32_t kMaxEdgePairs = 4096;

struct EdgePair {
  uint16_t pair;
  uint16_t edge_a;
  uint16_t edge_b;
  uint16_t unused;
};

// Lists have room for a loop that writes more than it keeps.
struct alignas(64) KernelScratch {
  PairPlacement<float> placements[kBlockPairs];
  RigidTransform<float> a_in_b[kBlockPairs + 1] = {};
  alignas(64) PairReport<float> reports[kBlockPairs];
  TrialAxis<float> trial_axes[kBlockPairs];
  // Of the first trial axis, and of the last.
  TrialResult<float> centre_results[kBlockPairs];
  TrialResult<float> trial_results[kBlockPairs];
  InnerBall<float> inner_balls[kBlockPairs];
  Portal<float> portals[kBlockPairs];
  GapSearch<float> gap_searches[kBlockPairs];
  // Where a face gave the axis, the other hull's vertex that is deepest behind it.
  uint16_t deepest_vertices[kBlockPairs];
  FaceSearch searches[2 * kSearchedPairs];
  CoarseTable coarse_tables[2 * kCoarsePairs];
  // Per face, the depth of the deepest witness behind it, and a bit for each that passes the cut.
  float deepest_depths[kSearchedFaces];
  uint32_t deep_witnesses[kSearchedFaces];
  // Per face, the depth of the first witness. Later witnesses have rows in the order they came.
  float first_depths[kSearchedFaces];
  float later_depths[kMaxWitnesses * kSearchedFaces];
  LaterWitness later_witnesses[kMaxWitnesses * 2 * kSearchedPairs];
  uint32_t later_witness_count;
  SearchedFeature shallow_faces[kSearchedFaces + kWidestLanes];
  SearchedFeature open_edges[3 * kSearchedFaces + kWidestLanes];
  EdgePair edge_pairs[2 * kMaxEdgePairs + kWidestLanes];
};

}  // namespace hullwire
