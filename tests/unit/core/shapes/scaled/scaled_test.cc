#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <vector>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/shapes/compound/compound.h"
#include "tests/unit/core/shapes/cooked_parts.h"
#include "tests/unit/core/shapes/surface/soups.h"

namespace hullwire::testing {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;

Vec3d Times(const Vec3d& a, const Vec3d& b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }
ShapePtr Scaled(const ShapePtr& shape, const Vec3d& scale) {
  return MustCook(ScaledDefinition{shape, scale});
}
std::string Refusal(const ShapePtr& shape, const Vec3d& scale) {
  return RefusalOf(ScaledDefinition{shape, scale});
}

Vec3d RandomScale(Random& random, bool uniform) {
  Vec3d scale{};
  for (int axis = 0; axis < 3; ++axis) {
    const double size = uniform && axis > 0 ? std::abs(scale.x) : random.Scale(0.1, 10);
    scale[axis] = random.Coin() ? size : -size;
  }
  return scale;
}

// Of the shape's convex hull, which these heights in all directions determine.
double Height(const Shape& shape, const Vec3d& direction) {
  double height = -kInfinity;
  if (shape.polyhedron() != nullptr) {
    for (const Vec3& vertex : shape.polyhedron()->vertices())
      height = Max(height, Dot(Cast<double>(vertex), direction));
  } else if (shape.surface() != nullptr) {
    for (const Triangle& triangle : TrianglesOf(shape)) {
      for (const Vec3& corner : triangle.corners)
        height = Max(height, Dot(Cast<double>(corner), direction));
    }
  } else {
    height = Dot(shape.convex().Support(direction).position, direction) +
             shape.convex().radius * Length(direction);
  }
  return height;
}

double Height(const CompoundLeaf& leaf, const Vec3d& direction) {
  const auto& [rotation, translation] = leaf.in_compound;
  return Height(*leaf.shape, RotateBack(rotation, direction)) + Dot(translation, direction);
}

TEST(Scaled, NamesTheCause) {
  const ShapePtr box = Box(1, 2, 3).shape;
  EXPECT_EQ(Refusal(nullptr, {1, 1, 1}), "scaled.shape is missing");
  EXPECT_EQ(Refusal(box, {1, 0, 1}), "scaled.scale.y is 0");
  EXPECT_EQ(Refusal(box, {1, 1, kNaN}), "scaled.scale.z is NaN");
  EXPECT_EQ(Refusal(box, {-1e300, 1, 1}),
            "scaled.scale.x is -1e+300, which stretches the shape beyond the limit of 1e+12");
  EXPECT_THAT(Refusal(box, {1e-60, 1, 1}), EndsWith("which is 0 as a float"));
  EXPECT_THAT(Refusal(MustCook(soups::Define(soups::Cube(1))), {1e-20, 1e-20, 1e-20}),
              HasSubstr("mesh.vertices reach only"));
  EXPECT_EQ(
      Refusal(Sphere(1).shape, {1, 2, 1}),
      "scaled.scale (1, 2, 1) does not suit the shape: a sphere needs three factors of one size");
  EXPECT_THAT(Refusal(Capsule(1, 1).shape, {1, 2, 1}),
              EndsWith("a capsule needs three factors of one size"));
  EXPECT_THAT(Refusal(Cylinder(1, 1, Axis::kZ).shape, {1, 2, 1}),
              EndsWith("a cylinder needs factors of one size across its axis, Z"));
  const Pose turned{{0, 0, 0}, Turn({0, 0, 1}, 1e-4)};
  EXPECT_THAT(Refusal(MustCook(CompoundDefinition{{{box}, {box, turned}}}), {1, 2, 1}),
              EndsWith("child 1 is turned so that it would be sheared"));
  EXPECT_THAT(Refusal(MustCook(CompoundDefinition{{{box}, {Sphere(1).shape}}}), {1, 2, 1}),
              EndsWith("in child 1, a sphere needs three factors of one size"));
  const ShapePtr far = MustCook(soups::Define(soups::Block({1e6, 0, 0}, {1e6 + 1, 1, 1})));
  EXPECT_THAT(Refusal(MustCook(CompoundDefinition{{{far, {{-1e6, 0, 0}}}}}), {1e7, 1, 1}),
              EndsWith("child 0 would extend beyond the limit of 1e+12"));
}

TEST(Scaled, StretchesEveryConvexKind) {
  Random random(1);
  for (size_t round = 0; round < Cases(50); ++round) {
    const Vec3d any = RandomScale(random, false), uniform = RandomScale(random, true);
    const int axis = static_cast<int>(random.Below(3));
    Vec3d lengthwise = uniform;
    lengthwise[axis] = any.x;
    const std::pair<Solid, Vec3d> cases[] = {{Box(1, 2, 3), any},
                                             {Hull(RockPoints(random, 40)), any},
                                             {Hull({{0, 0, 1}, {1, 0, 0}, {0, 1, 0}}), any},
                                             {Point(), any},
                                             {Sphere(2), uniform},
                                             {Capsule(1, 2, static_cast<Axis>(axis)), uniform},
                                             {Cylinder(1, 2, static_cast<Axis>(axis)), lengthwise}};
    for (const auto& [solid, scale] : cases) {
      const ShapePtr copy = Scaled(solid.shape, scale);
      EXPECT_EQ(copy->kind(), solid.shape->kind());
      for (int probe = 0; probe < 20; ++probe) {
        const Vec3d direction = random.Direction();
        ASSERT_NEAR(Height(*copy, direction), Height(*solid.shape, Times(direction, scale)),
                    kCookingTolerance * copy->summary().reach);
      }
    }
  }
  EXPECT_EQ(Scaled(Sphere(1).shape, {0.1, 0.1F, -0.1})->convex().radius, 0.1F);
}

TEST(Scaled, KeepsAMeshsPartsAndItsInside) {
  Random random(2);
  const ShapePtr mesh =
      MustCook(soups::Define(soups::WoundAtRandom(soups::LumpyTorus(random, 8), random)));
  const std::vector<Triangle> before = TrianglesOf(*mesh);
  for (size_t round = 0; round < Cases(20); ++round) {
    const Vec3d scale = RandomScale(random, false);
    const ShapePtr copy = Scaled(mesh, scale);
    const std::vector<Triangle> after = TrianglesOf(*copy);
    const ShapeSummary& summary = copy->summary();
    EXPECT_NEAR(summary.volume / mesh->summary().volume / std::abs(scale.x * scale.y * scale.z), 1,
                1e-6);
    EXPECT_LT(Length(summary.centroid - Times(mesh->summary().centroid, scale)),
              1e-6 * summary.reach);
    EXPECT_TRUE(copy->surface()->piece_points()[0] ==
                Stretch(mesh->surface()->piece_points()[0], scale));
    for (size_t part = 0; part < after.size(); ++part) {
      ASSERT_LT(Length(CentreOfCorners(after[part]) - Times(CentreOfCorners(before[part]), scale)),
                1e-7 * summary.reach);
    }
    for (int probe = 0; probe < 100; ++probe) {
      const Vec3d point = Times(random.InCube(1), {1.5, 1.5, 0.5});
      ASSERT_EQ(Inside(*copy, Times(point, scale)), WindingNumber(before, point) > 0.5);
      ASSERT_NEAR(WindingNumber(after, Times(point, scale)), WindingNumber(before, point), 1e-6);
    }
  }
}

TEST(Scaled, StretchesEachLeafOfACompoundInPlace) {
  Random random(3);
  const ShapePtr field = MustCook(HeightFieldDefinition{2, 2, {0, 0.1F, 0.2F, -0.1F}, 1, 2});
  const std::vector<ShapePtr> faceted{Box(1, 2, 3).shape, Hull(RockPoints(random, 12)).shape,
                                      Point().shape,
                                      MustCook(soups::Define(soups::LumpyTorus(random, 4))), field};
  const std::vector<ShapePtr> round_kinds{Sphere(1).shape, Capsule(1, 2).shape,
                                          Cylinder(1, 2).shape};
  for (size_t round = 0; round < Cases(90); ++round) {
    // Any turn suits one factor, a turn about Z suits two, and quarter turns suit three.
    const size_t factors = 1 + round % 3;
    Vec3d scale = RandomScale(random, factors < 3);
    if (factors == 2) scale.z *= 3;
    CompoundDefinition definition;
    for (int child = 0; child < 6; ++child) {
      Pose pose = random.PoseWithin(3);
      if (factors > 1) pose.rotation = random.QuarterTurns();
      if (factors == 2) pose = Compose({{0, 0, 0}, Turn({0, 0, 1}, random.Uniform(0, 7))}, pose);
      definition.children.push_back(
          {random.Pick(factors == 1 && random.Coin() ? round_kinds : faceted), pose});
    }
    const ShapePtr original = MustCook(definition), copy = Scaled(original, scale);
    ASSERT_EQ(copy->compound()->leaves().size(), 6);
    for (size_t index = 0; index < 6; ++index) {
      const CompoundLeaf &before = original->compound()->leaves()[index],
                         &after = copy->compound()->leaves()[index];
      const Matrix3<double>& axes = after.in_compound.rotation;
      ASSERT_NEAR(Dot(Cross(axes.x, axes.y), axes.z), 1, 1e-12);
      ASSERT_TRUE(after.part == before.part && after.shape->kind() == before.shape->kind());
      for (int probe = 0; probe < 10; ++probe) {
        const Vec3d direction = random.Direction();
        ASSERT_NEAR(Height(after, direction), Height(before, Times(direction, scale)),
                    1e-6 * copy->summary().reach);
      }
      if (before.shape != field.get()) continue;
      const Vec3d below = Times(Apply(before.in_compound, {1, -5, 0.4}), scale);
      EXPECT_TRUE(Inside(*after.shape, Apply(Inverse(after.in_compound), below)));
    }
  }
}

TEST(Scaled, SharesCopiesOfARepeatedChildAndBoundsTheirMemory) {
  Random random(4);
  const ShapePtr mesh = MustCook(soups::Define(soups::LumpyTorus(random, 10)));
  CompoundDefinition definition;
  for (int child = 0; child < 500; ++child)
    definition.children.push_back({mesh, {random.InCube(9), random.QuarterTurns()}});
  const ScaledDefinition scaled{MustCook(definition), {2, -3, 4}};
  const size_t needed = 6 * mesh->memory_bytes();
  const ShapePtr copy = *Cook(scaled, {.max_scaled_compound_bytes = needed});
  std::set<const Shape*> copies;
  for (const CompoundLeaf& leaf : copy->compound()->leaves()) copies.insert(leaf.shape);
  EXPECT_EQ(copies.size(), 6);
  EXPECT_GT(copy->memory_bytes(), needed);
  EXPECT_THAT(
      RefusalOf(scaled, ErrorCode::kResourceExhausted, {.max_scaled_compound_bytes = needed - 1}),
      HasSubstr("the copies of its children would take " + std::to_string(needed) + " bytes"));
}

}  // namespace
}  // namespace hullwire::testing
