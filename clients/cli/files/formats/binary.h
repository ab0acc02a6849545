#pragma once

#include <cstdint>
#include <string_view>

namespace hullwire::cli {

// The number in up to eight bytes.
inline uint64_t Unsigned(std::string_view bytes, bool big_endian = false) {
  uint64_t value = 0;
  for (size_t i = 0; i < bytes.size(); ++i) {
    value = value << 8 | static_cast<uint8_t>(bytes[big_endian ? i : bytes.size() - 1 - i]);
  }
  return value;
}

// Whether the bytes after a file's stated end are only what writers pad with.
inline bool IsPadding(std::string_view bytes) {
  using std::string_view_literals::operator""sv;
  return bytes.find_first_not_of("\0\n\r \x1a"sv) == std::string_view::npos;
}

}  // namespace hullwire::cli
