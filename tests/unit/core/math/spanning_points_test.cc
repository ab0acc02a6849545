#include "hullwire/core/math/spanning_points.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "tests/unit/core/oracles/random_geometry.h"

namespace hullwire::testing {
namespace {

using Point = TaggedPoint<double>;

constexpr double kDistinct = 1e-9;

// Lays the points of the x y plane in a random one, tags each with its index, and starts from 0.
SpanningPoints<double> Span(Random& random, const std::vector<Vec3d>& flat) {
  const Transform plane = ToTransform(random.PoseWithin(2));
  std::vector<Point> points;
  for (const Vec3d& point : flat) {
    const auto index = static_cast<double>(points.size());
    points.push_back({Apply(plane, point), -index, index});
  }
  const auto kept =
      SpanWithFour(points.data(), points.size(), points[0], plane.rotation.z, kDistinct);
  for (const Point& point : kept.points) {
    const Point& source = points.at(static_cast<size_t>(point.tag));
    EXPECT_TRUE(point.position == source.position && point.separation == source.separation);
  }
  return kept;
}

double Area(const Vec3d& a, const Vec3d& b, const Vec3d& c) {
  return Length(Cross(b - a, c - a)) / 2;
}

// The four triangles of four points cover their hull twice.
double Area(const Vec3d& a, const Vec3d& b, const Vec3d& c, const Vec3d& d) {
  return (Area(a, b, c) + Area(a, b, d) + Area(a, c, d) + Area(b, c, d)) / 2;
}

TEST(SpanWithFour, TakesTheBestPointAtEachStepAndAtLeastHalfTheBestArea) {
  Random random(1);
  for (size_t i = 0; i < Cases(2000); ++i) {
    SCOPED_TRACE(i);
    std::vector<Vec3d> corners(4 + random.Below(6));
    const double width = random.Scale(1e-3, 1);
    for (size_t corner = 0; corner < corners.size(); ++corner) {
      const double angle =
          2 * std::numbers::pi * (corner + random.Uniform(0, 0.9)) / corners.size();
      corners[corner] = {std::cos(angle), width * std::sin(angle), 0};
    }
    std::rotate(corners.begin(), corners.begin() + random.Below(corners.size()), corners.end());
    const SpanningPoints<double> kept = Span(random, corners);
    ASSERT_EQ(kept.count, 4);
    ASSERT_EQ(kept.points[0].tag, 0);
    const auto taken = [&](int place) {
      return corners[static_cast<size_t>(kept.points[place].tag)];
    };
    const Vec3d a = taken(0), b = taken(1), c = taken(2), d = taken(3);
    double best = 0;
    for (const Vec3d& p : corners) {
      ASSERT_LE(Length(p - a), Length(b - a) + 1e-14);
      ASSERT_LE(Area(a, b, p), Area(a, b, c) + 1e-14);
      ASSERT_LE(Area(a, b, c, p), Area(a, b, c, d) + 1e-14);
      for (const Vec3d& q : corners) {
        for (const Vec3d& r : corners) best = std::max(best, Area(a, p, q, r));
      }
    }
    ASSERT_GE(Area(a, b, c, d), best / 2);
  }
}

TEST(SpanWithFour, StopsAtPointsThatAddNothing) {
  Random random(2);
  for (const double off : {0.0, kDistinct / 4, kDistinct * 4}) {
    const int more = off > kDistinct ? 1 : 0;
    EXPECT_EQ(Span(random, {{0, 0, 0}, {off, 0, 0}, {0, 0, 0}}).count, 1 + more);
    EXPECT_EQ(Span(random, {{0, 0, 0}, {0.5, off, 0}, {1, 0, 0}, {1, 0, 0}}).count, 2 + more);
    EXPECT_EQ(
        Span(random, {{0, 0, 0}, {0.5, -off, 0}, {1, 0, 0}, {0.5, 0.5, 0}, {0.5, 0.2, 0}}).count,
        3 + more);
  }
}

TEST(SpanWithFour, GivesATieToTheLowestIndex) {
  const Point square[] = {{{0, 0, 0}, 0, 0},
                          {{0, 1, 0}, 0, 1},
                          {{1, 1, 0}, 0, 2},
                          {{1, 1, 0}, 0, 3},
                          {{1, 0, 0}, 0, 4}};
  const auto kept = SpanWithFour(square, 5, square[0], {0, 0, 1}, kDistinct);
  EXPECT_EQ(kept.points[1].tag, 2);
  EXPECT_EQ(kept.points[2].tag, 1);
  EXPECT_EQ(kept.points[3].tag, 4);
}

}  // namespace
}  // namespace hullwire::testing
