#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "hullwire/core/math/vector.h"
#include "hullwire/core/spatial/bounding_tree.h"

namespace hullwire {

// It may have no area. On a solid surface it runs counter-clockwise seen from outside.
struct Triangle {
  Vec3 corners[3];
  // Its number in the definition.
  uint32_t part;
};

inline constexpr size_t kMaxLeafTriangles = 8;

// A mesh or a height field: triangles under a tree. Immutable.
class Surface {
 public:
  virtual ~Surface() = default;

  virtual const BoundingTree& tree() const = 0;
  // `leaf` is a child of one of the tree's nodes. Returns how many triangles it wrote.
  virtual size_t ReadLeaf(uint32_t leaf, std::span<Triangle, kMaxLeafTriangles> out) const = 0;

  // Whether a point that is not on the surface lies inside a solid mesh or below a height field.
  // Adds to `work`.
  virtual bool Encloses(const Vec3d& point, uint64_t& work) const = 0;
  // One point on each connected piece, which tell whether a piece lies wholly inside something.
  virtual std::span<const Vec3> piece_points() const = 0;

  virtual double area() const = 0;
  virtual size_t memory_bytes() const = 0;
};

}  // namespace hullwire
