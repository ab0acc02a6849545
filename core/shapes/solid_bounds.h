#pragma once

#include "hullwire/core/shapes/placed_bounds.h"

namespace hullwire {

// Whether it is or holds a height field, below which everything is inside.
bool HasTerrain(const Shape& shape);

// Opens `bounds` towards all that is below the shape's terrain, on the way between two rotations.
WorldBounds WithGroundBelow(WorldBounds bounds, const Shape& shape, const Quat& from,
                            const Quat& to);

}  // namespace hullwire
