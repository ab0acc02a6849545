#include "server/config/suggestion.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"

namespace hullwire::server {
namespace {

// Without what all names of a kind share, which would make them all look alike.
std::string Essence(absl::string_view name) {
  return absl::AsciiStrToLower(
      absl::StrReplaceAll(absl::StripPrefix(name, "HULLWIRE_"), {{"-", ""}, {"_", ""}, {".", ""}}));
}

size_t EditDistance(const std::string& a, const std::string& b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j < row.size(); ++j) {
      const size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string Suggestion(absl::string_view unknown, std::span<const std::string> known) {
  const std::string wanted = Essence(unknown);
  const std::string* best = nullptr;
  size_t least = 0;
  for (const std::string& name : known) {
    const std::string candidate = Essence(name);
    const size_t distance = EditDistance(wanted, candidate);
    const bool part = wanted.size() >= 3 && (absl::StrContains(candidate, wanted) ||
                                             absl::StrContains(wanted, candidate));
    const bool alike = part || distance <= std::max<size_t>(2, wanted.size() / 3);
    if (alike && (best == nullptr || distance < least)) {
      best = &name;
      least = distance;
    }
  }
  return best == nullptr ? "" : absl::StrCat("; did you mean ", *best, "?");
}

}  // namespace hullwire::server
