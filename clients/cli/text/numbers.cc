#include "clients/cli/text/numbers.h"

#include <array>
#include <charconv>
#include <cmath>

namespace hullwire::cli {
namespace {

template <class... Arguments>
std::string ToChars(Arguments... arguments) {
  // Room for the largest double with no exponent.
  std::array<char, 320> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), arguments...).ptr};
}

// Three significant digits of a value from 1 up.
std::string ThreeDigits(double value) {
  return ToChars(value, std::chars_format::fixed, value < 9.995 ? 2 : value < 99.95 ? 1 : 0);
}

}  // namespace

std::string Shortest(double value) { return ToChars(value); }

std::string Rounded(double value) {
  if (value == 0) return "0";
  int digits = 6;
  for (double size = std::abs(value); size >= 1000 && digits < 15; size /= 10) ++digits;
  return ToChars(value, std::chars_format::general, digits);
}

std::string Rounded(double x, double y, double z) {
  return Rounded(x) + ", " + Rounded(y) + ", " + Rounded(z);
}

std::string Grouped(uint64_t count) {
  std::string text = std::to_string(count);
  for (size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

std::string Counted(uint64_t count, const std::string& noun) {
  return Grouped(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string Approximate(double amount) {
  if (amount < 999.5) return ToChars(amount, std::chars_format::fixed, 0);
  if (amount < 999.5e3) return ThreeDigits(amount / 1e3) + " thousand";
  return ThreeDigits(amount / 1e6) + " million";
}

std::string Elapsed(double seconds) {
  if (seconds < 999.5e-6) return ThreeDigits(seconds * 1e6) + " µs";
  if (seconds < 999.5e-3) return ThreeDigits(seconds * 1e3) + " ms";
  return ThreeDigits(seconds) + " s";
}

}  // namespace hullwire::cli
