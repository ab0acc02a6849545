#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "hullwire/core/shapes/shape.h"
#include "hullwire/core/shapes/surface/height_grid.h"
#include "hullwire/core/shapes/surface/surface.h"

namespace hullwire {

class HeightSurface final : public Surface {
 public:
  explicit HeightSurface(HeightGrid grid);

  const HeightGrid& grid() const { return grid_; }
  const ShapeSummary& summary() const { return summary_; }

  const BoundingTree& tree() const override { return tree_; }
  size_t ReadLeaf(uint32_t leaf, std::span<Triangle, kMaxLeafTriangles> out) const override;
  // At any depth straight below a triangle, so not below a hole or beyond the rim.
  bool Encloses(const Vec3d& point, uint64_t& work) const override;
  std::span<const Vec3> piece_points() const override { return piece_points_; }
  double area() const override { return area_; }
  size_t memory_bytes() const override;

 private:
  void Summarise();
  void FindPieces();

  HeightGrid grid_;
  BoundingTree tree_;
  std::vector<Vec3> piece_points_;
  ShapeSummary summary_{};
  double area_ = 0;
};

}  // namespace hullwire
