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

  // Of the vertex, edge or face that the vertices span.
  uint32_t Code() const {
    const auto [first, second, third] = vertices;
    const uint32_t other = second != first ? second : third;
    if (other == first) return kFirstVertexCode + first;
    if (third == first || third == other) {
      for (uint32_t step = hull.fan_starts[first]; step < hull.fan_starts[first + 1]; ++step) {
        if (hull.fans[step].neighbour == other) return hull.fan_edges[step];
      }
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
