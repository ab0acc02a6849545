#pragma once

#include <cmath>

namespace hullwire {

// a * b - c * d, with the exact sign however much cancels. Swapping the two products negates it.
inline double ProductDifference(double a, double b, double c, double d) {
  const double left = a * b, right = c * d;
  if (std::abs(left - right) > 0x1p-20 * std::abs(left + right)) return left - right;
  // Halves of 26 bits multiply exactly, which gives what rounding took (Dekker, 1971).
  const auto lost = [](double x, double y) {
    constexpr double kSplitter = 0x1p27 + 1;
    const double x_top = x * kSplitter - (x * kSplitter - x), x_rest = x - x_top;
    const double y_top = y * kSplitter - (y * kSplitter - y), y_rest = y - y_top;
    return ((x_top * y_top - x * y) + x_top * y_rest + x_rest * y_top) + x_rest * y_rest;
  };
  return (left - right) + (lost(a, b) - lost(c, d));
}

}  // namespace hullwire
