#pragma once

#include <bit>
#include <cstdint>

#include "hullwire/core/query/convex/convex_pair.h"
#include "hullwire/core/query/sweep/moving_pair.h"

namespace hullwire {

// Up to this many vertices, a scan without branches beats climbing. A power of two.
inline constexpr uint32_t kMaxScannedVertices = 32;

// Each height carries its vertex's index in its lowest bits, so the greatest names the vertex.
inline Vec3d HighestByScan(const Polytope& hull, const Vec3d& direction) {
  using Doubles = double __attribute__((vector_size(16)));
  using Bits = uint64_t __attribute__((vector_size(16)));
  constexpr uint64_t kIndexBits = kMaxScannedVertices - 1;
  const float *xs = hull.vertices, *ys = xs + hull.vertex_stride, *zs = ys + hull.vertex_stride;
  const auto heights = [&](uint32_t first, Bits indices) {
    const auto two = [&](const float* column) { return Doubles{column[first], column[first + 1]}; };
    const Doubles height = two(xs) * direction.x + two(ys) * direction.y + two(zs) * direction.z;
    return std::bit_cast<Doubles>((std::bit_cast<Bits>(height) & ~kIndexBits) | indices);
  };
  Bits indices{0, 1};
  Doubles best = heights(0, indices);
  for (uint32_t first = 2; first < hull.vertex_count; first += 2) {
    indices += 2;
    const Doubles next = heights(first, indices);
    best = next > best ? next : best;
  }
  const uint64_t vertex = std::bit_cast<uint64_t>(Max(best[0], best[1])) & kIndexBits;
  return {xs[vertex], ys[vertex], zs[vertex]};
}

// The point of the part's core that lies farthest along `direction`, which must not be zero.
inline Vec3d Farthest(const MovingPart& part, const Vec3d& direction) {
  if (part.convex.kind == CoreKind::kHull && part.polytope != nullptr &&
      part.polytope->vertex_count <= kMaxScannedVertices) {
    return HighestByScan(*part.polytope, direction);
  }
  return part.convex.Support(direction).position;
}

// The point of B's core less A's that lies lowest along `direction`.
inline DifferencePoint LowestOfDifference(const MovingPair& pair, const Transform& b_in_a,
                                          const Vec3d& direction) {
  const Vec3d on_a = Farthest(pair.a, direction);
  const Vec3d on_b = Farthest(pair.b, -RotateBack(b_in_a.rotation, direction));
  return {Apply(b_in_a, on_b) - on_a, on_a};
}

}  // namespace hullwire
