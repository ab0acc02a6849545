// Faces as separating axes, one face per lane.
//
// Any point of the other hull, a witness, shows each face to overlap at least as deep as the
// witness lies behind it. So only the support points of the faces that still look shallowest are
// needed: about three, whatever the size. Each depends on the last, so many pairs take each step
// together.
#pragma once

#include <bit>
#include <cstdint>

#include "hullwire/core/kernels/lanes/quad.h"
#include "hullwire/core/kernels/scratch.h"
#include "hullwire/core/kernels/stages/pair_list.h"
#include "hullwire/core/kernels/stages/support.h"

namespace hullwire::HULLWIRE_ISA {

// Writes how deep the witness lies behind each face to `row`, and finds the face that now looks
// shallowest.
template <bool kFirst>
void AddWitness(FaceSearch& search, const Vec3& in_other, float* row, KernelScratch& scratch) {
  const Vec3s witness = Splat(ToVec3(ApplyInQuad(*search.other_in_hull, in_other)));
  const float* const planes = search.hull->planes;
  const size_t stride = search.face_stride;
  float* const deepest = scratch.deepest_depths + search.first_face;
  search.shallowest = FindLowest<kFaceRun>(stride, [&](size_t first) {
    Floats depths =
        Load(planes + 3 * stride + first) - Dot(LoadColumns(planes, stride, first), witness);
    Store(row + first, depths);
    if (!kFirst) depths = Max(depths, Load(deepest + first));
    Store(deepest + first, depths);
    return depths;
  });
}

// The best of the faces that have been measured.
struct BestFace {
  uint32_t face : 11;
  uint32_t deepest_vertex : 10;
  uint32_t search : 11;
  float depth;
};
static_assert(kMaxPolytopeFaces < 1U << 11 && kMaxPolytopeVertices < 1U << 10);

// Points a pair's two searches at its hulls.
inline void AimSearches(uint32_t pair, const PairBlock& block, const KernelScratch& scratch,
                        FaceSearch* both) {
  FaceSearch &of_a = both[0], &of_b = both[1];
  of_a.hull = of_b.other = block.a[pair];
  of_b.hull = of_a.other = block.b[pair];
  of_a.other_in_hull = of_b.hull_in_other = &scratch.placements[pair].b_in_a;
  of_b.other_in_hull = of_a.hull_in_other = &scratch.a_in_b[pair];
}

// Starts the searches of as many of the pairs as there is room for, and returns their number. Their
// first witnesses are the vertices that the centre axis found.
[[gnu::flatten, gnu::noinline]] inline uint32_t StartFaceSearches(const PairIndex* pairs,
                                                                  uint32_t count,
                                                                  const PairBlock& block,
                                                                  KernelScratch& scratch) {
  uint32_t started = 0;
  for (uint32_t faces = 0; started < count && started < kSearchedPairs; ++started) {
    const uint32_t pair = pairs[started];
    const Polytope *a = block.a[pair], *b = block.b[pair];
    if (faces + a->face_stride + b->face_stride > kSearchedFaces) break;

    const auto start = [&](FaceSearch& search, const Vec3& witness) {
      search.first_face = faces;
      search.face_stride = search.hull->face_stride;
      search.sides = search.hull->sides;
      search.witness_count = 1;
      faces += search.face_stride;
      AddWitness</*kFirst=*/true>(search, witness, scratch.first_depths + search.first_face,
                                  scratch);
    };
    FaceSearch* const both = scratch.searches + 2 * started;
    AimSearches(pair, block, scratch, both);
    start(both[0], scratch.centre_results[pair].on_b);
    start(both[1], scratch.centre_results[pair].on_a);
  }
  return started;
}

// Finds each pair's shallowest face, or else stops at the first that separates it.
[[gnu::flatten, gnu::noinline]] inline void FinishFaceSearches(uint32_t pairs, PairBlock& block,
                                                               KernelScratch& scratch,
                                                               BestFace* best) {
  FaceSearch* const searches = scratch.searches;
  float* row = scratch.later_depths;
  LaterWitness* witness = scratch.later_witnesses;
  const auto shallower = [&](uint32_t pair) {
    const FaceSearch* both = searches + 2 * pair;
    return 2 * pair + (both[1].shallowest.value < both[0].shallowest.value ? 1 : 0);
  };
  PairIndex open[kSearchedPairs];
  for (uint32_t pair = 0; pair < pairs; ++pair) {
    open[pair] = static_cast<PairIndex>(shallower(pair));
    best[pair] = {0, 0, 0, kInfinity};
  }
  for (uint32_t count = pairs; count > 0;) {
    for (uint32_t i = 0; i < count; ++i) {
      FaceSearch& search = searches[open[i]];
      const Vec3 normal = NormalOf(*search.hull, search.shallowest.index);
      search.support =
          LowestVertex(*search.other, ToVec3(RotateInQuad(*search.hull_in_other, normal))).index;
    }
    uint32_t still_open = 0;
    for (uint32_t i = 0; i < count; ++i) {
      const uint32_t index = open[i], pair = index / 2;
      FaceSearch& search = searches[index];
      const uint32_t face = search.shallowest.index;
      AddWitness</*kFirst=*/false>(search, VertexOf(*search.other, search.support), row, scratch);
      if (search.witness_count < kMaxWitnesses) [[likely]] {
        *witness++ = {index, 1U << search.witness_count};
        row += search.face_stride;
      }
      ++search.witness_count;
      const BestFace measured{face, search.support, index,
                              scratch.deepest_depths[search.first_face + face]};
      const BestFace kept = best[pair] =
          ChooseBits(measured.depth < best[pair].depth, measured, best[pair]);
      const uint32_t next = shallower(pair);
      open[still_open] = static_cast<PairIndex>(next);
      still_open += (searches[next].shallowest.value < kept.depth) & (kept.depth >= 0);
    }
    count = still_open;
  }
  scratch.later_witness_count = static_cast<uint32_t>(witness - scratch.later_witnesses);
  for (const FaceSearch* search = searches; search != searches + 2 * pairs; ++search) {
    block.work += search->witness_count * search->face_stride / 4;
  }
}

}  // namespace hullwire::HULLWIRE_ISA
