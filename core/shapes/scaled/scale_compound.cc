#include "hullwire/core/shapes/scaled/scale_compound.h"

#include <cmath>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "hullwire/core/base/number_text.h"
#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/shapes/compound/assemble_compound.h"
#include "hullwire/core/shapes/scaled/scale_leaf.h"

namespace hullwire {
namespace {

constexpr uint64_t kWorkPerLeaf = 1500;

Vec3d Times(const Vec3d& a, const Vec3d& b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }

// The positive factors `size`, along a leaf's own axes. Nothing if they shear it.
std::optional<Vec3d> SizeInLeaf(const Matrix3<double>& axes, const Vec3d& size) {
  Vec3d in_leaf{};
  for (int axis = 0; axis < 3; ++axis) {
    // Without shear it is one of the three, but for rounding. Taking that one lets leaves share.
    const double stretch = Dot(axes[axis], Times(axes[axis], size));
    in_leaf[axis] = size.x;
    for (const double factor : {size.y, size.z}) {
      if (std::abs(factor - stretch) < std::abs(in_leaf[axis] - stretch)) in_leaf[axis] = factor;
    }
  }
  for (int axis = 0; axis < 3; ++axis) {
    const int next = (axis + 1) % 3;
    const double shear = Dot(axes[axis], Times(axes[next], size));
    if (std::abs(shear) > kScaleRounding * Max(in_leaf[axis], in_leaf[next])) return std::nullopt;
  }
  return in_leaf;
}

struct Copy {
  const Shape* original;
  Vec3d scale;
  // The first that needs it.
  uint32_t part;
  std::vector<uint32_t> leaves;
};

std::string ChildName(uint32_t part) { return "child " + std::to_string(part); }

// Moves the leaves to their new places, and lists the copies that they need.
Result<std::vector<Copy>> PlaceLeaves(std::span<CompoundLeaf> leaves, const Vec3d& scale) {
  const Vec3d signs{std::copysign(1.0, scale.x), std::copysign(1.0, scale.y),
                    std::copysign(1.0, scale.z)};
  // Any mirror is a rotation and a mirror along the leaf's X, which every kind allows.
  const double mirror = signs.x * signs.y * signs.z;
  std::vector<Copy> copies;
  std::map<std::tuple<const Shape*, double, double, double>, size_t> known;
  for (uint32_t index = 0; index < leaves.size(); ++index) {
    CompoundLeaf& leaf = leaves[index];
    const auto [axes, position] = leaf.in_compound;
    leaf.in_compound = {{Times(axes.x, signs) * mirror, Times(axes.y, signs), Times(axes.z, signs)},
                        Times(position, scale)};
    if (leaf.shape->kind() == ShapeKind::kPoint) continue;
    const std::optional<Vec3d> size = SizeInLeaf(axes, Abs(scale));
    if (!size.has_value()) {
      return InvalidArgument(ChildName(leaf.part) + " is turned so that it would be sheared");
    }
    const Vec3d own{size->x * mirror, size->y, size->z};
    if (IsUnchanged(*leaf.shape, own)) continue;
    // The compound's bounds do not show a leaf that lies far from its own origin.
    const ShapeSummary& summary = leaf.shape->summary();
    const Vec3d far = Times(Max(-summary.bounds_min, summary.bounds_max), *size);
    if (Max(Max(far.x, far.y), far.z) > kMaxLocalCoordinate) {
      return InvalidArgument(ChildName(leaf.part) + " would extend beyond the limit of " +
                             NumberText(kMaxLocalCoordinate));
    }
    const auto [entry, added] = known.try_emplace({leaf.shape, own.x, own.y, own.z}, copies.size());
    if (added) copies.push_back({leaf.shape, own, leaf.part, {}});
    copies[entry->second].leaves.push_back(index);
  }
  return copies;
}

}  // namespace

Result<ShapePtr> ScaleCompound(const Compound& original, const Vec3d& scale,
                               const CookLimits& limits, CookMeter& meter) {
  if (!meter.Spend(kWorkPerLeaf * original.leaves().size())) return meter.Refusal();
  Compound::Contents contents;
  contents.leaves.assign(original.leaves().begin(), original.leaves().end());
  contents.owners.assign(original.owners().begin(), original.owners().end());
  contents.depth = original.depth();
  const Result<std::vector<Copy>> copies = PlaceLeaves(contents.leaves, scale);
  if (!copies.ok()) return copies.error();

  size_t bytes = 0;
  for (const Copy& copy : *copies) bytes += copy.original->memory_bytes();
  if (bytes > limits.max_scaled_compound_bytes) {
    return ResourceExhausted("the copies of its children would take " + std::to_string(bytes) +
                             " bytes; the limit is " +
                             std::to_string(limits.max_scaled_compound_bytes));
  }
  for (const Copy& copy : *copies) {
    const Result<ShapePtr> shape = ScaleLeaf(*copy.original, copy.scale, meter);
    if (!shape.ok()) {
      return Error{shape.error().code, "in " + ChildName(copy.part) + ", " + shape.error().message};
    }
    for (const uint32_t leaf : copy.leaves) {
      contents.leaves[leaf].shape = shape->get();
      contents.owners[leaf] = *shape;
    }
    contents.owned_bytes += (*shape)->memory_bytes();
  }
  return AssembleCompound(std::move(contents));
}

}  // namespace hullwire
