// What a setting is, and the kinds that there are.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"

namespace hullwire::server {

enum class ValueKind : uint8_t { kText, kFile, kDirectory, kNumber, kSwitch };

struct Setting {
  // Stores one value, or returns what is wrong with it.
  using Set = std::function<std::string(const std::string&)>;

  // In lower case with dashes. Its flag, variable and key follow from it.
  std::string name;
  std::string value_name;
  // Markdown, in which only `code` is used.
  std::string description;
  Set set;
  ValueKind kind = ValueKind::kText;
  // What is set if no source gives a value. Empty for nothing.
  std::string default_text{};
  // In the manual, if `default_text` depends on the machine.
  std::string default_in_words{};
  std::vector<std::string> choices{};
  bool repeats = false;
};

std::string FlagOf(const Setting& setting);
std::string VariableOf(const Setting& setting);
std::string KeyOf(const Setting& setting);

// A user's value in a message: in quotes, and with no password.
std::string ShownValue(absl::string_view text);

// Each borrows `value`, and takes its default from it.

// One whose name ends in "-bytes" also takes a size with a unit.
Setting CountSetting(std::string name, std::string description, uint64_t& value, uint64_t least,
                     uint64_t most);
Setting MillisecondsSetting(std::string name, std::string description,
                            std::chrono::milliseconds& value, uint64_t most);
// With a fraction.
Setting SecondsSetting(std::string name, std::string description, std::chrono::nanoseconds& value,
                       double least, double most);
Setting FileSetting(std::string name, std::string description, std::string& value);
Setting SwitchSetting(std::string name, std::string description, bool& value);

}  // namespace hullwire::server
