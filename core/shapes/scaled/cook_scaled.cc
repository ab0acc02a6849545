#include "hullwire/core/shapes/scaled/cook_scaled.h"

#include <cmath>
#include <string>

#include "hullwire/core/base/number_text.h"
#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/shapes/field_checks.h"
#include "hullwire/core/shapes/scaled/scale_compound.h"
#include "hullwire/core/shapes/scaled/scale_leaf.h"

namespace hullwire {
namespace {

Status CheckFactor(const ShapeSummary& original, int axis, double factor) {
  const std::string field = std::string("scaled.scale.") + "xyz"[axis];
  if (!std::isfinite(factor)) return OutOfRange(field, factor);
  if (factor == 0) return InvalidArgument(field + " is 0");
  const double far = Max(-original.bounds_min[axis], original.bounds_max[axis]) * std::abs(factor);
  if (far <= kMaxLocalCoordinate) return {};
  return InvalidArgument(field + " is " + NumberText(factor) +
                         ", which stretches the shape beyond the limit of " +
                         NumberText(kMaxLocalCoordinate));
}

}  // namespace

Result<ShapePtr> CookScaled(const ScaledDefinition& scaled, const CookLimits& limits,
                            CookMeter& meter) {
  const auto& [shape, scale] = scaled;
  if (shape == nullptr) return InvalidArgument("scaled.shape is missing");
  for (int axis = 0; axis < 3; ++axis) {
    if (const Status checked = CheckFactor(shape->summary(), axis, scale[axis]); !checked.ok()) {
      return checked.error();
    }
  }
  if (IsUnchanged(*shape, scale)) return shape;
  Result<ShapePtr> copy = shape->compound() != nullptr
                              ? ScaleCompound(*shape->compound(), scale, limits, meter)
                              : ScaleLeaf(*shape, scale, meter);
  if (copy.ok()) return copy;
  return Error{copy.error().code, "scaled.scale (" + NumberText(scale.x) + ", " +
                                      NumberText(scale.y) + ", " + NumberText(scale.z) +
                                      ") does not suit the shape: " + copy.error().message};
}

}  // namespace hullwire
