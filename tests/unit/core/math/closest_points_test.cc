#include "hullwire/core/math/closest_points.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "hullwire/core/math/tolerances.h"
#include "tests/unit/core/oracles/random_geometry.h"

namespace hullwire::testing {
namespace {

// The least value of a convex function from 0 to 1, by ternary search.
template <class Function>
double Least(Function function) {
  double low = 0, high = 1;
  while (high - low > 1e-13) {
    const double third = (high - low) / 3;
    if (function(low + third) < function(high - third)) {
      high -= third;
    } else {
      low += third;
    }
  }
  return function(low);
}

double DistanceOfSegment(const Vec3d& start, const Vec3d& end) {
  return Least([&](double share) { return Length(start + (end - start) * share); });
}

// Plain, a sliver, a segment or a point, with the origin on it, near it or away.
std::array<Vec3d, 3> AnyTriangle(Random& random) {
  const auto hair = [&] {
    return random.Direction() * (random.Coin() ? 0 : random.Scale(1e-17, 0.1));
  };
  const Vec3d a = random.InCube(1);
  const Vec3d b = random.Below(5) == 0 ? a + hair() : random.InCube(1);
  const double along = random.Uniform(-1, 2);
  const Vec3d c = random.Coin() ? a + (b - a) * along + hair() : random.InCube(1);
  const auto share = [&] { return random.Below(4) == 0 ? 0 : random.Uniform(-0.2, 1); };
  const double u = share(), v = share();
  const Vec3d origin = random.Coin() ? a + (b - a) * u + (c - a) * v + hair() : random.InCube(2);
  return {a - origin, b - origin, c - origin};
}

TEST(ClosestPoints, OfASegmentMatchASearch) {
  Random random(1);
  for (size_t i = 0; i < Cases(10'000); ++i) {
    const auto [start, end, unused] = AnyTriangle(random);
    const double share = ShareClosestToOrigin(start, end);
    ASSERT_TRUE(share >= 0 && share <= 1) << "case " << i;
    ASSERT_NEAR(Length(start + (end - start) * share), DistanceOfSegment(start, end), 1e-12)
        << "case " << i;
  }
}

TEST(ClosestPoints, OfATriangleMatchASearch) {
  Random random(2);
  for (size_t i = 0; i < Cases(3000); ++i) {
    const std::array<Vec3d, 3> corners = AnyTriangle(random);
    const Vec3d &a = corners[0], &b = corners[1], &c = corners[2];
    const double least = Least(
        [&](double share) { return DistanceOfSegment(a + (b - a) * share, a + (c - a) * share); });
    const auto [position, weights] = TrianglePointClosestToOrigin(a, b, c);
    // Rounding tilts the plane of a narrow triangle, up to where its sides serve as well.
    const double size = Length(a) + Length(b) + Length(c);
    const double tolerance = std::min(2 * kSliverWidth * size, 1e-11 / Length(Cross(b - a, c - a)));
    ASSERT_NEAR(Length(position), least, tolerance) << "case " << i;
    ASSERT_GE(std::min({weights[0], weights[1], weights[2]}), 0) << "case " << i;
    ASSERT_NEAR(weights[0] + weights[1] + weights[2], 1, 1e-15) << "case " << i;
    ASSERT_LE(Length(a * weights[0] + b * weights[1] + c * weights[2] - position), tolerance)
        << "case " << i;
  }
}

}  // namespace
}  // namespace hullwire::testing
