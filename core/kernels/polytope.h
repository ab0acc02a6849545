// A hull or box as the kernels read it. A record that is a template over its number type is made of
// groups of four floats, and can be gathered into registers, one record per lane.
#pragma once

#include <cstdint>

#include "hullwire/core/math/vector.h"

namespace hullwire {

// Past this many vertices, climbing from neighbour to neighbour beats scanning in lanes.
inline constexpr uint32_t kMaxPolytopeVertices = 512;
inline constexpr uint32_t kMaxPolytopeFaces = 2 * kMaxPolytopeVertices;
inline constexpr uint32_t kMaxPolytopeEdges = 3 * kMaxPolytopeVertices;

inline constexpr uint32_t kWidestLanes = 16;
// Columns are padded to a whole number of runs, of which a small hull has one.
inline constexpr uint32_t kVertexRun = kWidestLanes;
inline constexpr uint32_t kFaceRun = 2 * kWidestLanes;

// A point id is A's feature code in the high half and B's in the low. A face's or edge's code is
// its index; a vertex's lies past every edge. Edge meets edge and vertex meets face, so no two
// corners of a contact polygon share an id.
inline constexpr uint32_t kFirstVertexCode = 0xC000;

template <class T>
struct Balls {
  Vector3<T> centre;
  // One ball about the centre holds the shape, and the shape holds the other.
  T outer_radius;
  T inner_radius;
  T reach;
  // 1 or 0.
  T is_box;
  T unused;
};

template <class T>
struct BoxSize {
  Vector3<T> half_extents;
  T unused;
};

// An edge as its arc on the Gauss map; see EdgeArc. For a normal x * middle + y * across on the
// arc, the edge's plane has the offset x * middle_offset + y * across_offset.
template <class T>
struct Arc {
  Vector3<T> middle;
  T middle_offset;
  Vector3<T> across;
  T across_offset;
  T cosine;
  T sine;
  // As bits: the face at negative y in the low half, the other in the high.
  T faces;
  T unused;
};

// A face, if it has three or four corners. A triangle repeats its last one.
template <class T>
struct Patch {
  struct Corner {
    Vector3<T> position;
    // As bits: the vertex's code in the low half, and in the high that of the edge leaving it.
    T codes;
  };
  Vector3<T> normal;
  // As bits: the face's code, and the flags below.
  T code;
  Corner corners[4];
};

inline constexpr uint32_t kPatchHasMoreCorners = 1U << 16;
inline constexpr uint32_t kPatchIsNeedle = 1U << 17;
inline constexpr uint32_t kPatchIsTriangle = 1U << 18;

struct FaceSide {
  // The face beyond it.
  uint16_t neighbour;
  uint16_t edge;
};

// A face's first three sides, and where the others lie in Polytope::more_sides.
struct FaceSides {
  FaceSide first[3];
  uint16_t more_start;
  uint16_t more_end;
};

// One step round a vertex. The face holds this neighbour and the step before's.
struct FanStep {
  uint16_t face;
  uint16_t neighbour;
};

inline constexpr uint32_t kCoarseEdges = 64;
inline constexpr uint32_t kCoarseWitnesses = kVertexRun / 2;

// A small hull again, with its faces in 16 bits. Their padding repeats face 0.
struct alignas(64) CoarseHull {
  // The vertices as three columns, and room to read a register from the middle of the last. One in
  // the first half has its opposite at the same place in the second, or else itself.
  float opposites[3 * kVertexRun + kCoarseWitnesses];
  uint8_t vertex_indices[kVertexRun];
  // In units of 2^-15, and for the offsets, of that share of the reach.
  alignas(64) int16_t normals[3][kFaceRun];
  int16_t offsets[kFaceRun];
  uint8_t edge_faces[2][kCoarseEdges];
  // As Polytope::planes, but each in one cache line.
  struct {
    Vec3 normal;
    float offset;
  } planes[kFaceRun];
};

// All that a flag needs is in the first cache line. A small hull's CoarseHull follows in memory.
struct alignas(64) Polytope {
  Balls<float> balls;
  BoxSize<float> box;
  // Three columns, x y z. The padding repeats vertex 0.
  const float* vertices;
  uint16_t vertex_count;
  uint16_t vertex_stride;
  uint16_t face_count;
  uint16_t face_stride;

  // Four columns: the normal's x y z and the offset. The padding is a plane far outside.
  const float* planes;
  const FaceSides* sides;
  const FaceSide* more_sides;
  const Arc<float>* arcs;
  const Patch<float>* patches;
  // Vertex i's steps are fans[fan_starts[i]] up to fans[fan_starts[i + 1]]. A register past them
  // can be read.
  const uint16_t* fan_starts;
  const FanStep* fans;
  // Per step, the edge to its neighbour.
  const uint16_t* fan_edges;
};

}  // namespace hullwire
