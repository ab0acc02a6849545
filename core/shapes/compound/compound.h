#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "hullwire/core/math/transform.h"
#include "hullwire/core/shapes/definition.h"
#include "hullwire/core/spatial/bounding_tree.h"

namespace hullwire {

// A shape of any kind but a compound, from any depth of nesting.
struct CompoundLeaf {
  const Shape* shape;
  Transform in_compound;
  // The compound's own child that it is or belongs to.
  uint32_t part;
};

// A compound with its nesting flattened. Immutable.
class Compound {
 public:
  struct Contents {
    std::vector<CompoundLeaf> leaves;
    // One per leaf, to keep its shape alive.
    std::vector<ShapePtr> owners;
    // The children that are compounds.
    std::vector<ShapePtr> nested;
    // Of the shapes that were made for this compound alone.
    size_t owned_bytes = 0;
    // 1 if no child is a compound.
    size_t depth = 1;
    // Filled in by AssembleCompound.
    std::vector<uint32_t> height_field_leaves = {};
    bool has_solid_mesh = false;
  };

  Compound(Contents contents, BoundingTree tree)
      : contents_(std::move(contents)), tree_(std::move(tree)) {}

  // Indices into leaves(). What is below them is outside the tree's bounds.
  std::span<const uint32_t> height_field_leaves() const { return contents_.height_field_leaves; }
  bool has_solid_mesh() const { return contents_.has_solid_mesh; }

  // In the order of the children.
  std::span<const CompoundLeaf> leaves() const { return contents_.leaves; }
  // Without kLeafBit, a leaf of the tree is an index into leaves().
  const BoundingTree& tree() const { return tree_; }
  size_t depth() const { return contents_.depth; }
  std::span<const ShapePtr> owners() const { return contents_.owners; }

  size_t memory_bytes() const {
    return contents_.leaves.capacity() * sizeof(CompoundLeaf) +
           (contents_.owners.capacity() + contents_.nested.capacity()) * sizeof(ShapePtr) +
           contents_.owned_bytes + tree_.memory_bytes();
  }

 private:
  Contents contents_;
  BoundingTree tree_;
};

}  // namespace hullwire
