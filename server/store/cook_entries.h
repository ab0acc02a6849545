// The slow half of a registration, which writes nothing.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "hullwire/core/base/function_ref.h"
#include "server/config/limits.h"
#include "server/store/loaded_shape.h"
#include "server/store/recipe.h"
#include "server/store/shape_loader.h"

namespace hullwire::server {

struct NewShape {
  // Optional.
  std::string name;
  ShapeRecipe recipe;
};

// One shape per entry, whose recipe it makes canonical. An error starts with the field's path in
// the contract's RegisterShapesRequest.
absl::StatusOr<std::vector<LoadedPtr>> CookEntries(std::span<NewShape> entries,
                                                   const Limits& limits, ShapeLoader& loader,
                                                   FunctionRef<bool()> cancelled);

}  // namespace hullwire::server
