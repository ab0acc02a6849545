#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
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
  std::span<const CompoundLeaf> leaves() const { return leaves_; }
  // Without kLeafBit, a leaf of the tree is an index into leaves().
  const BoundingTree& tree() const { return tree_; }

  size_t memory_bytes() const {
    return leaves_.size() * sizeof(CompoundLeaf) + tree_.memory_bytes();
  }

 private:
  std::vector<CompoundLeaf> leaves_;
  BoundingTree tree_;
};

}  // namespace hullwire
