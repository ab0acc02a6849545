#include "clients/cli/text/arguments.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace hullwire::cli {
namespace {

bool TakesNumberList(std::string_view argument) {
  constexpr auto kOptions = std::to_array<std::string_view>(
      {"--pose-a", "--pose-b", "--end-a", "--end-b", "--box", "--points", "--capsule", "--cylinder",
       "--scale", "--gravity"});
  return std::ranges::count(kOptions, argument.substr(0, argument.find('='))) > 0;
}

}  // namespace

std::vector<std::string> JoinNumberLists(const std::vector<std::string>& arguments) {
  std::vector<std::string> joined;
  for (size_t next = 0; next < arguments.size();) {
    joined.push_back(arguments[next++]);
    if (!TakesNumberList(joined.back())) continue;
    if (joined.back().find('=') == std::string::npos && next < arguments.size()) {
      joined.push_back(arguments[next++]);
    }
    while (joined.back().ends_with(',') && next < arguments.size() &&
           !arguments[next].starts_with("--")) {
      joined.back() += arguments[next++];
    }
  }
  return joined;
}

}  // namespace hullwire::cli
