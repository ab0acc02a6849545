#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "server/config/read_file.h"
#include "server/config/secret_url.h"
#include "server/config/sources.h"
#include "server/config/suggestion.h"

namespace hullwire::server {
namespace {

std::string Place(const std::string& path, const toml::source_region& region) {
  return absl::StrCat(path, ":", region.begin.line, ": ");
}

// With no exponent, so that 6e10 is a whole number.
std::string Digits(double number) {
  std::array<char, 400> digits{};
  char* const first = digits.data();
  return {first, std::to_chars(first, first + digits.size(), number, std::chars_format::fixed).ptr};
}

// As a flag would give it. A string suits every kind, which templates of such files rely on.
std::optional<std::string> TextOf(const toml::node& node, ValueKind kind) {
  if (node.is_string()) return node.as_string()->get();
  if (kind == ValueKind::kNumber && node.is_integer())
    return absl::StrCat(node.as_integer()->get());
  if (kind == ValueKind::kNumber && node.is_floating_point()) {
    return Digits(node.as_floating_point()->get());
  }
  if (kind == ValueKind::kSwitch && node.is_boolean()) {
    return node.as_boolean()->get() ? "true" : "false";
  }
  return std::nullopt;
}

const char* Expected(const Setting& setting) {
  if (setting.kind == ValueKind::kNumber) return "a number";
  if (setting.kind == ValueKind::kSwitch) return "true or false";
  return setting.repeats ? "a string in quotes, or a list of them" : "one string, in quotes";
}

absl::Status AddValues(const std::string& path, const std::string& key, const toml::node& node,
                       const Setting& setting, std::vector<GivenValue>& values) {
  std::vector<const toml::node*> items = {&node};
  if (setting.repeats && node.is_array()) {
    items.clear();
    for (const toml::node& item : *node.as_array()) items.push_back(&item);
    if (items.empty() && !setting.default_text.empty()) {
      return absl::InvalidArgumentError(Place(path, node.source()) + key + ": the list is empty");
    }
  }
  for (const toml::node* item : items) {
    const std::string source = Place(path, item->source()) + key;
    const std::optional<std::string> text = TextOf(*item, setting.kind);
    if (!text) return absl::InvalidArgumentError(source + ": it takes " + Expected(setting));
    if (text->find('\0') != std::string::npos) {
      return absl::InvalidArgumentError(source + ": it holds a NUL character");
    }
    values.push_back({*text, source});
  }
  return absl::OkStatus();
}

std::string Unknown(const std::string& key, const toml::node& node,
                    std::span<const std::string> keys) {
  if (!node.is_table()) return "unknown key " + ShownValue(key) + Suggestion(key, keys);
  std::string suggestion;
  if (!node.as_table()->empty()) {
    suggestion = Suggestion(key + std::string(node.as_table()->cbegin()->first.str()), keys);
  }
  return ShownValue(key) + " is a table, but every key stands at the top" + suggestion;
}

}  // namespace

absl::StatusOr<GivenValues> ReadConfigFile(const std::string& path,
                                           std::span<const Setting> settings) {
  const absl::StatusOr<std::string> text = ReadTextFile(path);
  if (!text.ok()) return text.status();
  toml::table table;
  try {
    table = toml::parse(*text);
  } catch (const toml::parse_error& error) {
    return absl::InvalidArgumentError(
        absl::StrCat(Place(path, error.source()),
                     "not TOML: ", WithoutSecrets(std::string(error.description()))));
  }

  std::vector<std::string> keys;
  for (const Setting& setting : settings) keys.push_back(KeyOf(setting));
  GivenValues given;
  for (const auto& [spelling, node] : table) {
    const std::string key(spelling.str());
    const std::string place = Place(path, node.source());
    const size_t index =
        std::ranges::find(keys, absl::StrReplaceAll(key, {{"-", "_"}})) - keys.begin();
    if (index == keys.size()) return absl::InvalidArgumentError(place + Unknown(key, node, keys));
    const Setting& setting = settings[index];
    if (given.contains(setting.name)) {
      return absl::InvalidArgumentError(place + key + " is given more than once");
    }
    if (absl::Status added = AddValues(path, key, node, setting, given[setting.name]);
        !added.ok()) {
      return added;
    }
  }
  return given;
}

}  // namespace hullwire::server
