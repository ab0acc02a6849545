#include "server/access/token_lines.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

bool IsQuoted(absl::string_view word) { return word.front() == '"' || word.front() == '\''; }

// Null if nothing is wrong.
const char* FaultOf(const std::vector<absl::string_view>& words) {
  if (words.size() < 2 || words.size() > 3) return "a line must be ROLE TOKEN or ROLE TOKEN PREFIX";
  if (!ParseRole(words[0])) return "the first word must be read, write or admin";
  if (!std::ranges::all_of(words[1], absl::ascii_isgraph)) return "a token must be printable ASCII";
  if (IsQuoted(words[1]) || IsQuoted(words.back())) return "write it without quotes";
  if (words.size() == 2) return nullptr;

  const absl::string_view prefix = words[2];
  // Taken for a comment, it would open every scene.
  if (prefix.front() == '#')
    return "a prefix cannot start with #, and a comment needs a space after it";
  if (prefix.back() == '*') return "a prefix is no pattern; write it without the *";
  if (Printable(prefix) != prefix) return "a prefix must be printable UTF-8";
  return nullptr;
}

}  // namespace

absl::StatusOr<std::vector<TokenLine>> ParseTokenLines(const std::string& path,
                                                       absl::string_view text) {
  if (absl::StripAsciiWhitespace(text).empty()) {
    return absl::InvalidArgumentError(path +
                                      ": it is empty; to admit nobody, write a comment in it");
  }
  const char* const newline = absl::StrContains(text, '\n') ? "\n" : "\r";
  const std::vector<absl::string_view> lines = absl::StrSplit(text, newline);
  std::vector<TokenLine> found;
  for (size_t i = 0; i < lines.size(); ++i) {
    std::vector<absl::string_view> words =
        absl::StrSplit(lines[i], absl::ByAnyChar(" \t\r"), absl::SkipEmpty());
    if (words.empty() || words[0].front() == '#') continue;
    words.erase(std::ranges::find(words, absl::string_view("#")), words.end());
    if (const char* fault = FaultOf(words)) {
      return absl::InvalidArgumentError(absl::StrCat(path, ":", i + 1, ": ", fault));
    }
    found.push_back({i + 1, *ParseRole(words[0]), words[1], words.size() == 3 ? words[2] : "",
                     i + 1 < lines.size()});
  }
  return found;
}

}  // namespace hullwire::server
