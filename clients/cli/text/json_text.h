#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

namespace hullwire::cli {

// The double that has the float's shortest digits: 0.1, not 0.10000000149011612.
double JsonFloat(float value);

// Indented, with an array of plain values on one line and a newline at the end. Unlike the
// library's own writer, it always gives a number its shortest digits.
std::string JsonText(const nlohmann::ordered_json& json);

}  // namespace hullwire::cli
