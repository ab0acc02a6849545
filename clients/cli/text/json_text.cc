#include "clients/cli/text/json_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

#include "clients/cli/text/numbers.h"

namespace hullwire::cli {
namespace {

using Json = nlohmann::ordered_json;

std::string Plain(const Json& value) {
  if (value.is_number_float() && std::isfinite(value.get<double>())) {
    return Shortest(value.get<double>());
  }
  return value.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace);
}

void Write(const Json& value, const std::string& indent, std::string& text) {
  if (!value.is_structured() || value.empty()) {
    text += Plain(value);
    return;
  }
  const bool one_line =
      value.is_array() &&
      std::none_of(value.begin(), value.end(), [](auto& item) { return item.is_structured(); });
  const std::string inner = indent + "  ";
  text += value.is_array() ? '[' : '{';
  for (auto item = value.begin(); item != value.end(); ++item) {
    if (item != value.begin()) text += one_line ? ", " : ",";
    if (!one_line) text += '\n' + inner;
    if (value.is_object()) text += Plain(item.key()) + ": ";
    Write(*item, inner, text);
  }
  if (!one_line) text += '\n' + indent;
  text += value.is_array() ? ']' : '}';
}

}  // namespace

double JsonFloat(float value) {
  // Without an exponent, a large float would be written out to its last digit.
  std::array<char, 32> digits{};
  const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                     std::chars_format::scientific);
  double widened = value;
  std::from_chars(digits.data(), written.ptr, widened);
  return widened;
}

std::string JsonText(const Json& json) {
  std::string text;
  Write(json, "", text);
  return text + '\n';
}

}  // namespace hullwire::cli
