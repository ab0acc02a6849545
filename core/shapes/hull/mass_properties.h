#pragma once

#include "hullwire/core/math/vector.h"
#include "hullwire/core/shapes/polyhedron.h"

namespace hullwire {

struct MassProperties {
  double volume;
  // Of the volume, or of a flat polygon's area.
  Vec3d centroid;
};

MassProperties ComputeMassProperties(const Polyhedron& polyhedron);

}  // namespace hullwire
