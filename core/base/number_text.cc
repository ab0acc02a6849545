#include "hullwire/core/base/number_text.h"

#include <array>
#include <charconv>
#include <cmath>

namespace hullwire {

std::string NumberText(double value) {
  if (std::isnan(value)) return "NaN";
  if (std::isinf(value)) return "infinite";
  std::array<char, 32> text{};
  const auto written =
      std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::general, 7);
  return {text.data(), written.ptr};
}

}  // namespace hullwire
