#include "clients/cli/files/formats/words.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "absl/strings/ascii.h"
#include "clients/cli/files/malformed.h"

namespace hullwire::cli {
namespace {

constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

// Old DOS programs end a file with Ctrl-Z.
bool IsSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r') || c == '\x1a'; }

template <class Number>
std::errc Read(std::string_view word, Number& number) {
  if (word.starts_with('+') && !word.starts_with("+-")) word.remove_prefix(1);
  const auto read = std::from_chars(word.data(), word.data() + word.size(), number);
  return read.ptr == word.data() + word.size() ? read.ec : std::errc::invalid_argument;
}

absl::StatusOr<float> ReadFloat(std::string_view word) {
  // Exporters that follow the locale write a decimal comma; none groups thousands.
  const size_t comma = word.find(',');
  if (comma < word.size() - 1 && comma > 0 && comma == word.rfind(',') &&
      absl::ascii_isdigit(word[comma + 1])) {
    auto value = ReadFloat(std::string(word).replace(comma, 1, "."));
    return value.ok() ? value : Malformed(Quoted(word), " is not a number");
  }
  float value = 0;
  const std::errc error = Read(word, value);
  if (error == std::errc::result_out_of_range) {
    double wide = 0;
    if (Read(word, wide) == std::errc() && std::abs(wide) < 1) return static_cast<float>(wide);
    return Malformed(Quoted(word), " does not fit a float");
  }
  if (error != std::errc()) return Malformed(Quoted(word), " is not a number");
  if (!std::isfinite(value)) return Malformed(Quoted(word), " is not finite");
  return value;
}

}  // namespace

absl::StatusOr<std::string_view> AsText(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff")) {
    return Malformed("is saved as UTF-16; save it as UTF-8");
  }
  while (bytes.starts_with(kByteOrderMark)) bytes.remove_prefix(kByteOrderMark.size());
  if (std::ranges::all_of(bytes, IsSpace)) return Malformed("the file is empty but for blanks");
  return bytes;
}

void SplitWords(std::string_view text, std::vector<std::string_view>& words) {
  for (size_t end = 0; end < text.size(); ++end) {
    const size_t start = end;
    while (end < text.size() && !IsSpace(text[end])) ++end;
    if (end > start) words.push_back(text.substr(start, end - start));
  }
}

bool IsKeyword(std::string_view word, std::string_view keyword) {
  return std::ranges::equal(word, keyword,
                            [](char a, char b) { return absl::ascii_tolower(a) == b; });
}

bool Lines::Next() {
  words_.clear();
  while (words_.empty() && !rest_.empty()) {
    size_t length = 0;
    while (length < rest_.size() && rest_[length] != '\n' && rest_[length] != '\r') ++length;
    SplitWords(rest_.substr(0, length), words_);
    rest_.remove_prefix(length);
    unterminated_ = rest_.empty() && !words_.empty();
    if (!rest_.empty()) rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
    ++number_;
  }
  return !words_.empty();
}

absl::Status Lines::Locate(const absl::Status& status) const {
  return Within(absl::StrCat(unterminated_ ? "is cut short in line " : "line ", number_), status);
}

absl::StatusOr<int64_t> ReadInteger(std::string_view word) {
  int64_t value = 0;
  const std::errc error = Read(word, value);
  if (error == std::errc::result_out_of_range) return Malformed(Quoted(word), " is out of range");
  if (error != std::errc()) return Malformed(Quoted(word), " is not a whole number");
  return value;
}

absl::Status AppendFloats(std::span<const std::string_view> words, std::string& text) {
  // As many as Assimp reads.
  constexpr int kDecimals = 15;
  for (const std::string_view word : words) {
    const auto value = ReadFloat(word);
    if (!value.ok()) return value.status();
    const double size = std::abs(*value);
    const bool fixed = size == 0 || (size > 1e-7 && size < 1e18);
    std::array<char, 48> digits{};
    char* end =
        std::to_chars(digits.data(), digits.data() + digits.size(), double{*value},
                      fixed ? std::chars_format::fixed : std::chars_format::scientific, kDecimals)
            .ptr;
    while (fixed && end[-1] == '0') --end;
    if (end[-1] == '.') --end;
    text.append(1, ' ').append(digits.data(), end);
  }
  return absl::OkStatus();
}

}  // namespace hullwire::cli
