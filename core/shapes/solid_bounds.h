#pragma once

#include "hullwire/core/shapes/placed_bounds.h"

namespace hullwire {

// Whether it is or holds a height field, below which everything is inside.
bool HasTerrain(const Shape& shape);

// Opens `bounds` towards all that is below the shape's terrain, on the way between two rotations.
WorldBounds WithGroundBelow(WorldBounds bounds, const Shape& shape, const Quat& from,
                            const Quat& to);

// PlacedBounds and SweptBounds, with the ground below any terrain.
inline WorldBounds SolidBounds(const Shape& shape, const Pose& pose, double margin) {
  const WorldBounds bounds = PlacedBounds(shape, pose, margin);
  return shape.is_convex() ? bounds : WithGroundBelow(bounds, shape, pose.rotation, pose.rotation);
}
inline WorldBounds SolidBounds(const Shape& shape, const Pose& from, const Pose& to,
                               double margin) {
  return WithGroundBelow(SweptBounds(shape, from, to, margin), shape, from.rotation, to.rotation);
}

}  // namespace hullwire
