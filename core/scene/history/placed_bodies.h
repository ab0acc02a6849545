#pragma once

#include <cstddef>
#include <cstdint>

#include "hullwire/core/math/transform.h"
#include "hullwire/core/query/collide_query.h"
#include "hullwire/core/shapes/shape.h"

namespace hullwire {

// The bodies after a step, by slot: a scene's own, or those of a step that is being restored.
class PlacedBodies {
 public:
  // With a shape and a rotation for each body.
  explicit PlacedBodies(const Placements& bodies) : bodies_(bodies) {}

  size_t slot_count() const { return bodies_.shapes.size(); }
  const Shape& shape(uint32_t slot) const { return *bodies_.shapes[slot]; }
  Pose pose(uint32_t slot) const {
    const double* p = &bodies_.poses.positions[3 * size_t{slot}];
    const float* q = &bodies_.poses.rotations[4 * size_t{slot}];
    return {{p[0], p[1], p[2]}, {q[0], q[1], q[2], q[3]}};
  }

 private:
  Placements bodies_;
};

}  // namespace hullwire
