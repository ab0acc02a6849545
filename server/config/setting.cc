#include "server/config/setting.h"

#include <array>
#include <charconv>
#include <optional>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "server/config/secret_url.h"

namespace hullwire::server {
namespace {

template <class Number>
std::optional<Number> Parse(absl::string_view text) {
  Number number{};
  const char* const end = text.data() + text.size();
  const std::from_chars_result parsed = std::from_chars(text.data(), end, number);
  if (parsed.ec != std::errc() || parsed.ptr != end) return std::nullopt;
  return number;
}

struct Unit {
  const char* name;
  uint64_t bytes;
};

// A bare M or G is left out: it is decimal to Kubernetes and binary to Docker.
constexpr std::array<Unit, 13> kUnits = {{{"TiB", uint64_t{1} << 40},
                                          {"GiB", 1 << 30},
                                          {"MiB", 1 << 20},
                                          {"KiB", 1 << 10},
                                          {"Ti", uint64_t{1} << 40},
                                          {"Gi", 1 << 30},
                                          {"Mi", 1 << 20},
                                          {"Ki", 1 << 10},
                                          {"TB", 1'000'000'000'000},
                                          {"GB", 1'000'000'000},
                                          {"MB", 1'000'000},
                                          {"kB", 1000},
                                          {"B", 1}}};

std::optional<uint64_t> ParseSize(absl::string_view text) {
  for (const Unit& unit : kUnits) {
    const absl::string_view name = unit.name;
    if (!absl::EndsWithIgnoreCase(text, name)) continue;
    text.remove_suffix(name.size());
    const double bytes = Parse<double>(absl::StripTrailingAsciiWhitespace(text)).value_or(-1) *
                         static_cast<double>(unit.bytes);
    if (bytes == 0 || (bytes >= 1 && bytes < 0x1p53)) return static_cast<uint64_t>(bytes + 0.5);
    return std::nullopt;
  }
  return Parse<uint64_t>(text);
}

std::string SizeText(uint64_t bytes) {
  for (const Unit& unit : kUnits) {
    if (unit.bytes > 1000 && bytes >= unit.bytes && bytes % unit.bytes == 0) {
      return absl::StrCat(bytes / unit.bytes, unit.name);
    }
  }
  return absl::StrCat(bytes);
}

std::string SetCount(const std::string& text, uint64_t least, uint64_t most, uint64_t& value) {
  const std::optional<uint64_t> count = Parse<uint64_t>(text);
  if (!count || *count < least || *count > most) {
    return absl::StrCat(ShownValue(text), " is not a whole number from ", least, " to ", most);
  }
  value = *count;
  return "";
}

std::string SetSize(const std::string& text, uint64_t least, uint64_t most, uint64_t& value) {
  const std::optional<uint64_t> bytes = ParseSize(text);
  if (!bytes || *bytes < least || *bytes > most) {
    return absl::StrCat(ShownValue(text), " is not a size from ", SizeText(least), " to ",
                        SizeText(most), ", in bytes or with a unit such as MiB or GB");
  }
  value = *bytes;
  return "";
}

}  // namespace

std::string FlagOf(const Setting& setting) { return "--" + setting.name; }

std::string VariableOf(const Setting& setting) {
  return "HULLWIRE_" + absl::AsciiStrToUpper(KeyOf(setting));
}

std::string KeyOf(const Setting& setting) {
  return absl::StrReplaceAll(setting.name, {{"-", "_"}});
}

std::string ShownValue(absl::string_view text) {
  return absl::StrCat("\"", WithoutSecrets(text), "\"");
}

Setting CountSetting(std::string name, std::string description, uint64_t& value, uint64_t least,
                     uint64_t most) {
  const bool size = absl::EndsWith(name, "-bytes");
  const auto set = [&value, size, least, most](const std::string& text) {
    return (size ? SetSize : SetCount)(text, least, most, value);
  };
  return {std::move(name),        size ? "SIZE" : "N",
          std::move(description), set,
          ValueKind::kNumber,     size ? SizeText(value) : absl::StrCat(value)};
}

Setting MillisecondsSetting(std::string name, std::string description,
                            std::chrono::milliseconds& value, uint64_t most) {
  const auto set = [&value, most](const std::string& text) {
    uint64_t count = 0;
    std::string fault = SetCount(text, 0, most, count);
    value = std::chrono::milliseconds(count);
    return fault;
  };
  return {std::move(name),        "N",
          std::move(description), set,
          ValueKind::kNumber,     absl::StrCat(value.count())};
}

Setting SecondsSetting(std::string name, std::string description, std::chrono::nanoseconds& value,
                       double least, double most) {
  using Seconds = std::chrono::duration<double>;
  const auto set = [&value, least, most](const std::string& text) -> std::string {
    const double seconds = Parse<double>(text).value_or(-1);
    if (seconds >= least && seconds <= most) {
      value = std::chrono::round<std::chrono::nanoseconds>(Seconds(seconds));
      return "";
    }
    return absl::StrCat(ShownValue(text), " is not a number of seconds from ", least, " to ", most);
  };
  return {std::move(name),        "SECONDS",
          std::move(description), set,
          ValueKind::kNumber,     absl::StrCat(Seconds(value).count())};
}

Setting FileSetting(std::string name, std::string description, std::string& value) {
  const auto set = [&value](const std::string& text) -> std::string {
    value = text;
    // The next message would quote it as a path.
    if (absl::StrContains(text, "-----BEGIN")) return "give the path of a file, not its content";
    return text.empty() ? "name a file" : "";
  };
  return {std::move(name), "FILE", std::move(description), set, ValueKind::kFile};
}

Setting SwitchSetting(std::string name, std::string description, bool& value) {
  const auto set = [&value](const std::string& text) -> std::string {
    const std::string word = absl::AsciiStrToLower(text);
    value = word == "true" || word == "1" || word == "yes" || word == "on";
    if (value || word == "false" || word == "0" || word == "no" || word == "off") return "";
    return absl::StrCat(ShownValue(text), " is not true or false");
  };
  return {std::move(name), "", std::move(description), set, ValueKind::kSwitch};
}

}  // namespace hullwire::server
