#include "clients/cli/text/escape.h"

#include <algorithm>
#include <bit>
#include <clocale>
#include <cstdint>
#include <cwchar>
#include <optional>

#include "absl/strings/ascii.h"
#include "absl/strings/str_format.h"

namespace hullwire::cli {
namespace {

struct Character {
  uint32_t code;
  size_t bytes;
};

// Absent where `text` does not start with well-formed UTF-8.
std::optional<Character> FirstCharacter(std::string_view text) {
  const auto lead = static_cast<uint8_t>(text.front());
  const auto bytes = static_cast<size_t>(std::countl_one(lead));
  if (bytes == 0) return Character{lead, 1};
  if (bytes == 1 || bytes > 4 || bytes > text.size()) return std::nullopt;
  uint32_t code = lead & (0x7FU >> bytes);
  for (const char c : text.substr(1, bytes - 1)) {
    if ((c & 0xC0) != 0x80) return std::nullopt;
    code = code << 6 | (c & 0x3F);
  }
  const uint32_t least = bytes == 2 ? 0x80 : bytes == 3 ? 0x800 : 0x10000;
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < least || code > 0x10FFFF || surrogate) return std::nullopt;
  return Character{code, bytes};
}

// The C1 controls, the line and paragraph separators, and the marks that change text's direction.
bool IsWideControl(uint32_t code) {
  return (code >= 0x80 && code <= 0x9F) || code == 0x61C || code == 0x200E || code == 0x200F ||
         (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

std::string Escape(Character character, std::string_view bytes) {
  if (character.code == '\n') return "\\n";
  if (character.code == '\r') return "\\r";
  if (character.code == '\t') return "\\t";
  if (character.code < ' ' || character.code == 0x7F) {
    return absl::StrFormat("\\x%02x", character.code);
  }
  if (IsWideControl(character.code)) return absl::StrFormat("\\u%04x", character.code);
  return std::string(bytes);
}

// wcwidth knows nothing past ASCII unless the thread's locale is a UTF-8 one.
int CharacterWidth(uint32_t code) {
  if (code < 0x80) return 1;
  static auto* const kUtf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  auto* const before = uselocale(kUtf8);
  const int width = wcwidth(static_cast<wchar_t>(code));
  uselocale(before);
  return width < 0 ? 1 : width;
}

}  // namespace

bool IsUtf8(std::string_view text) {
  while (!text.empty()) {
    const std::optional<Character> character = FirstCharacter(text);
    if (!character) return false;
    text.remove_prefix(character->bytes);
  }
  return true;
}

std::string Printable(std::string_view text) {
  std::string printable;
  while (!text.empty()) {
    const std::optional<Character> character = FirstCharacter(text);
    printable += character ? Escape(*character, text.substr(0, character->bytes))
                           : absl::StrFormat("\\x%02x", static_cast<uint8_t>(text.front()));
    text.remove_prefix(character ? character->bytes : 1);
  }
  return printable;
}

int DisplayWidth(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    const Character character = FirstCharacter(text).value_or(Character{'?', 1});
    width += CharacterWidth(character.code);
    text.remove_prefix(character.bytes);
  }
  return width;
}

std::string ShellWord(std::string_view text) {
  const auto is_plain = [](char c) {
    return absl::ascii_isalnum(c) || std::string_view("_-./:,+").find(c) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
  std::string quoted = "'";
  for (const char c : text) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + "'";
}

}  // namespace hullwire::cli
