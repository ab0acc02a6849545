#include "server/config/secret_url.h"

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"

namespace hullwire::server {

std::string WithoutSecrets(absl::string_view text) {
  constexpr size_t kNone = absl::string_view::npos;
  const size_t scheme = text.find("://");
  const size_t start = scheme == kNone ? 0 : scheme + 3;
  absl::string_view rest = text.substr(start);

  // People leave '@', '/' and '?' unescaped in passwords, so where in doubt nothing is shown.
  const size_t at = rest.rfind('@');
  const bool has_user = at != kNone && (scheme != kNone || rest.find(':') < at);
  if (has_user && rest.find_first_of("?=") < at) return absl::StrCat(text.substr(0, start), "...");
  if (has_user) rest.remove_prefix(at + 1);
  if (scheme != kNone) rest = rest.substr(0, rest.find('?'));

  std::string shown = absl::StrCat(text.substr(0, start), rest);
  const size_t password = absl::AsciiStrToLower(shown).find("password");
  const size_t equals = shown.find('=', password);
  return equals == kNone ? shown : shown.substr(0, equals + 1) + "...";
}

}  // namespace hullwire::server
