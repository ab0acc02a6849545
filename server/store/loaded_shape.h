#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "hullwire/core/shapes/shape.h"

namespace hullwire::server {

struct LoadedShape;
using LoadedPtr = std::shared_ptr<const LoadedShape>;

// A cooked shape with its place in the store. Immutable.
struct LoadedShape {
  // Less that of `uses`.
  size_t memory_bytes() const {
    return shape->memory_bytes() + sizeof(LoadedShape) + id.size() +
           uses.size() * sizeof(LoadedPtr);
  }

  std::string id;
  ShapePtr shape;
  // The shapes that its recipe refers to, each once.
  std::vector<LoadedPtr> uses;
  // DepthOver(uses).
  size_t depth;
};

// The longest chain of references from a shape that uses these.
inline size_t DepthOver(const std::vector<LoadedPtr>& uses) {
  size_t depth = 0;
  for (const LoadedPtr& used : uses) depth = std::max(depth, used->depth + 1);
  return depth;
}

}  // namespace hullwire::server
