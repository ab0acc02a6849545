#include "server/config/manual.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"

namespace hullwire::server {
namespace {

std::string Meaning(const Setting& setting) {
  return setting.description + (setting.repeats ? ". Repeatable" : "");
}

std::string ManualDefault(const Setting& setting) {
  if (!setting.default_in_words.empty()) return setting.default_in_words;
  if (!setting.default_text.empty()) return "`" + setting.default_text + "`";
  return setting.kind == ValueKind::kSwitch ? "Off" : "None";
}

}  // namespace

std::string ManualTables(std::span<const SettingGroup> groups) {
  std::string text;
  for (const SettingGroup& group : groups) {
    absl::StrAppend(&text, "\n## ", group.title,
                    "\n\n| Flag | Default | Meaning |\n|---|---|---|\n");
    for (const Setting& setting : group.settings) {
      absl::StrAppend(&text, "| `", FlagOf(setting), setting.value_name.empty() ? "" : " ",
                      setting.value_name, "` | ", ManualDefault(setting), " | ", Meaning(setting),
                      " |\n");
    }
  }
  return text;
}

std::string HelpText(const Setting& setting) {
  const std::string text = absl::StrReplaceAll(Meaning(setting), {{"`", ""}});
  return setting.default_text.empty() ? text : absl::StrCat(text, " [", setting.default_text, "]");
}

}  // namespace hullwire::server
