// What the text formats share: lines, words and numbers.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"

namespace hullwire::cli {

// `bytes` without a byte order mark. An error if they are blank, or UTF-16.
absl::StatusOr<std::string_view> AsText(std::string_view bytes);

// Appends what white space separates in `text`.
void SplitWords(std::string_view text, std::vector<std::string_view>& words);

// Whether `word`, in any case, is the lower-case `keyword`.
bool IsKeyword(std::string_view word, std::string_view keyword);

// The lines that are not blank, whether LF, CRLF or CR ends them. It borrows the text.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  // Moves to the next line; false at the end.
  bool Next();
  // At least one.
  std::span<const std::string_view> words() const { return words_; }
  // What follows this line's end.
  std::string_view rest() const { return rest_; }
  // Whether the text stops within the last line that was found, as when it is cut short.
  bool unterminated() const { return unterminated_; }
  // `status`, with this line's number in front.
  absl::Status Locate(const absl::Status& status) const;

 private:
  std::string_view rest_;
  std::vector<std::string_view> words_;
  size_t number_ = 0;
  bool unterminated_ = false;
};

absl::StatusOr<int64_t> ReadInteger(std::string_view word);

// Appends a space and each of `words`, which must be finite floats. Assimp rounds a number's whole
// part, fraction and exponent separately; as spelled here, one above 1e-7 arrives exactly.
absl::Status AppendFloats(std::span<const std::string_view> words, std::string& text);

}  // namespace hullwire::cli
