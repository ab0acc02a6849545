// A name may hold U+0000, which would end a C string. It crosses as C0 80, which no UTF-8 holds.
#pragma once

#include <string>
#include <string_view>

namespace hullwire::c {

inline std::string WithoutNuls(std::string_view text) {
  std::string bytes;
  for (const char byte : text) byte == '\0' ? bytes += "\xC0\x80" : bytes += byte;
  return bytes;
}

inline std::string Text(const char* bytes) {
  std::string text = bytes == nullptr ? "" : bytes;
  for (size_t at = 0; (at = text.find("\xC0\x80", at)) != std::string::npos;) {
    text.replace(at, 2, 1, '\0');
  }
  return text;
}

}  // namespace hullwire::c
