// Users' text, made safe to show.
#pragma once

#include <cstddef>
#include <string>

#include "absl/strings/string_view.h"

namespace hullwire::server {

bool IsUtf8(absl::string_view text);

// Valid UTF-8 on one line: control characters, marks that reorder text and stray bytes become \xNN.
std::string Printable(absl::string_view text);

// Printable, in double quotes, and cut short with "..." if it is long.
std::string Quoted(absl::string_view text);
std::string Quoted(absl::string_view text, size_t max_bytes);

// A JSON string on one line, which gives the text back, with U+FFFD for each stray byte.
std::string JsonString(absl::string_view text);

}  // namespace hullwire::server
