// The edges that small hulls' witnesses leave open (see open_edges.h), one edge per byte.
#pragma once

#include <bit>
#include <cstdint>

#include "hullwire/core/kernels/lanes/shorts.h"
#include "hullwire/core/kernels/scratch.h"
#include "hullwire/core/kernels/stages/open_edges.h"
#include "hullwire/core/kernels/stages/small_hulls.h"

namespace hullwire::HULLWIRE_ISA {

// For each face, a bit for each witness that is past the cut behind it.
inline void MarkDeepWitnesses(const FaceSearch& search, const CoarseTable& table,
                              uint8_t* deep_witnesses) {
  const Shorts cut = CoarseBound(search.cut, table);
  const auto marks_at = [&](uint32_t first) {
    const Shorts highest = Load(table.offsets + first) - cut;
    Shorts marks = {};
#pragma GCC unroll 8
    for (const auto& heights : table.heights) marks += marks - (Load(heights + first) < highest);
    return marks;
  };

  for (uint32_t first = 0; first < kFaceRun; first += kByteLanes) {
    Store(deep_witnesses + first, Join(marks_at(first), marks_at(first + kShortLanes)));
  }
}

// A bit for each edge whose two faces have no deep witness in common.
inline uint64_t FindOpenEdges(const FaceSearch& search, const uint8_t* deep_witnesses) {
  const CoarseHull& hull = CoarseOf(*search.hull);
  uint64_t open = 0;
  for (uint32_t first = 0; first < kCoarseEdges; first += kByteLanes) {
    const Bytes shared = LookUp(deep_witnesses, Load(hull.edge_faces[0] + first)) &
                         LookUp(deep_witnesses, Load(hull.edge_faces[1] + first));
    open |= uint64_t{ZeroBits(shared)} << first;
  }
  const uint32_t edge_count = search.hull->vertex_count + search.hull->face_count - 2;
  return open & LowBits(edge_count);
}

// As ListOpenEdges.
[[gnu::flatten, gnu::noinline]] inline uint32_t ListSmallHullsEdges(const PairList& pairs,
                                                                    KernelScratch& scratch) {
  uint8_t deep_witnesses[2 * kCoarsePairs][kFaceRun];
  for (const uint32_t pair : pairs) {
    for (const uint32_t index : {2 * pair, 2 * pair + 1}) {
      MarkDeepWitnesses(scratch.searches[index], scratch.coarse_tables[index],
                        deep_witnesses[index]);
    }
  }
  uint64_t open[2 * kCoarsePairs];
  for (const uint32_t pair : pairs) {
    for (const uint32_t index : {2 * pair, 2 * pair + 1}) {
      open[index] = FindOpenEdges(scratch.searches[index], deep_witnesses[index]);
    }
  }
  SearchedFeature* end = scratch.open_edges;
  for (const uint32_t pair : pairs) {
    const bool both_have_some = (open[2 * pair] != 0) & (open[2 * pair + 1] != 0);
    for (const uint32_t index : {2 * pair, 2 * pair + 1}) {
      const uint64_t edges = ChooseBits<uint64_t>(both_have_some, open[index], 0);
      scratch.searches[index].open_edges = std::popcount(edges);
      end = ListBits<4>(edges, static_cast<uint16_t>(index), 0, end);
    }
  }
  return static_cast<uint32_t>(end - scratch.open_edges);
}

}  // namespace hullwire::HULLWIRE_ISA
