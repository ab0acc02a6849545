// Cooks the shapes that are a few numbers and no faces. See cook.h.
#pragma once

#include "hullwire/core/base/result.h"
#include "hullwire/core/shapes/definition.h"
#include "hullwire/core/shapes/shape.h"

namespace hullwire {

ShapePtr CookPoint();
Result<ShapePtr> CookSphere(const SphereDefinition& sphere);
Result<ShapePtr> CookCapsule(const CapsuleDefinition& capsule);
Result<ShapePtr> CookCylinder(const CylinderDefinition& cylinder);

}  // namespace hullwire
