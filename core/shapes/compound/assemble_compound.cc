#include "hullwire/core/shapes/compound/assemble_compound.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "hullwire/core/base/number_text.h"
#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/shapes/compound/leaf_extent.h"
#include "hullwire/core/shapes/field_checks.h"
#include "hullwire/core/shapes/shape.h"
#include "hullwire/core/shapes/surface/surface.h"
#include "hullwire/core/spatial/tree_builder.h"

namespace hullwire {
namespace {

// Of a shape that has no volume.
double Area(const Shape& shape) {
  if (shape.surface() != nullptr) return shape.surface()->area();
  const Polyhedron* polygon = shape.polyhedron();
  if (polygon == nullptr) return 0;
  const Vec3d apex = polygon->vertex(0);
  double doubled = 0;
  for (const HalfEdge& side : polygon->sides(0)) {
    doubled += Length(
        Cross(polygon->vertex(side.origin) - apex, polygon->vertex(polygon->target(side)) - apex));
  }
  return doubled / 2;
}

// Of the volume; where there is none, of the area; where there is none either, of the leaves.
Vec3d Centroid(std::span<const CompoundLeaf> leaves, bool has_volume) {
  std::unordered_map<const Shape*, double> areas;
  Vec3d moment{0, 0, 0}, sum{0, 0, 0};
  double total = 0;
  for (const CompoundLeaf& leaf : leaves) {
    double weight = leaf.shape->summary().volume;
    if (!has_volume) {
      const auto [area, added] = areas.try_emplace(leaf.shape);
      if (added) area->second = Area(*leaf.shape);
      weight = area->second;
    }
    const Vec3d centroid = Apply(leaf.in_compound, leaf.shape->summary().centroid);
    moment = moment + centroid * weight;
    sum = sum + centroid;
    total += weight;
  }
  return total > 0 ? moment / total : sum / static_cast<double>(leaves.size());
}

void AddCount(uint32_t& total, uint32_t count) {
  total += std::min(count, std::numeric_limits<uint32_t>::max() - total);
}

// With room for the rounding of a hull's faces, and of floats.
Bounds Enclosing(const LeafExtent& extent, double leaf_reach) {
  constexpr float kFar = std::numeric_limits<float>::infinity();
  const double slack = kCookingTolerance * leaf_reach;
  Bounds box{};
  for (int axis = 0; axis < 3; ++axis) {
    box.min[axis] = std::nextafter(static_cast<float>(extent.min[axis] - slack), -kFar);
    box.max[axis] = std::nextafter(static_cast<float>(extent.max[axis] + slack), kFar);
  }
  return box;
}

}  // namespace

Result<ShapePtr> AssembleCompound(Compound::Contents contents) {
  ShapeSummary summary{};
  summary.bounds_min = Cast<double>(kNoBounds.min);
  summary.bounds_max = Cast<double>(kNoBounds.max);
  std::vector<Bounds> boxes;
  boxes.reserve(contents.leaves.size());
  for (const CompoundLeaf& leaf : contents.leaves) {
    const LeafExtent extent = MeasureLeaf(leaf);
    const Vec3d far = Max(-extent.min, extent.max);
    if (const double farthest = std::max({far.x, far.y, far.z}); farthest > kMaxLocalCoordinate) {
      return InvalidArgument("compound.children[" + std::to_string(leaf.part) + "] extends to " +
                             NumberText(farthest) + ", beyond the limit of " +
                             NumberText(kMaxLocalCoordinate));
    }
    const ShapeSummary& own = leaf.shape->summary();
    if (leaf.shape->kind() == ShapeKind::kHeightField) {
      contents.height_field_leaves.push_back(static_cast<uint32_t>(boxes.size()));
    }
    contents.has_solid_mesh |= leaf.shape->kind() == ShapeKind::kMesh && own.solid;
    boxes.push_back(Enclosing(extent, own.reach));
    summary.bounds_min = Min(summary.bounds_min, extent.min);
    summary.bounds_max = Max(summary.bounds_max, extent.max);
    summary.reach = Max(summary.reach, extent.reach);
    summary.volume += own.volume;
    summary.solid = summary.solid || own.solid;
    AddCount(summary.vertex_count, own.vertex_count);
    AddCount(summary.edge_count, own.edge_count);
    AddCount(summary.face_count, own.face_count);
  }
  // Points at the origin are as valid as one alone.
  if (summary.reach > 0) {
    if (const Status checked = CheckReach("compound.children", summary.reach); !checked.ok()) {
      return checked.error();
    }
  }
  summary.centroid = Centroid(contents.leaves, summary.volume > 0);
  return std::make_shared<const Shape>(
      summary, std::make_unique<const Compound>(std::move(contents), BuildTreeOfBoxes(boxes)));
}

}  // namespace hullwire
