#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "hullwire/core/shapes/definition.h"

namespace hullwire::server {

// A definition as it is sent and stored, which names the shapes that it is made of.
struct ShapeRecipe {
  ShapeDefinition definition;
  // An id or name for each of a compound's children, or for a scaled copy's original.
  std::vector<std::string> references{};
};

// Where the definition takes the shape that `references[index]` stands for, and that reference's
// path in the contract's Shape message.
ShapePtr& ReferencedShape(ShapeRecipe& recipe, size_t index);
std::string ReferenceField(const ShapeRecipe& recipe, size_t index);

// A canonical recipe has ids for references, and has been through these two.

// Makes -0 into 0, and a height field's NaNs into one. It comes before cooking, so that the shape
// cooked now and the one cooked from the store have the same bits.
void FoldEqualNumbers(ShapeDefinition& definition);
// Sorts a hull's points and drops repeats. It comes after cooking, which checks them.
void SortHullPoints(ShapeDefinition& definition);

}  // namespace hullwire::server
