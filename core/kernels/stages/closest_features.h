// From the vertices that GJK ended on to the faces that face each other, and the point's id.
#pragma once

#include <bit>
#include <cstdint>

#include "hullwire/core/kernels/scratch.h"
#include "hullwire/core/kernels/stages/pair_list.h"
#include "hullwire/core/kernels/stages/support.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire::HULLWIRE_ISA {

// One polytope's side of a gap.
struct ClosestFeature {
  const Polytope& hull;
  // They may repeat.
  uint32_t vertices[3];
  // Into the polytope, in its frame.
  Vec3 inward;
  float level;

  uint16_t Face() const { return FaceAtLowestVertex(hull, vertices[0], inward, level); }

  // Of the vertex, edge or face that the vertices span. Which it is cannot be guessed, so all three
  // are worked out, from the steps round the first vertex.
  uint32_t Code() const {
    const auto [first, second, third] = vertices;
    const uint32_t other = second != first ? second : third;
    const uint32_t start = hull.fan_starts[first], steps = hull.fan_starts[first + 1] - start;
    uint32_t to_other = 0, to_third = 0;
    ForEachRegister<kWidestLanes>([&](uint32_t step) {
      const Words neighbours =
          Load(reinterpret_cast<const uint32_t*>(hull.fans + start + step)) >> 16;
      to_other |= Bits(IsZero(neighbours ^ SplatWord(other))) << step;
      to_third |= Bits(IsZero(neighbours ^ SplatWord(third))) << step;
    });
    // Both faces of a polygon hold its vertices.
    const bool is_usual = (steps > 2) & (steps <= kWidestLanes);
    const uint32_t both = (to_other | to_third) & ((uint32_t{is_usual} << steps % 32) - is_usual);
    const bool is_vertex = other == first, is_edge = (third == first) | (third == other);
    // A step's face holds its neighbour and the step before's.
    const uint32_t after_one = both << 1 | both >> (steps - 1) % 32;
    const uint32_t found = is_edge ? both : both & after_one;
    if ((found == 0) & !is_vertex) [[unlikely]]
      return CodeBySearch(other, is_edge);
    // A vertex has found nothing, and reads its first step.
    const uint32_t step = start + std::countr_zero(found) % 32;
    const uint64_t spanned =
        ChooseBits<uint64_t>(is_edge, hull.fan_edges[step], hull.fans[step].face);
    return static_cast<uint32_t>(
        ChooseBits<uint64_t>(is_vertex, kFirstVertexCode + first, spanned));
  }

  uint32_t CodeBySearch(uint32_t other, bool is_edge) const {
    const uint32_t first = vertices[0];
    for (uint32_t step = hull.fan_starts[first]; is_edge && step < hull.fan_starts[first + 1];
         ++step) {
      if (hull.fans[step].neighbour == other) return hull.fan_edges[step];
    }
    return Face();
  }
};

struct ClosestFeatures {
  ClosestFeature a;
  ClosestFeature b;
};

inline ClosestFeatures FeaturesOf(uint32_t pair, const PairBlock& block,
                                  const KernelScratch& scratch) {
  const auto vertex = [&](int corner, int shift) {
    return std::bit_cast<uint32_t>(scratch.gap_searches[pair].simplex.points[corner].vertices) >>
               shift &
           0xFFFF;
  };
  const PairPlacement<float>& placed = scratch.placements[pair];
  const Vec3& normal = block.axes[pair].normal_in_a;
  const float level = placed.scale * kLevelTolerance;
  return {{*block.a[pair], {vertex(0, 0), vertex(1, 0), vertex(2, 0)}, -normal, level},
          {*block.b[pair],
           {vertex(0, 16), vertex(1, 16), vertex(2, 16)},
           RotateBack(placed.b_in_a.rotation, normal),
           level}};
}

[[gnu::flatten]] inline void ChooseFacingFaces(const PairList& pairs, PairBlock& block,
                                               const KernelScratch& scratch) {
  for (const uint32_t pair : pairs) {
    const auto [a, b] = FeaturesOf(pair, block, scratch);
    block.faces[pair] = {a.Face(), b.Face()};
  }
}

// For pairs whose manifold is the closest point alone.
[[gnu::flatten]] inline void NameClosestPoints(const PairList& pairs, PairBlock& block,
                                               const KernelScratch& scratch) {
  for (const uint32_t pair : pairs) {
    const auto [a, b] = FeaturesOf(pair, block, scratch);
    block.manifolds[pair].ids[0] = std::bit_cast<float>(a.Code() << 16 | b.Code());
    block.outcomes[pair] = PairOutcome::kManifold;
  }
}

}  // namespace hullwire::HULLWIRE_ISA
