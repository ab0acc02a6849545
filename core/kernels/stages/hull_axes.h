// The separating axis test for two hulls: the faces of both, then the edge pairs that remain.
#pragma once

#include <cstdint>

#include "hullwire/core/kernels/scratch.h"
#include "hullwire/core/kernels/stages/edge_axes.h"
#include "hullwire/core/kernels/stages/face_search.h"
#include "hullwire/core/kernels/stages/open_edges.h"
#include "hullwire/core/kernels/stages/pair_list.h"
#include "hullwire/core/kernels/stages/small_hull_edges.h"
#include "hullwire/core/kernels/stages/small_hulls.h"
#include "hullwire/core/kernels/stages/support.h"
#include "hullwire/core/kernels/stages/trial_axes.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire::HULLWIRE_ISA {

// In PairFaces, one that is yet to be chosen.
inline constexpr uint16_t kNoFace = 0xFFFF;

// Gives each searched pair the axis of its best face. Returns those that the face does not
// separate, by their places among `pairs`.
inline PairList TakeFaceAxes(const PairIndex* pairs, uint32_t count, const BestFace* best,
                             PairBlock& block, KernelScratch& scratch, EdgePairQueue& edge_pairs) {
  PairList overlapping;

  for (uint32_t i = 0; i < count; ++i) {
    const uint32_t pair = pairs[i];
    const uint32_t faces =
        std::rotl(uint32_t{kNoFace} << 16 | best[i].face, best[i].search % 2 * 16);
    block.faces[pair] = {static_cast<uint16_t>(faces), static_cast<uint16_t>(faces >> 16)};
    block.axes[pair].separation = 0.0F - best[i].depth;
    scratch.deepest_vertices[pair] = best[i].deepest_vertex;
    overlapping.AddIf(best[i].depth >= 0, i);

    const float scale = scratch.placements[pair].scale;
    const float depth_to_beat = best[i].depth - scale * kFacePreference;
    edge_pairs.SetSeparationToBeat(pair, -depth_to_beat);
    FaceSearch &of_a = scratch.searches[2 * i], &of_b = scratch.searches[2 * i + 1];
    // The cut holds only for witnesses that are truly inside, whatever the rounding.
    const float sure_depth = scale * kSureSeparation;
    of_a.cut = of_b.cut = depth_to_beat > sure_depth ? depth_to_beat : sure_depth;
  }
  block.work += 100 * count;
  return overlapping;
}

// Queues each open edge of A with each of B. A pair that has too many is left undecided.
inline void PairOpenEdges(const PairIndex* pairs, const PairList& overlapping, uint32_t edges,
                          PairBlock& block, KernelScratch& scratch, EdgePairQueue& edge_pairs) {
  struct Partners {
    uint32_t first, count;
  } partners[2 * kSearchedPairs];
  uint32_t first = 0;
  for (const uint32_t i : overlapping) {
    const uint32_t of_a = scratch.searches[2 * i].open_edges;
    const uint32_t of_b = scratch.searches[2 * i + 1].open_edges;
    partners[2 * i] = {first + of_a, of_b};
    partners[2 * i + 1] = {0, 0};
    first += of_a + of_b;
    if (of_a * of_b > kMaxEdgePairs) [[unlikely]] {
      block.outcomes[pairs[i]] = PairOutcome::kUndecided;
      partners[2 * i].count = 0;
    }
  }
  for (uint32_t i = 0; i < edges; ++i) {
    const auto [search, edge] = scratch.open_edges[i];
    const Arc<float>& arc = scratch.searches[search].hull->arcs[edge];
    __builtin_prefetch(&arc);
    __builtin_prefetch(&arc.faces);
    edge_pairs.Add(pairs[search / 2], edge, scratch.open_edges + partners[search].first,
                   partners[search].count);
  }
}

// Finds each pair's axis of greatest separation, or else stops at the first that is positive.
// Returns the pairs that have one, which leaves out some sure misses and those that it left
// undecided.
[[gnu::flatten, gnu::noinline]] inline PairList FindHullAxes(const PairList& pairs,
                                                             PairBlock& block,
                                                             KernelScratch& scratch) {
  EdgePairQueue edge_pairs(block, scratch);
  PairList small, large;
  for (const uint32_t pair : pairs) {
    const bool is_small =
        block.a[pair]->vertex_stride + block.b[pair]->vertex_stride == 2 * kVertexRun;
    small.AddIf(is_small, pair);
    large.AddIf(!is_small, pair);
  }
  BestFace best[kSearchedPairs];
  PairList decided;
  for (const PairIndex* next = small.begin(); next != small.end();) {
    const PairList wave = StartSmallSearches(next, small.end(), block, scratch);
    FinishSmallSearches(wave, block, scratch, best);
    const PairList overlapping =
        TakeFaceAxes(wave.begin(), wave.size(), best, block, scratch, edge_pairs);
    PairOpenEdges(wave.begin(), overlapping, ListSmallHullsEdges(overlapping, scratch), block,
                  scratch, edge_pairs);
    decided.Append(wave);
  }
  large = TryCentreAxes(large, block, scratch);
  for (const PairIndex* wave = large.begin(); wave != large.end();) {
    const uint32_t count =
        StartFaceSearches(wave, static_cast<uint32_t>(large.end() - wave), block, scratch);
    FinishFaceSearches(count, block, scratch, best);
    const PairList overlapping = TakeFaceAxes(wave, count, best, block, scratch, edge_pairs);
    PairOpenEdges(wave, overlapping, ListOpenEdges(overlapping, scratch), block, scratch,
                  edge_pairs);
    wave += count;
  }
  edge_pairs.Flush();
  for (const uint32_t pair : large) {
    decided.AddIf(block.outcomes[pair] != PairOutcome::kUndecided, pair);
  }
  return decided;
}

// Where a face gave the axis, fills in its normal and chooses the other hull's face.
[[gnu::flatten, gnu::noinline]] inline void ChooseIncidentFaces(const PairList& pairs,
                                                                PairBlock& block,
                                                                const KernelScratch& scratch) {
  PairList by_face_of_a, by_face_of_b;
  for (const uint32_t pair : pairs) {
    by_face_of_a.AddIf(block.faces[pair].b == kNoFace, pair);
    by_face_of_b.AddIf(block.faces[pair].a == kNoFace, pair);
  }
  const auto incident_face = [&](uint32_t pair, const Polytope& hull, const Vec3& direction) {
    return FaceAtLowestVertex(hull, scratch.deepest_vertices[pair], direction,
                              scratch.placements[pair].scale * kLevelTolerance);
  };
  for (const uint32_t pair : by_face_of_a) {
    const Vec3 normal_in_a = NormalOf(*block.a[pair], block.faces[pair].a);
    const Vec3 normal_in_b = ToVec3(RotateInQuad(scratch.a_in_b[pair], normal_in_a));
    block.axes[pair].normal_in_a = normal_in_a;
    block.faces[pair].b = incident_face(pair, *block.b[pair], normal_in_b);
  }
  for (const uint32_t pair : by_face_of_b) {
    const Vec3 outward_in_a = ToVec3(RotateInQuad(scratch.placements[pair].b_in_a,
                                                  NormalOf(*block.b[pair], block.faces[pair].b)));
    block.axes[pair].normal_in_a = -outward_in_a;
    block.faces[pair].a = incident_face(pair, *block.a[pair], outward_in_a);
  }
}

}  // namespace hullwire::HULLWIRE_ISA
