#include "hullwire/core/shapes/solid_bounds.h"

#include <limits>

#include "hullwire/core/shapes/compound/compound.h"
#include "hullwire/core/shapes/surface/height_surface.h"

namespace hullwire {

bool HasTerrain(const Shape& shape) {
  return shape.kind() == ShapeKind::kHeightField ||
         (shape.compound() != nullptr && !shape.compound()->height_field_leaves().empty());
}

WorldBounds WithGroundBelow(WorldBounds bounds, const Shape& shape, const Quat& from,
                            const Quat& to) {
  if (!HasTerrain(shape)) return bounds;
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  if (TurnBound(from, to) > 0) return Grown(bounds, kInfinity);

  const Matrix3<double> turn = ToMatrix(Cast<double>(from));
  const auto open_below = [&](const Shape& field, const Transform& in_shape) {
    const auto& surface = static_cast<const HeightSurface&>(*field.surface());
    const Vec3d up = Rotate(turn, in_shape.rotation[surface.grid().up]);
    for (int axis = 0; axis < 3; ++axis) {
      if (up[axis] > 0) bounds.min[axis] = -kInfinity;
      if (up[axis] < 0) bounds.max[axis] = kInfinity;
    }
  };
  if (shape.compound() == nullptr) {
    open_below(shape, kIdentityTransform);
    return bounds;
  }
  for (const uint32_t index : shape.compound()->height_field_leaves()) {
    const CompoundLeaf& leaf = shape.compound()->leaves()[index];
    open_below(*leaf.shape, leaf.in_compound);
  }
  return bounds;
}

}  // namespace hullwire
