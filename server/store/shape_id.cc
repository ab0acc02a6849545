#include "server/store/shape_id.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/escaping.h"

namespace hullwire::server {
namespace {

constexpr size_t kIdPrefixLength = 3;
constexpr size_t kIdDigits = 32;

}  // namespace

std::string ShapeId(const ShapeRecipe& recipe) {
  Sha256 form;
  WriteCanonicalForm(recipe, [&](absl::string_view bytes) { form.Add(bytes); });
  return ShapeId(form);
}

std::string ShapeId(Sha256& form) {
  return "s1-" + absl::BytesToHexString(form.Finish()).substr(0, kIdDigits);
}

bool IsId(absl::string_view text) {
  return LooksLikeId(text) && text[1] == '1' && std::ranges::none_of(text, absl::ascii_isupper);
}

bool LooksLikeId(absl::string_view text) {
  return text.size() == kIdPrefixLength + kIdDigits && absl::ascii_tolower(text[0]) == 's' &&
         absl::ascii_isdigit(text[1]) && text[2] == '-' &&
         std::ranges::all_of(text.substr(kIdPrefixLength), absl::ascii_isxdigit);
}

}  // namespace hullwire::server
