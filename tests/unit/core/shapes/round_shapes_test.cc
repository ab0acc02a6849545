#include <gtest/gtest.h>

#include <numbers>

#include "tests/unit/core/shapes/cooked_parts.h"

namespace hullwire::testing {
namespace {

using std::numbers::pi;

TEST(RoundShapes, NameTheBadField) {
  EXPECT_EQ(RefusalOf(SphereDefinition{0}), "sphere.radius is 0; it must be positive");
  EXPECT_EQ(RefusalOf(SphereDefinition{kNaN}), "sphere.radius is NaN");
  EXPECT_EQ(RefusalOf(SphereDefinition{1e-13F}), "sphere.radius is 1e-13; the least is 1e-12");
  EXPECT_EQ(RefusalOf(CapsuleDefinition{-1, 1}), "capsule.radius is -1; it must be positive");
  EXPECT_EQ(RefusalOf(CapsuleDefinition{1, kInfinity}), "capsule.half_height is infinite");
  EXPECT_EQ(RefusalOf(CylinderDefinition{1, 0}), "cylinder.half_height is 0; it must be positive");
  EXPECT_EQ(RefusalOf(CylinderDefinition{2e12F, 1}),
            "cylinder.radius is 2e+12, beyond the limit of 1e+12");
  EXPECT_EQ(RefusalOf(CylinderDefinition{1, 1, static_cast<Axis>(3)}),
            "cylinder.axis is none of X, Y and Z");
}

void ExpectSummary(const Solid& solid, ShapeKind kind, const Vec3d& half, double volume,
                   double reach) {
  const ShapeSummary& summary = solid.shape->summary();
  EXPECT_EQ(solid.shape->kind(), kind);
  EXPECT_TRUE(summary.bounds_min == -half && summary.bounds_max == half);
  EXPECT_DOUBLE_EQ(summary.volume, volume);
  EXPECT_EQ(summary.reach, reach);
  EXPECT_EQ(summary.solid, volume > 0);
  EXPECT_EQ(LengthSquared(summary.centroid), 0);
}

TEST(RoundShapes, AreSummarisedAlongTheirAxis) {
  ExpectSummary(Point(), ShapeKind::kPoint, {0, 0, 0}, 0, 0);
  ExpectSummary(Sphere(3), ShapeKind::kSphere, {3, 3, 3}, 36 * pi, 3);
  ExpectSummary(Capsule(3, 4, Axis::kX), ShapeKind::kCapsule, {7, 3, 3}, 108 * pi, 7);
  ExpectSummary(Capsule(3, 4), ShapeKind::kCapsule, {3, 7, 3}, 108 * pi, 7);
  ExpectSummary(Cylinder(3, 4, Axis::kZ), ShapeKind::kCylinder, {3, 3, 4}, 72 * pi, 5);
}

}  // namespace
}  // namespace hullwire::testing
