#include "hullwire/core/shapes/compound/compound.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include "tests/unit/core/shapes/cooked_parts.h"
#include "tests/unit/core/shapes/surface/soups.h"

namespace hullwire::testing {
namespace {

using ::testing::StartsWith;
using Children = std::vector<CompoundDefinition::Child>;

ShapePtr Of(const Children& children) { return MustCook(CompoundDefinition{children}); }

TEST(Compound, NamesTheBadChild) {
  const ShapePtr ball = Sphere(1).shape;
  const auto second = [&](const CompoundDefinition::Child& child) {
    return RefusalOf(CompoundDefinition{{{ball}, child}});
  };
  EXPECT_EQ(RefusalOf(CompoundDefinition{}), "compound.children is empty");
  EXPECT_EQ(second({nullptr}), "compound.children[1].shape is missing");
  EXPECT_EQ(second({ball, {{0, kNaN, 0}}}), "compound.children[1].pose.position.y is NaN");
  EXPECT_EQ(second({ball, {{0, 0, 2e12}}}),
            "compound.children[1].pose.position.z is 2e+12, beyond the limit of 1e+12");
  EXPECT_EQ(second({ball, {{0, 0, 0}, {0, -0.0F, 0, 0}}}),
            "compound.children[1].pose.rotation is all zeros");
  EXPECT_EQ(second({ball, {{0, 0, 0}, {0, 0, 0, kInfinity}}}),
            "compound.children[1].pose.rotation.w is infinite");
  EXPECT_EQ(second({Of({{ball, {{9e11, 0, 0}}}}), {{9e11, 0, 0}}}),
            "compound.children[1] extends to 1.8e+12, beyond the limit of 1e+12");
  EXPECT_THAT(RefusalOf(CompoundDefinition{{{Point().shape, {{1e-20, 0, 0}}}}}),
              StartsWith("compound.children reach only 1e-20"));
}

TEST(Compound, HoldsItsLimitsExactly) {
  constexpr ErrorCode kExhausted = ErrorCode::kResourceExhausted;
  ShapePtr deep = Sphere(1).shape, wide = deep;
  for (int depth = 0; depth < 8; ++depth) deep = Of({{deep}});
  for (const ShapePtr& child : {deep, MustCook(ScaledDefinition{deep, {2, 2, 2}})}) {
    EXPECT_EQ(RefusalOf(CompoundDefinition{{{wide}, {child}}}, kExhausted),
              "compound.children[1].shape makes the depth of nesting 9; the limit is 8");
  }
  for (int depth = 0; depth < 4; ++depth) wide = Of(Children(16, {wide}));
  EXPECT_EQ(wide->compound()->leaves().size(), 65'536);
  EXPECT_THAT(RefusalOf(CompoundDefinition{{{wide}, {Point().shape}}}, kExhausted),
              StartsWith("compound.children have 65537 leaves"));
  EXPECT_EQ(RefusalOf(CompoundDefinition{Children(65'536, {wide})}, kExhausted),
            "compound.children have 4294967296 leaves, counted through their nesting; the limit is "
            "65536");
}

TEST(Compound, KeepsItsLeavesAlive) {
  ShapePtr ball = Sphere(1).shape;
  const std::weak_ptr<const Shape> watch = ball;
  ShapePtr compound = MustCook(ScaledDefinition{Of({{Of({{ball}})}}), {-1, 1, 1}});
  ball.reset();
  ASSERT_FALSE(watch.expired());
  EXPECT_EQ(compound->compound()->leaves()[0].shape, watch.lock().get());
  compound.reset();
  EXPECT_TRUE(watch.expired());
}

TEST(Compound, WeighsItsLeavesByVolumeElseByArea) {
  const ShapePtr square = Hull({{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}}).shape;
  const ShapePtr floor = MustCook(HeightFieldDefinition{2, 2, {0, 0, 0, 0}, 3, 1, Axis::kZ});
  const ShapePtr point = Point().shape;
  const ShapeSummary solid =
      Of({{Box(1, 1, 1).shape}, {Box(1, 1, 3).shape, {{4, 0, 0}}}, {square}})->summary();
  EXPECT_TRUE((solid.solid && solid.volume == 32 && solid.centroid == Vec3d{3, 0, 0}));
  EXPECT_TRUE(solid.vertex_count == 20 && solid.edge_count == 28 && solid.face_count == 14);
  EXPECT_NEAR(Of({{square}, {floor, {{0, 0, 4}}}, {point}})->summary().centroid.z, 3, 1e-12);
  const ShapeSummary points = Of({{point}, {point, {{2, 0, 0}}}})->summary();
  EXPECT_TRUE((!points.solid && points.centroid == Vec3d{1, 0, 0} && points.reach == 2));
}

// Points of the shape that come within a thousandth of its size of any of its extremes.
std::vector<Vec3d> Extremes(const Shape& shape) {
  std::vector<Vec3d> points;
  if (shape.surface() != nullptr) {
    for (const Triangle& triangle : TrianglesOf(shape)) {
      for (const Vec3& corner : triangle.corners) points.push_back(Cast<double>(corner));
    }
  } else if (shape.polyhedron() != nullptr) {
    for (const Vec3& vertex : shape.polyhedron()->vertices())
      points.push_back(Cast<double>(vertex));
  } else {
    constexpr int kCount = 10'000;
    for (int index = 0; index < kCount; ++index) {
      const double z = (2.0 * index + 1) / kCount - 1, ring = std::sqrt(1 - z * z);
      const Vec3d direction{ring * std::cos(2.399963 * index), ring * std::sin(2.399963 * index),
                            z};
      points.push_back(shape.convex().Support(direction).position +
                       direction * shape.convex().radius);
    }
  }
  return points;
}

TEST(Compound, FlattensNestingUnderBoundsThatHoldIt) {
  Random random(1);
  // The first six are measured exactly.
  const std::vector<ShapePtr> kinds{Box(0.2, 0.5, 1).shape,
                                    Hull(RockPoints(random, 30)).shape,
                                    Point().shape,
                                    Sphere(0.5).shape,
                                    Capsule(0.2, 0.6, Axis::kX).shape,
                                    Cylinder(0.7, 0.3, Axis::kZ).shape,
                                    Hull(RockPoints(random, 600)).shape,
                                    MustCook(soups::Define(soups::LumpyTorus(random, 6))),
                                    MustCook(HeightFieldDefinition{2, 2, {0, 1, 2, -1}, 1, 2})};
  std::vector<std::vector<Vec3d>> extremes(kinds.size());
  std::ranges::transform(kinds, extremes.begin(),
                         [](const ShapePtr& kind) { return Extremes(*kind); });
  for (size_t round = 0; round < Cases(100); ++round) {
    const bool exact = round % 2 == 0;
    Children children(1 + random.Below(4));
    std::vector<Bounds> boxes;
    std::vector<std::pair<const Shape*, uint32_t>> expected;
    Bounds all = kNoBounds;
    double reach = 0;
    for (uint32_t part = 0; part < children.size(); ++part) {
      const Pose outer = random.Below(4) == 0 ? Pose{} : random.PoseWithin(3);
      Children inner(1 + random.Below(3));
      for (auto& [shape, pose] : inner) {
        const size_t kind = random.Below(exact ? 6 : kinds.size());
        shape = kinds[kind];
        if (inner.size() > 1) pose = random.PoseWithin(2);
        expected.emplace_back(shape.get(), part);
        Bounds& box = boxes.emplace_back(kNoBounds);
        const Transform first = ToTransform(pose), second = ToTransform(outer);
        for (const Vec3d& extreme : extremes[kind]) {
          const Vec3d point = Apply(second, Apply(first, extreme));
          box = Union(box, {Cast<float>(point), Cast<float>(point)});
          reach = std::max(reach, Length(point));
        }
        all = Union(all, box);
      }
      children[part] = {inner.size() > 1 ? Of(inner) : inner[0].shape, outer};
    }
    const ShapePtr shape = Of(children);
    std::vector<std::pair<const Shape*, uint32_t>> leaves;
    for (const CompoundLeaf& leaf : shape->compound()->leaves())
      leaves.emplace_back(leaf.shape, leaf.part);
    ASSERT_TRUE(leaves == expected);
    std::vector<int> seen(boxes.size());
    CheckTree(shape->compound()->tree(), [&](uint32_t leaf) {
      ++seen.at(leaf & ~kLeafBit);
      return boxes[leaf & ~kLeafBit];
    });
    EXPECT_EQ(std::ranges::count(seen, 1), seen.size());
    const ShapeSummary& summary = shape->summary();
    const double spares[] = {summary.reach - reach,
                             all.min.x - summary.bounds_min.x,
                             summary.bounds_max.x - all.max.x,
                             all.min.y - summary.bounds_min.y,
                             summary.bounds_max.y - all.max.y,
                             all.min.z - summary.bounds_min.z,
                             summary.bounds_max.z - all.max.z};
    EXPECT_GT(std::ranges::min(spares), -1e-6);
    EXPECT_LT(std::ranges::max(spares), exact ? 1e-3 : 4);
  }
}

}  // namespace
}  // namespace hullwire::testing
