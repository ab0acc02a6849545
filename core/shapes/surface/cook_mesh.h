// See cook.h, and docs/shapes.md for the rules.
#pragma once

#include "hullwire/core/shapes/cook_meter.h"

namespace hullwire {

Result<ShapePtr> CookMesh(const MeshDefinition& mesh, const CookLimits& limits, CookMeter& meter);

// `scale` keeps the mesh within kMaxLocalCoordinate.
Result<ShapePtr> ScaleMesh(const Shape& mesh, const Vec3d& scale);

}  // namespace hullwire
