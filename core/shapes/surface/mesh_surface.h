#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "hullwire/core/shapes/shape.h"
#include "hullwire/core/shapes/surface/shells.h"
#include "hullwire/core/shapes/surface/surface.h"
#include "hullwire/core/shapes/surface/triangle_tree.h"

namespace hullwire {

class MeshSurface final : public Surface {
 public:
  struct Contents {
    TriangleTree mesh;
    // One per triangle of a solid mesh, else empty.
    std::vector<Skin> skins;
    std::vector<Vec3> piece_points;
    uint32_t vertex_count = 0;
    uint32_t edge_count = 0;
  };

  explicit MeshSurface(Contents contents);

  const ShapeSummary& summary() const { return summary_; }
  // What a scaled copy has. It keeps the tree's structure and the parts' numbers.
  Contents Stretched(const Vec3d& scale) const;

  // Calls visit(triangle) for each that parts a solid mesh's inside from its outside.
  template <class Visit>
  void ForEachSkinTriangle(Visit visit) const {
    for (size_t index = 0; index < contents_.skins.size(); ++index) {
      if (contents_.skins[index] != Skin::kNone) visit(contents_.mesh.triangles[index]);
    }
  }

  const BoundingTree& tree() const override { return contents_.mesh.tree; }
  size_t ReadLeaf(uint32_t leaf, std::span<Triangle, kMaxLeafTriangles> out) const override;
  bool Encloses(const Vec3d& point, uint64_t& work) const override;
  std::span<const Vec3> piece_points() const override { return contents_.piece_points; }
  double area() const override { return area_; }
  size_t memory_bytes() const override;

 private:
  Contents contents_;
  Bounds bounds_;
  ShapeSummary summary_;
  double area_;
  bool leaky_;
};

}  // namespace hullwire
