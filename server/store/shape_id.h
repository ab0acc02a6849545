// A shape's canonical form and the id that is its hash. docs/storage.md specifies both, and no
// release may change them.
#pragma once

#include <optional>
#include <string>

#include "absl/strings/string_view.h"
#include "hullwire/core/shapes/definition.h"

namespace hullwire::server {

// `definition` must be one that Cook accepts.
std::string CanonicalForm(const ShapeDefinition& definition);
std::optional<ShapeDefinition> ParseCanonicalForm(absl::string_view form);

std::string ShapeId(absl::string_view canonical_form);

bool IsId(absl::string_view text);
// In any letter case, and with any digit as the version, so that later kinds of id stay free.
bool LooksLikeId(absl::string_view text);

// 32 bytes.
std::string Sha256(absl::string_view bytes);

}  // namespace hullwire::server
