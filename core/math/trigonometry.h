// Sine, cosine and arctangent from fixed sequences of exactly rounded operations. Unlike libm's
// they give the same bits everywhere. Each is within a few units in the last place.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>

namespace hullwire {

// The sum of terms[i] * (-square)^i, by Horner's rule.
template <size_t Count>
constexpr double AlternatingSeries(const std::array<double, Count>& terms, double square) {
  double sum = terms[Count - 1];
  for (size_t i = Count - 1; i-- > 0;) sum = terms[i] - square * sum;
  return sum;
}

// 1 / first!, 1 / (first + 2)! and so on, for a `first` of 0 or 1.
constexpr std::array<double, 11> InverseFactorials(int first) {
  std::array<double, 11> terms{};
  double factorial = 1, last = first;
  for (double& term : terms) {
    term = 1 / factorial;
    factorial *= (last + 1) * (last + 2);
    last += 2;
  }
  return terms;
}

struct SineCosine {
  double sine;
  double cosine;
};

// `angle` is at most a quarter turn either way, as half of any rotation is.
constexpr SineCosine SineAndCosine(double angle) {
  constexpr std::array kSineTerms = InverseFactorials(1), kCosineTerms = InverseFactorials(0);
  const double square = angle * angle;
  return {angle * AlternatingSeries(kSineTerms, square), AlternatingSeries(kCosineTerms, square)};
}

// The angle of the point (x, y), where neither is negative and x * x + y * y is a normal number.
inline double Arctangent(double y, double x) {
  constexpr std::array kTerms = {1.0,      1.0 / 3,  1.0 / 5,  1.0 / 7,  1.0 / 9,  1.0 / 11,
                                 1.0 / 13, 1.0 / 15, 1.0 / 17, 1.0 / 19, 1.0 / 21, 1.0 / 23};
  // Each round halves the angle, which leaves a tangent below 0.2.
  for (int round = 0; round < 3; ++round) x += std::sqrt(x * x + y * y);
  const double tangent = y / x;
  return 8 * tangent * AlternatingSeries(kTerms, tangent * tangent);
}

}  // namespace hullwire
