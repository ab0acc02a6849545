#pragma once

#include <string>
#include <vector>

namespace hullwire::cli {

// The shell splits `--pose-b 1, 2, 3` into words; this puts such a list together again.
std::vector<std::string> JoinNumberLists(const std::vector<std::string>& arguments);

}  // namespace hullwire::cli
