#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "server/config/sources.h"
#include "server/config/suggestion.h"

namespace hullwire::server {
namespace {

// Kubernetes sets NAME_SERVICE_HOST, NAME_PORT and more for every service, so no setting's name may
// look like those.
bool IsServiceLink(absl::string_view name) {
  return absl::EndsWith(name, "_PORT") || absl::StrContains(name, "_PORT_") ||
         absl::EndsWith(name, "_SERVICE_HOST");
}

// The clients', and those of the project's scripts and tests.
bool BelongsToAnotherProgram(absl::string_view name) {
  for (const char* known : {"HULLWIRE_ADDRESS", "HULLWIRE_TOKEN", "HULLWIRE_BIN", "HULLWIRE_CONDA",
                            "HULLWIRE_LOCAL_DIR"}) {
    if (name == known) return true;
  }
  return absl::StartsWith(name, "HULLWIRE_TEST_") || IsServiceLink(name);
}

}  // namespace

GivenValues ReadVariables(std::span<const std::string> environment,
                          std::span<const Setting> settings, std::vector<std::string>& warnings) {
  std::vector<std::string> names;
  for (const Setting& setting : settings) names.push_back(VariableOf(setting));

  GivenValues given;
  for (const std::string& entry : environment) {
    if (!entry.starts_with("HULLWIRE_")) continue;
    const std::pair<std::string, std::string> parts =
        absl::StrSplit(entry, absl::MaxSplits('=', 1));
    const std::string& name = parts.first;
    const size_t index = std::ranges::find(names, name) - names.begin();
    if (index == names.size()) {
      if (BelongsToAnotherProgram(name)) continue;
      warnings.push_back(
          absl::StrCat(name, " is no setting, and is ignored", Suggestion(name, names)));
      continue;
    }
    std::vector<std::string> texts = {parts.second};
    if (settings[index].repeats) texts = absl::StrSplit(parts.second, ',');
    for (std::string& text : texts) {
      // An environment file with CRLF, or a secret that ends in a newline, leaves some behind.
      absl::StripAsciiWhitespace(&text);
      if (!text.empty()) given[settings[index].name].push_back({text, name});
    }
  }
  return given;
}

}  // namespace hullwire::server
