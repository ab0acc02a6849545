// The edges that a face search's witnesses leave open.
//
// Every axis that an edge can give is a blend of its two faces' normals, so one witness that is at
// least as deep as the cut behind both faces rules it out. The first witness alone leaves only the
// sides of a few faces, and the others leave about one edge.
#pragma once

#include <bit>
#include <cstdint>

#include "hullwire/core/kernels/scratch.h"
#include "hullwire/core/kernels/stages/face_search.h"

namespace hullwire::HULLWIRE_ISA {

// Appends a feature for each set bit, counted from `first`, and returns the new end.
template <int kAtOnce, class Unsigned>
SearchedFeature* ListBits(Unsigned bits, uint16_t search, size_t first, SearchedFeature* end) {
  // Writing several and keeping some is quicker than a loop of unknown length.
  SearchedFeature* next = end;
  end += std::popcount(bits);
  do {
#pragma GCC unroll 8
    for (int i = 0; i < kAtOnce; ++i) {
      *next++ = {search, static_cast<uint16_t>(first + std::countr_zero(bits))};
      bits &= bits - 1;
    }
  } while (bits != 0);
  return end;
}

// Appends the faces that the first witness is not deep behind, and returns the new end.
inline SearchedFeature* MarkFirstWitness(uint16_t index, SearchedFeature* end,
                                         KernelScratch& scratch) {
  const FaceSearch& search = scratch.searches[index];
  const float* const row = scratch.first_depths + search.first_face;
  uint32_t* const marks = scratch.deep_witnesses + search.first_face;
  const Floats cut = search.cut;
  const size_t stride = search.face_stride;
  for (size_t run = 0; run < stride; run += kFaceRun) {
    uint32_t deep = 0;
    ForEachRegister<kFaceRun>([&](uint32_t offset) {
      const Mask passes = Load(row + run + offset) >= cut;
      Store(marks + run + offset, OrWhere(passes, SplatWord(0), SplatWord(1)));
      deep |= Bits(passes) << offset;
    });
    end = ListBits<6>(~deep, index, run, end);
  }
  return end;
}

inline void MarkLaterWitnesses(KernelScratch& scratch) {
  const float* row = scratch.later_depths;
  const uint32_t count = scratch.later_witness_count;
  for (uint32_t i = 0; i < count; ++i) {
    const FaceSearch& search = scratch.searches[scratch.later_witnesses[i].search];
    const Words bit = SplatWord(scratch.later_witnesses[i].bit);
    const Floats cut = search.cut;
    uint32_t* marks = scratch.deep_witnesses + search.first_face;
    for (const float* const end = row + search.face_stride; row != end;
         row += kFaceRun, marks += kFaceRun) {
      ForEachRegister<kFaceRun>([&](uint32_t offset) {
        Store(marks + offset, OrWhere(Load(row + offset) >= cut, Load(marks + offset), bit));
      });
    }
  }
}

// Lists the open edges of the searches of `pairs`, in their order, and counts each search's.
// Returns the list's length.
[[gnu::flatten, gnu::noinline]] inline uint32_t ListOpenEdges(const PairList& pairs,
                                                              KernelScratch& scratch) {
  SearchedFeature* faces_end = scratch.shallow_faces;
  for (const uint32_t pair : pairs) {
    for (uint32_t index = 2 * pair; index < 2 * pair + 2; ++index) {
      faces_end = MarkFirstWitness(static_cast<uint16_t>(index), faces_end, scratch);
      scratch.searches[index].open_edges = 0;
    }
  }
  for (const SearchedFeature* shallow = scratch.shallow_faces; shallow != faces_end; ++shallow) {
    __builtin_prefetch(scratch.searches[shallow->search].sides + shallow->index);
  }
  MarkLaterWitnesses(scratch);

  size_t count = 0;
  for (const SearchedFeature* shallow = scratch.shallow_faces; shallow != faces_end; ++shallow) {
    const auto index = shallow->search;
    const auto face = shallow->index;
    FaceSearch& search = scratch.searches[index];

    const uint32_t* const marks = scratch.deep_witnesses + search.first_face;
    const uint32_t own = marks[face];
    const size_t before = count;
    const auto try_side = [&](FaceSide side) {
      const uint32_t beyond = marks[side.neighbour];
      // An edge between two shallow faces comes up twice.
      const uint32_t first_time = beyond | (face < side.neighbour ? 1 : 0);
      scratch.open_edges[count] = {index, side.edge};
      count += ((own & beyond) == 0 ? 1 : 0) & first_time;
    };
    const FaceSides& sides = search.sides[face];
#pragma GCC unroll 3
    for (const FaceSide side : sides.first) try_side(side);
    for (uint32_t i = sides.more_start; i != sides.more_end; ++i)
      try_side(search.hull->more_sides[i]);
    search.open_edges += static_cast<uint32_t>(count - before);
  }
  return static_cast<uint32_t>(count);
}

}  // namespace hullwire::HULLWIRE_ISA
