#pragma once

#include <cstdint>
#include <utility>

#include "hullwire/core/base/column.h"
#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/shapes/definition.h"
#include "hullwire/core/shapes/surface/surface.h"
#include "hullwire/core/spatial/box_search.h"
#include "hullwire/core/spatial/tree_builder.h"

namespace hullwire {

inline Bounds BoundsOfCorners(const Triangle& triangle) {
  const auto& [a, b, c] = triangle.corners;
  return {Min(Min(a, b), c), Max(Max(a, b), c)};
}

// Twice as long as the triangle's area.
inline Vec3d AreaNormal(const Triangle& triangle) {
  const Vec3d a = Cast<double>(triangle.corners[0]);
  return Cross(Cast<double>(triangle.corners[1]) - a, Cast<double>(triangle.corners[2]) - a);
}

inline Vec3d CentreOfCorners(const Triangle& triangle) {
  const auto& [a, b, c] = triangle.corners;
  return (Cast<double>(a) + Cast<double>(b) + Cast<double>(c)) / 3;
}

// Six times the signed volume between the triangle and `apex`.
inline double ConeVolume(const Triangle& triangle, const Vec3d& apex) {
  return Dot(Cast<double>(triangle.corners[0]) - apex, AreaNormal(triangle));
}

inline void TurnOver(Triangle& triangle) { std::swap(triangle.corners[1], triangle.corners[2]); }

// A mesh's triangles, in the order of the tree's leaves. Each carries its own corners, so a query
// reads a leaf from one place.
struct TriangleTree {
  // `mesh` has been checked. The result is of no use once `may_go_on` has been false.
  static TriangleTree Of(const MeshDefinition& mesh, FunctionRef<bool()> may_go_on);

  // Calls visit(index) for each triangle in a leaf that touches `box`. Adds to `work`.
  template <class Visit>
  void ForEachNear(const Bounds& box, uint64_t& work, Visit visit) const {
    constexpr uint64_t kTriangleWork = 10;
    ForEachLeafTouching(tree, box, work, [&](uint32_t leaf) {
      const LeafRun run = LeafRun::Of(leaf);
      work += kTriangleWork * run.count;
      for (uint32_t index = run.first; index < run.first + run.count; ++index) visit(index);
    });
  }

  Column<Triangle> triangles;
  BoundingTree tree;
};

}  // namespace hullwire
