#pragma once

#include <string>

namespace hullwire {

// A number as an error message shows it: "0.25", "1e+15", "NaN", "infinite".
std::string NumberText(double value);

}  // namespace hullwire
