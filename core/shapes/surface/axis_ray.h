// Winding numbers, by counting the triangles that a ray along an axis passes through.
#pragma once

#include <algorithm>
#include <cstdint>

#include "hullwire/core/shapes/surface/triangle_tree.h"

namespace hullwire {

class AxisRay {
 public:
  // `sign` is 1 or -1. The ray ends where it leaves `within`.
  AxisRay(const Vec3d& origin, int axis, int sign, const Bounds& within);
  // The shortest of the six.
  static AxisRay OutOf(const Bounds& within, const Vec3d& origin);

  const Bounds& bounds() const { return bounds_; }

  // 1 if it passes through from back to front, -1 from front to back, else 0. A ray through an edge
  // or a vertex is moved aside by an infinitesimal, the same for every triangle, so it neither
  // slips between neighbours nor counts twice.
  int Crossing(const Triangle& triangle) const;

 private:
  Vec3d origin_;
  int axis_;
  int sign_;
  Bounds bounds_;
};

// Sums the crossings of the triangles for which counts(index) holds.
template <class Counts>
int WindingAlong(const AxisRay& ray, const TriangleTree& mesh, uint64_t& work, Counts counts) {
  int winding = 0;
  mesh.ForEachNear(ray.bounds(), work, [&](uint32_t index) {
    if (counts(index)) winding += ray.Crossing(mesh.triangles[index]);
  });
  return winding;
}

// For triangles that have holes, where rays disagree: what four of the six rays reach.
template <class Counts>
int WindingByVote(const Vec3d& point, const TriangleTree& mesh, const Bounds& within,
                  uint64_t& work, Counts counts) {
  int windings[6];
  for (int ray = 0; ray < 6; ++ray) {
    windings[ray] =
        WindingAlong(AxisRay(point, ray / 2, ray % 2 == 0 ? 1 : -1, within), mesh, work, counts);
  }
  std::sort(windings, windings + 6);
  return std::clamp(0, windings[2], windings[3]);
}

}  // namespace hullwire
