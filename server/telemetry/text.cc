#include "server/telemetry/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"

namespace hullwire::server {
namespace {

constexpr size_t kMaxQuotedBytes = 100;

struct Character {
  char32_t code = 0;
  // 0 where the text does not start with well-formed UTF-8.
  size_t bytes = 0;
};

Character FirstCharacter(absl::string_view text) {
  const auto lead = static_cast<uint8_t>(text.front());
  const size_t bytes = std::countl_one(lead);
  if (bytes == 0) return {lead, 1};
  if (bytes == 1 || bytes > 4 || bytes > text.size()) return {};

  char32_t code = lead & (0x7FU >> bytes);
  for (size_t i = 1; i < bytes; ++i) {
    const auto next = static_cast<uint8_t>(text[i]);
    if ((next & 0xC0U) != 0x80) return {};
    code = (code << 6) | (next & 0x3FU);
  }
  constexpr std::array<char32_t, 5> kLeastOfLength = {0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < kLeastOfLength[bytes] || code > 0x10FFFF || surrogate) return {};
  return {code, bytes};
}

bool DisturbsALine(char32_t code) {
  const bool control = code < 0x20 || (code >= 0x7F && code <= 0x9F);
  const bool breaks_or_reorders =
      (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return control || breaks_or_reorders;
}

// Every shape id of a batch passes through here, so it goes a word at a time.
bool IsAscii(absl::string_view text) {
  uint64_t seen = 0;
  for (uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
    std::memcpy(&word, text.data(), sizeof word);
    seen |= word;
  }
  for (const char byte : text) seen |= static_cast<uint8_t>(byte);
  return (seen & 0x8080808080808080) == 0;
}

}  // namespace

bool IsUtf8(absl::string_view text) {
  if (IsAscii(text)) return true;
  while (!text.empty()) {
    const size_t bytes = FirstCharacter(text).bytes;
    if (bytes == 0) return false;
    text.remove_prefix(bytes);
  }
  return true;
}

std::string Printable(absl::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const Character first = FirstCharacter(text);
    if (first.bytes == 0 || DisturbsALine(first.code)) {
      absl::StrAppend(&shown, "\\x", absl::Hex(static_cast<uint8_t>(text[0]), absl::kZeroPad2));
      text.remove_prefix(1);
    } else {
      absl::StrAppend(&shown, text.substr(0, first.bytes));
      text.remove_prefix(first.bytes);
    }
  }
  return shown;
}

std::string Quoted(absl::string_view text) { return Quoted(text, kMaxQuotedBytes); }

std::string Quoted(absl::string_view text, size_t max_bytes) {
  const std::string escaped =
      absl::StrReplaceAll(text.substr(0, max_bytes), {{"\\", "\\\\"}, {"\"", "\\\""}});
  return absl::StrCat("\"", Printable(escaped), text.size() > max_bytes ? "\"..." : "\"");
}

std::string JsonString(absl::string_view text) {
  std::string json = "\"";
  while (!text.empty()) {
    const Character first = FirstCharacter(text);
    if (first.bytes == 0) {
      json += "\\ufffd";
    } else if (DisturbsALine(first.code)) {
      absl::StrAppend(&json, "\\u", absl::Hex(static_cast<uint32_t>(first.code), absl::kZeroPad4));
    } else {
      if (first.code == '"' || first.code == '\\') json += '\\';
      json.append(text.data(), first.bytes);
    }
    text.remove_prefix(std::max<size_t>(first.bytes, 1));
  }
  json += '"';
  return json;
}

}  // namespace hullwire::server
