// The bytes that are stored and hashed for a shape. docs/storage.md specifies them, and no release
// may change them.
#pragma once

#include <optional>

#include "server/store/bytes.h"
#include "server/store/recipe.h"

namespace hullwire::server {

// `recipe` must be canonical.
void WriteCanonicalForm(const ShapeRecipe& recipe, ByteSink out);

// Absent if the form is malformed or has a part that this release does not know.
std::optional<ShapeRecipe> ReadCanonicalForm(FieldReader& form);

}  // namespace hullwire::server
