// Shapes of every kind, which requests name by a letter, and a check of any other against them.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "hullwire/core/shapes/definition.h"
#include "server/store/recipe.h"

namespace hullwire::fuzz {

// "a" stands for the first. A recipe refers only to earlier ones.
const std::vector<server::ShapeRecipe>& ZooRecipes();
std::string ZooName(size_t index);

// Any text names one, so that no input is wasted.
const ShapePtr& ZooShape(absl::string_view name);
std::vector<const Shape*> ZooShapes(std::span<const absl::string_view> names);
// Puts shapes in the definition.
void BindToZoo(server::ShapeRecipe& recipe);

// Requires a finite summary, and finite answers that do not depend on the instruction set.
void Exercise(const Shape& shape);
// Only runs the same queries, of a shape that need not be sound.
void Survive(const Shape& shape);

}  // namespace hullwire::fuzz
