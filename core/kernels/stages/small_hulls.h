// The face search of two small hulls (see face_search.h), with eight witnesses at once: the half of
// each hull's vertices that is nearer to the other. In 16 bits they are cheap to try against every
// face, and they leave about one face for floats to measure.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "hullwire/core/kernels/lanes/quad.h"
#include "hullwire/core/kernels/lanes/shorts.h"
#include "hullwire/core/kernels/scratch.h"
#include "hullwire/core/kernels/stages/face_search.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire::HULLWIRE_ISA {

inline constexpr uint32_t kFaceRegisters = kFaceRun / kShortLanes;

// The two reaches and the distance between the origins, which no depth exceeds, in coarse units.
inline constexpr float kCoarseSpan = 32000;
// In those units, rounding moves a depth by less than this: 1.3 for the normal, 0.9 for the
// witness, 1.5 for their products and 2.5 for the offset.
inline constexpr int32_t kCoarseError = 7;

inline const CoarseHull& CoarseOf(const Polytope& small) {
  return *reinterpret_cast<const CoarseHull*>(&small + 1);
}

inline void Prefetch(const CoarseHull& hull) {
#pragma GCC unroll 16
  for (size_t offset = 0; offset < offsetof(CoarseHull, planes); offset += 64) {
    __builtin_prefetch(reinterpret_cast<const char*>(&hull) + offset);
  }
}

// A face or edge that is coarsely deeper than this is truly deeper than `depth`.
inline Shorts CoarseBound(float depth, const CoarseTable& table) {
  return SplatShort(static_cast<int32_t>(depth * table.to_coarse) + kCoarseError);
}

// Of each two opposite vertices, takes the lower along `direction`. Returns the least height.
inline float ChooseWitnesses(const CoarseHull& hull, const Vec3& direction, CoarseTable& table) {
  const Vec3s along = Splat(direction);
  float heights[kVertexRun + kCoarseWitnesses] = {};
  Floats lowest;
  ForEachRegister<kVertexRun>([&](uint32_t first) {
    const Floats height = Dot(along, LoadColumns(hull.opposites, kVertexRun, first));
    Store(heights + first, height);
    lowest = first == 0 ? height : Min(height, lowest);
  });
  table.takes_second = 0;
  ForEachRegister<kCoarseWitnesses>([&](uint32_t first) {
    const uint32_t second = first + kCoarseWitnesses;
    const Mask is_lower = Load(heights + second) < Load(heights + first);
    const Vec3s chosen = Select(is_lower, LoadColumns(hull.opposites, kVertexRun, second),
                                LoadColumns(hull.opposites, kVertexRun, first));
    for (int axis = 0; axis < 3; ++axis) Store(table.chosen[axis] + first, chosen[axis]);
    table.takes_second |= Bits(is_lower) << first;
  });
  return First(MinAcross(lowest));
}

// Takes pairs from `next` on until the wave is full, dropping those that their trial axes part.
[[gnu::flatten, gnu::noinline]] inline PairList StartSmallSearches(const PairIndex*& next,
                                                                   const PairIndex* end,
                                                                   PairBlock& block,
                                                                   KernelScratch& scratch) {
  constexpr int kLead = 3;
  PairList wave;
  const PairIndex* at = next;
  for (; at != end && wave.size() < kCoarsePairs; ++at) {
    const uint32_t pair = *at;
    const TrialAxis<float>& axis = scratch.trial_axes[pair];
    CoarseTable* const tables = scratch.coarse_tables + 2 * wave.size();
    __builtin_prefetch(&block.a[pair]->arcs);
    __builtin_prefetch(&block.b[pair]->arcs);
    const CoarseHull &a = CoarseOf(*block.a[pair]), &b = CoarseOf(*block.b[pair]);
    const uint32_t later = at + kLead < end ? at[kLead] : pair;
    Prefetch(CoarseOf(*block.a[later]));
    Prefetch(CoarseOf(*block.b[later]));
    const float heights =
        ChooseWitnesses(b, axis.in_b, tables[0]) + ChooseWitnesses(a, axis.back_in_a, tables[1]);
    const PairPlacement<float>& placed = scratch.placements[pair];
    tables[0].to_coarse = tables[1].to_coarse =
        kCoarseSpan / (placed.scale + __builtin_sqrtf(LengthSquared(placed.a_origin_in_b)));
    wave.AddIf(heights + axis.offset <= axis.sure_miss, pair);
  }
  block.work += 24 * (at - next);
  next = at;
  return wave;
}

inline void PlaceWitnesses(const FaceSearch& search, CoarseTable& table) {
  const RigidTransform<Floats> other_in_hull = Splat(*search.other_in_hull);
  const Floats to_coarse = table.to_coarse;
  ForEachRegister<kCoarseWitnesses>([&](uint32_t first) {
    const Vec3s chosen = LoadColumns(table.chosen[0], kWidestLanes, first);
    const Vec3s placed = Apply(other_in_hull, chosen) * to_coarse;
    for (int axis = 0; axis < 3; ++axis) {
      Store(table.placed[axis] + first, RoundToTwins(placed[axis]));
    }
  });
}

// Fills in the rest of the table, and returns each lane's least depth.
inline Shorts TabulateDepths(const Polytope& polytope, CoarseTable& table) {
  const CoarseHull& hull = CoarseOf(polytope);
  const Shorts reach =
      SplatShort(static_cast<int32_t>(polytope.balls.reach * table.to_coarse + 0.5F));
  Shorts normals[kFaceRegisters][3], lowest[kFaceRegisters];
  for (uint32_t i = 0; i < kFaceRegisters; ++i) {
    for (int axis = 0; axis < 3; ++axis) {
      normals[i][axis] = Load(hull.normals[axis] + i * kShortLanes);
    }
    lowest[i] = SplatShort(INT16_MAX);
  }
#pragma GCC unroll 8
  for (uint32_t witness = 0; witness < kCoarseWitnesses; ++witness) {
    const Shorts x = SplatTwins(table.placed[0][witness]), y = SplatTwins(table.placed[1][witness]),
                 z = SplatTwins(table.placed[2][witness]);
#pragma GCC unroll 4
    for (uint32_t i = 0; i < kFaceRegisters; ++i) {
      const Shorts heights =
          Scaled(x, normals[i][0]) + Scaled(y, normals[i][1]) + Scaled(z, normals[i][2]);
      Store(table.heights[witness] + i * kShortLanes, heights);
      lowest[i] = Min(heights, lowest[i]);
    }
  }
  Shorts least = SplatShort(INT16_MAX);
  for (uint32_t i = 0; i < kFaceRegisters; ++i) {
    const Shorts offsets = Scaled(reach, Load(hull.offsets + i * kShortLanes));
    Store(table.offsets + i * kShortLanes, offsets);
    Store(table.depths + i * kShortLanes, offsets - lowest[i]);
    least = Min(offsets - lowest[i], least);
  }
  return least;
}

// A bit for each face of a pair that is coarsely no deeper than `bound`, A's in the low half.
inline uint64_t FacesWithin(Shorts bound, const CoarseTable* both) {
  uint64_t deeper = 0;
  for (uint32_t face = 0; face < 2 * kFaceRun; face += kByteLanes) {
    const int16_t* const depths = both[face / kFaceRun].depths + face % kFaceRun;
    deeper |= uint64_t{TrueBits(Load(depths) > bound, Load(depths + kShortLanes) > bound)} << face;
  }
  return ~deeper;
}

// A face that floats are to measure.
struct FaceTrial {
  FourFloats normal_in_other;
  // Of the other hull's origin behind it.
  float origin_depth;
  uint16_t search;
  uint16_t face;
  // Its index is a place among the other hull's opposites.
  Lowest support;
};

// Each step is a loop of its own, since the processor cannot overlap long chains of them.
inline void MeasureFaces(FaceTrial* trials, uint32_t count, const KernelScratch& scratch) {
  for (FaceTrial* trial = trials; trial != trials + count; ++trial) {
    const FaceSearch& search = scratch.searches[trial->search];
    const auto& [normal, offset] = CoarseOf(*search.hull).planes[trial->face];
    trial->normal_in_other = RotateInQuad(*search.hull_in_other, normal);
    trial->origin_depth = offset - Dot(normal, search.other_in_hull->translation);
  }
  for (FaceTrial* trial = trials; trial != trials + count; ++trial) {
    const float* const vertices = CoarseOf(*scratch.searches[trial->search].other).opposites;
    const Vec3s along = Splat(ToVec3(trial->normal_in_other));
    trial->support = FindLowest<kVertexRun>(kVertexRun, [&](size_t first) {
      return Dot(along, LoadColumns(vertices, kVertexRun, first));
    });
  }
}

// A support that is truly inside passes the cut, by less than the table could show.
inline void MarkSupport(const FaceTrial& trial, bool is_inside, CoarseTable& table) {
  const uint32_t witness = trial.support.index % kCoarseWitnesses;
  const bool was_chosen =
      (table.takes_second >> witness & 1) == trial.support.index / kCoarseWitnesses;
  int16_t& height = table.heights[witness][trial.face];
  height = ChooseBits<int64_t>(was_chosen & is_inside, INT16_MIN, height);
}

// Finds each pair's shallowest face, or else stops at the first that separates it.
[[gnu::flatten, gnu::noinline]] inline void FinishSmallSearches(const PairList& wave,
                                                                PairBlock& block,
                                                                KernelScratch& scratch,
                                                                BestFace* best) {
  FaceSearch* const searches = scratch.searches;
  CoarseTable* const tables = scratch.coarse_tables;
  const PairIndex* const pairs = wave.begin();
  uint32_t count = wave.size();
  for (uint32_t i = 0; i < count; ++i) {
    AimSearches(pairs[i], block, scratch, searches + 2 * i);
    for (const uint32_t index : {2 * i, 2 * i + 1}) PlaceWitnesses(searches[index], tables[index]);
  }
  Shorts least[kCoarsePairs];
  for (uint32_t i = 0; i < count; ++i) {
    least[i] = Min(TabulateDepths(*searches[2 * i].hull, tables[2 * i]),
                   TabulateDepths(*searches[2 * i + 1].hull, tables[2 * i + 1]));
  }
  FaceTrial trials[kCoarsePairs];
  uint64_t unmeasured[kCoarsePairs];
  const auto try_first_of = [&](uint64_t faces, uint32_t i, FaceTrial& trial) {
    const uint32_t bit = std::countr_zero(faces) % (2 * kFaceRun);
    trial.search = static_cast<uint16_t>(2 * i + bit / kFaceRun);
    trial.face = static_cast<uint16_t>(bit % kFaceRun);
    unmeasured[i] &= ~(uint64_t{1} << bit);
    __builtin_prefetch(CoarseOf(*searches[trial.search].hull).planes + trial.face);
  };
  for (uint32_t i = 0; i < count; ++i) {
    unmeasured[i] = LowBits(searches[2 * i].hull->face_count) |
                    LowBits(searches[2 * i + 1].hull->face_count) << kFaceRun;
    try_first_of(FacesWithin(SplatShort(Least(least[i])), tables + 2 * i), i, trials[i]);
    best[i] = {0, 0, 0, kInfinity};
  }
  while (count > 0) {
    block.work += 30 * count;
    MeasureFaces(trials, count, scratch);
    uint32_t still_open = 0;
    for (const FaceTrial* trial = trials; trial != trials + count; ++trial) {
      const uint32_t index = trial->search, i = index / 2;
      const float depth = trial->origin_depth - trial->support.value;
      const BestFace measured{trial->face,
                              CoarseOf(*searches[index].other).vertex_indices[trial->support.index],
                              index, depth};
      const BestFace kept = best[i] = ChooseBits(depth < best[i].depth, measured, best[i]);
      MarkSupport(*trial, depth >= scratch.placements[pairs[i]].scale * kSureSeparation,
                  tables[index]);
      const uint64_t rivals =
          unmeasured[i] & FacesWithin(CoarseBound(kept.depth, tables[index]), tables + 2 * i);
      if ((rivals != 0) & (kept.depth >= 0)) try_first_of(rivals, i, trials[still_open++]);
    }
    count = still_open;
  }
}

}  // namespace hullwire::HULLWIRE_ISA
