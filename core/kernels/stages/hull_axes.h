// The separating axis test for two hulls: the faces of both, then the edge pairs that remain.
#pragma once

#include <cstdint>

#include "hullwire/core/kernels/scratch.h"
#include "hullwire/core/kernels/stages/edge_axes.h"
#include "hullwire/core/kernels/stages/face_search.h"
#include "hullwire/core/kernels/stages/pair_list.h"
#include "hullwire/core/kernels/stages/support.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire::HULLWIRE_ISA {

// In PairFaces, one that is yet to be chosen.
inline constexpr uint16_t kNoFace = 0xFFFF;

// Drops the pairs that the axis between their centres shows to miss.
[[gnu::flatten]] inline PairList TryCentreAxes(const PairList& pairs, const PairBlock& block,
                                               const KernelScratch& scratch) {
  PairList open;
  for (const uint32_t pair : pairs) {
    const CentreAxis<float>& axis = scratch.centre_axes[pair];
    if (axis.sure_miss == kInfinity) {
      open.Add(pair);
      continue;
    }
    const Floats heights =
        LowestHeight(*block.b[pair], axis.in_b) + LowestHeight(*block.a[pair], -axis.in_a);
    open.AddIf(First(heights) + axis.offset <= axis.sure_miss, pair);
  }
  return open;
}

// Finds each pair's axis of greatest separation, or else stops at the first that is positive.
// With `flags_only` it does not look among axes that surely overlap, and may report one of those
// with no normal. Returns the pairs that it did not leave undecided.
[[gnu::flatten]] inline PairList FindHullAxes(const PairList& pairs, bool flags_only,
                                              PairBlock& block, KernelScratch& scratch) {
  PairList decided;
  EdgePairQueue edge_pairs(block, scratch);
  EdgeList edges_of_a, edges_of_b;
  for (const uint32_t pair : pairs) {
    const Polytope &a = *block.a[pair], &b = *block.b[pair];
    const PairPlacement<float>& placed = scratch.placements[pair];
    const RigidTransform<float> a_in_b{Transposed(placed.b_in_a.rotation), placed.a_origin_in_b};
    const float sure_depth = placed.scale * kSureSeparation;

    FaceSearch faces_of_a(a, b, placed.b_in_a, scratch.faces_of_a);
    FaceSearch faces_of_b(b, a, a_in_b, scratch.faces_of_b);
    float depth = flags_only ? sure_depth : kInfinity;
    PairFaces faces{0, kNoFace};
    for (bool searching = true; searching && depth >= 0;) {
      searching = false;
      if (faces_of_a.shallowest().value < depth) {
        const Lowest face = faces_of_a.SettleShallowest();
        if (face.value < depth) {
          depth = face.value;
          faces = {static_cast<uint16_t>(face.index), kNoFace};
        }
        searching = true;
      }
      if (faces_of_b.shallowest().value < depth) {
        const Lowest face = faces_of_b.SettleShallowest();
        if (face.value < depth) {
          depth = face.value;
          faces = {kNoFace, static_cast<uint16_t>(face.index)};
        }
        searching = true;
      }
    }
    block.faces[pair] = faces;
    block.axes[pair].separation = 0.0F - depth;
    block.work += 100 + (faces_of_a.witnesses() * (a.face_count + b.vertex_count) +
                         faces_of_b.witnesses() * (b.face_count + a.vertex_count)) /
                            8;

    if (depth >= 0) {
      const float depth_to_beat = depth - placed.scale * kFacePreference;
      // The cut holds only for witnesses that are truly inside, whatever the rounding.
      const float cut = depth_to_beat > sure_depth ? depth_to_beat : sure_depth;
      faces_of_a.ListOpenEdges(cut, edges_of_a);
      faces_of_b.ListOpenEdges(cut, edges_of_b);
      if (edges_of_a.count * edges_of_b.count > kMaxEdgePairs) {
        block.outcomes[pair] = PairOutcome::kUndecided;
        continue;
      }
      edge_pairs.Add(pair, edges_of_a, edges_of_b, -depth_to_beat);
    }
    decided.Add(pair);
  }
  edge_pairs.Flush();
  return decided;
}

// Where a face gave the axis, fills in its normal and chooses the other hull's face.
[[gnu::flatten]] inline void ChooseIncidentFaces(const PairList& pairs, PairBlock& block,
                                                 const KernelScratch& scratch) {
  PairList by_face_of_a, by_face_of_b;
  for (const uint32_t pair : pairs) {
    by_face_of_a.AddIf(block.faces[pair].b == kNoFace, pair);
    by_face_of_b.AddIf(block.faces[pair].a == kNoFace, pair);
  }
  const auto incident_face = [&](uint32_t pair, const Polytope& hull, const Vec3& direction) {
    return FaceAtLowestVertex(hull, LowestVertex(hull, direction).index, direction,
                              scratch.placements[pair].scale * kLevelTolerance);
  };
  for (const uint32_t pair : by_face_of_a) {
    const Vec3 normal_in_a = NormalOf(*block.a[pair], block.faces[pair].a);
    const Vec3 normal_in_b = RotateBack(scratch.placements[pair].b_in_a.rotation, normal_in_a);
    block.axes[pair].normal_in_a = normal_in_a;
    block.faces[pair].b = incident_face(pair, *block.b[pair], normal_in_b);
  }
  for (const uint32_t pair : by_face_of_b) {
    const Vec3 outward_in_a = Rotate(scratch.placements[pair].b_in_a.rotation,
                                     NormalOf(*block.b[pair], block.faces[pair].b));
    block.axes[pair].normal_in_a = -outward_in_a;
    block.faces[pair].a = incident_face(pair, *block.a[pair], outward_in_a);
  }
}

}  // namespace hullwire::HULLWIRE_ISA
