// Numbers as text, the same in every locale.
#pragma once

#include <cstdint>
#include <string>

namespace hullwire::cli {

// The fewest digits that read back as the same value.
std::string Shortest(double value);

// For tables: six significant digits, and more for a value so large that it would lose
// millimetres.
std::string Rounded(double value);
// "1, 0.5, -2"
std::string Rounded(double x, double y, double z);

// "1,234,567"
std::string Grouped(uint64_t count);
// "1 rock", "1,000 rocks"
std::string Counted(uint64_t count, const std::string& noun);
// "950", "12.3 thousand", "4.56 million"
std::string Approximate(double amount);
// "85.0 µs", "1.25 ms", "3.00 s"
std::string Elapsed(double seconds);

}  // namespace hullwire::cli
