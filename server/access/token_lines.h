#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "server/access/grant.h"

namespace hullwire::server {

struct TokenLine {
  size_t number = 0;
  Role role = Role::kRead;
  // These borrow the file's text.
  absl::string_view token;
  absl::string_view prefix;
  bool ends_in_newline = false;
};

// Reads "ROLE TOKEN [PREFIX]" lines. An error names the path and the line, and quotes nothing from
// it, since any word may be a token.
absl::StatusOr<std::vector<TokenLine>> ParseTokenLines(const std::string& path,
                                                       absl::string_view text);

}  // namespace hullwire::server
