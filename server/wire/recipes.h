// The contract's Shape message, to and from a recipe.
#pragma once

#include "absl/status/statusor.h"
#include "hullwire/v1/shapes.pb.h"
#include "server/store/recipe.h"

namespace hullwire::server {

// An error's message continues the shape's path.
absl::StatusOr<ShapeRecipe> ToRecipe(const v1::Shape& shape);

void Fill(const ShapeRecipe& recipe, v1::Shape& message);

}  // namespace hullwire::server
