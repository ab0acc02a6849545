#include <gtest/gtest.h>

#include <algorithm>

#include "tests/unit/core/shapes/hull/cooked.h"

namespace hullwire::testing {
namespace {

using clouds::Cloud;

struct Moments {
  double volume = 0;
  Vec3d centroid{0, 0, 0};
};

// Tries every triple as a face, then integrates over the surface by the divergence theorem. No
// four points may be coplanar.
Moments BruteForceMoments(const Cloud& cloud) {
  Moments sum;
  for (size_t i = 0; i < cloud.size(); ++i) {
    for (size_t j = i + 1; j < cloud.size(); ++j) {
      for (size_t k = i + 1; k < cloud.size(); ++k) {
        const Vec3d a = cloud[i] - cloud[0], b = cloud[j] - cloud[0], c = cloud[k] - cloud[0];
        const Vec3d area = Cross(b - a, c - a) / 2;
        const auto above = [&](const Vec3d& p) { return Dot(area, p - cloud[i]) > 1e-14; };
        if (std::any_of(cloud.begin(), cloud.end(), above)) continue;
        sum.volume += area.x * (a.x + b.x + c.x) / 3;
        for (const Vec3d& middle : {(a + b) / 2, (b + c) / 2, (c + a) / 2}) {
          for (int axis = 0; axis < 3; ++axis) {
            sum.centroid[axis] += area[axis] * middle[axis] * middle[axis] / 6;
          }
        }
      }
    }
  }
  return {sum.volume, cloud[0] + sum.centroid / sum.volume};
}

TEST(MassProperties, MatchBruteForceNearAndFarFromTheOrigin) {
  for (size_t seed = 0; seed < Cases(100); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Cloud rock = clouds::Rock(random, 6 + seed % 20);
    const Cloud cloud = clouds::Moved(rock, clouds::Rotation(random), {seed % 2 * 30.0, 0, 0});
    const Moments expected = BruteForceMoments(clouds::PointsOf(clouds::Define(cloud)));
    const ShapeSummary summary = Cooked(cloud)->summary();
    // A merged face may be split along its other diagonal.
    const double slack = summary.face_count == 2 * summary.vertex_count - 4 ? 1e-12 : 1e-5;
    EXPECT_NEAR(summary.volume, expected.volume, slack);
    EXPECT_LT(Length(summary.centroid - expected.centroid), 10 * slack);
  }
}

TEST(MassProperties, AConesCentroidIsAQuarterOfTheWayUp) {
  const ShapeSummary summary = Cooked(clouds::Cone(12))->summary();
  EXPECT_NEAR(summary.volume, 2, 1e-6);
  EXPECT_LT(Length(summary.centroid - Vec3d{0, 0, -0.5}), 1e-7);
}

TEST(MassProperties, APolygonsCentroidIsThatOfItsArea) {
  // A unit square, and a triangle of area 3/2 with its centroid at (2, 1/3).
  const ShapeSummary summary = Cooked({{0, 0, 7}, {4, 0, 7}, {1, 1, 7}, {0, 1, 7}})->summary();
  EXPECT_LT(Length(summary.centroid - Vec3d{1.4, 0.4, 7}), 1e-14);
}

}  // namespace
}  // namespace hullwire::testing
