#include "hullwire/core/shapes/compound/cook_compound.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/shapes/compound/assemble_compound.h"
#include "hullwire/core/shapes/field_checks.h"
#include "hullwire/core/spatial/tree_builder.h"

namespace hullwire {
namespace {

using std::to_string;

constexpr uint64_t kWorkPerLeaf = 1000;

Status CheckChild(const CompoundDefinition::Child& child, size_t index, const CookLimits& limits) {
  const auto field = [&](const char* name) {
    return "compound.children[" + to_string(index) + "]." + name;
  };
  if (child.shape == nullptr) return InvalidArgument(field("shape") + " is missing");
  for (int axis = 0; axis < 3; ++axis) {
    if (!(std::abs(child.pose.position[axis]) <= kMaxLocalCoordinate)) {
      return OutOfRange(field("pose.position.") + "xyz"[axis], child.pose.position[axis]);
    }
  }
  const Quat& turn = child.pose.rotation;
  const float terms[] = {turn.x, turn.y, turn.z, turn.w};
  for (int term = 0; term < 4; ++term) {
    if (!std::isfinite(terms[term])) {
      return OutOfRange(field("pose.rotation.") + "xyzw"[term], terms[term]);
    }
  }
  if (std::ranges::count(terms, 0.0F) == 4) {
    return InvalidArgument(field("pose.rotation") + " is all zeros");
  }
  const Compound* nested = child.shape->compound();
  const size_t depth = 1 + (nested != nullptr ? nested->depth() : 0);
  if (depth <= limits.max_compound_depth) return {};
  return ResourceExhausted(field("shape") + " makes the depth of nesting " + to_string(depth) +
                           "; the limit is " + to_string(limits.max_compound_depth));
}

// Returns the number of leaves.
Result<size_t> CheckCompound(const CompoundDefinition& compound, const CookLimits& limits) {
  if (compound.children.empty()) return InvalidArgument("compound.children is empty");
  size_t leaves = 0;
  for (size_t index = 0; index < compound.children.size(); ++index) {
    const CompoundDefinition::Child& child = compound.children[index];
    if (const Status checked = CheckChild(child, index, limits); !checked.ok()) {
      return checked.error();
    }
    leaves += child.shape->compound() != nullptr ? child.shape->compound()->leaves().size() : 1;
  }
  const size_t limit = std::min(limits.max_compound_leaves, kMaxTreeItems);
  if (leaves <= limit) return leaves;
  return ResourceExhausted("compound.children have " + to_string(leaves) +
                           " leaves, counted through their nesting; the limit is " +
                           to_string(limit));
}

}  // namespace

Result<ShapePtr> CookCompound(const CompoundDefinition& compound, const CookLimits& limits,
                              CookMeter& meter) {
  const Result<size_t> leaf_count = CheckCompound(compound, limits);
  if (!leaf_count.ok()) return leaf_count.error();
  if (!meter.Spend(kWorkPerLeaf * *leaf_count)) return meter.Refusal();
  Compound::Contents contents;
  contents.leaves.reserve(*leaf_count);
  contents.owners.reserve(*leaf_count);
  for (uint32_t part = 0; part < compound.children.size(); ++part) {
    const auto& [shape, pose] = compound.children[part];
    const Transform child_in_compound = ToTransform(pose);
    const Compound* nested = shape->compound();
    if (nested == nullptr) {
      contents.leaves.push_back({shape.get(), child_in_compound, part});
      contents.owners.push_back(shape);
      continue;
    }
    contents.nested.push_back(shape);
    contents.owners.insert(contents.owners.end(), nested->owners().begin(), nested->owners().end());
    contents.depth = std::max(contents.depth, nested->depth() + 1);
    for (const CompoundLeaf& leaf : nested->leaves()) {
      contents.leaves.push_back({leaf.shape, child_in_compound * leaf.in_compound, part});
    }
  }
  return AssembleCompound(std::move(contents));
}

}  // namespace hullwire
