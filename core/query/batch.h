#pragma once

#include <cstddef>
#include <cstdint>

#include "hullwire/core/math/transform.h"
#include "hullwire/core/query/collide_query.h"

namespace hullwire {

struct BodyPair {
  uint32_t a;
  uint32_t b;
};

// Reads the pairs and bodies of a query that CheckQuery has passed.
class Batch {
 public:
  explicit Batch(const CollideQuery& query) : query_(query) {}

  const CollideQuery& query() const { return query_; }

  size_t pair_count() const {
    return query_.pairs ? query_.pairs->size() / 2 : query_.bodies.poses.positions.size() / 6;
  }
  BodyPair bodies(size_t pair) const {
    if (query_.pairs) return {(*query_.pairs)[2 * pair], (*query_.pairs)[2 * pair + 1]};
    return {static_cast<uint32_t>(2 * pair), static_cast<uint32_t>(2 * pair + 1)};
  }

  const Shape& shape(uint32_t body) const {
    const Placements& bodies = query_.bodies;
    return *bodies.shapes[bodies.shape_indices.empty()
                              ? body % static_cast<uint32_t>(bodies.shapes.size())
                              : bodies.shape_indices[body]];
  }
  Vec3d position(uint32_t body) const {
    const double* xyz = &query_.bodies.poses.positions[3 * size_t{body}];
    return {xyz[0], xyz[1], xyz[2]};
  }
  // x y z w.
  const float* rotation(uint32_t body) const {
    static constexpr float kUnturned[] = {0, 0, 0, 1};
    const auto& rotations = query_.bodies.poses.rotations;
    return rotations.empty() ? kUnturned : &rotations[4 * size_t{body}];
  }
  Pose pose(uint32_t body) const {
    const float* xyzw = rotation(body);
    return {position(body), {xyzw[0], xyzw[1], xyzw[2], xyzw[3]}};
  }

  // Of a sweep.
  Pose end_pose(uint32_t body) const {
    const Poses& end = *query_.end_poses;
    const double* xyz = &end.positions[3 * size_t{body}];
    const float* xyzw = end.rotations.empty() ? rotation(body) : &end.rotations[4 * size_t{body}];
    return {{xyz[0], xyz[1], xyz[2]}, {xyzw[0], xyzw[1], xyzw[2], xyzw[3]}};
  }

  // Adding zero turns -0 into 0.
  float margin(size_t pair) const {
    return (query_.margins.empty() ? query_.margin : query_.margins[pair]) + 0.0F;
  }

 private:
  // A copy, so that the compiler can keep it in registers while it writes results.
  CollideQuery query_;
};

}  // namespace hullwire
