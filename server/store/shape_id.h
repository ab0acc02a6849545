// A shape's id, which is the hash of its canonical form.
#pragma once

#include <string>

#include "absl/strings/string_view.h"
#include "server/store/canonical_form.h"
#include "server/store/sha256.h"

namespace hullwire::server {

// Of a canonical recipe, or of the hash that has taken in its form.
std::string ShapeId(const ShapeRecipe& recipe);
std::string ShapeId(Sha256& form);

bool IsId(absl::string_view text);
// In any letter case, and with any digit as the version, so that later kinds of id stay free.
bool LooksLikeId(absl::string_view text);

}  // namespace hullwire::server
