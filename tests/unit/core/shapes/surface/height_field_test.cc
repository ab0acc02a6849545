#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "tests/unit/core/shapes/cooked_parts.h"
#include "tests/unit/core/shapes/surface/soups.h"

namespace hullwire::testing {
namespace {

using ::testing::HasSubstr;

HeightFieldDefinition Level() { return {2, 3, {0, 0, 0, 0, 0, 0}, 1, 1}; }

template <class Change>
std::string RefusalAfter(Change change, ErrorCode code = ErrorCode::kInvalidArgument) {
  HeightFieldDefinition field = Level();
  change(field);
  return RefusalOf(field, code);
}

TEST(HeightField, NamesTheBadField) {
  EXPECT_EQ(RefusalAfter([](auto& f) { f.rows = 1; }), "height_field.rows is 1; the least is 2");
  EXPECT_EQ(RefusalAfter([](auto& f) { f.columns = 4098; }, ErrorCode::kResourceExhausted),
            "height_field.columns is 4098; the limit is 4097");
  EXPECT_EQ(RefusalAfter([](auto& f) { f.columns = 4097; }),
            "height_field.heights has 6 numbers, but 2 rows of 4097 columns need 8194");
  EXPECT_EQ(RefusalAfter([](auto& f) { f.up = Axis::kX; }), "height_field.up must be Y or Z");
  EXPECT_EQ(RefusalAfter([](auto& f) { f.row_spacing = 0; }),
            "height_field.row_spacing is 0; it must be positive");
  EXPECT_EQ(RefusalAfter([](auto& f) { f.column_spacing = kNaN; }),
            "height_field.column_spacing is NaN");
  EXPECT_EQ(
      RefusalAfter([](auto& f) { f.column_spacing = 9e11F; }),
      "height_field.column_spacing puts the last column at 1.8e+12, beyond the limit of 1e+12");
  EXPECT_EQ(RefusalAfter([](auto& f) { f.heights[4] = -kInfinity; }),
            "height_field.heights[4] is infinite");
  EXPECT_EQ(RefusalAfter([](auto& f) { f.heights[0] = f.heights[1] = kNaN; }),
            "height_field.heights leave no triangle: each has a corner that is NaN");
  EXPECT_THAT(RefusalOf(ScaledDefinition{MustCook(Level()), {1, -1, 1}}),
              HasSubstr("a height field cannot be mirrored along its up axis"));
  EXPECT_THAT(RefusalOf(ScaledDefinition{MustCook(Level()), {1, 1, 1e-20}}),
              HasSubstr("height_field.row_spacing is 1e-20; the least is"));
}

HeightFieldDefinition RandomField(Random& random) {
  const auto side = [&] { return static_cast<uint32_t>(2 + random.Below(random.Coin() ? 4 : 40)); };
  HeightFieldDefinition field{side(),
                              side(),
                              {},
                              static_cast<float>(random.Scale(0.1, 3)),
                              static_cast<float>(random.Scale(0.1, 3)),
                              random.Coin() ? Axis::kY : Axis::kZ};
  const double holes = random.Coin() ? 0 : random.Uniform(0, 0.7);
  for (uint32_t index = 0; index < field.rows * field.columns; ++index) {
    const bool kept = index < 2 || index == field.columns + 1 || random.Uniform(0, 1) >= holes;
    field.heights.push_back(kept ? static_cast<float>(random.Uniform(-2, 2)) : kNaN);
  }
  return field;
}

// As the contract describes them, less the holes.
soups::Soup Spelled(const HeightFieldDefinition& field, const Vec3d& scale,
                    std::vector<uint32_t>& parts) {
  const auto sample = [&](uint32_t row, uint32_t column) {
    const float x = column * field.column_spacing, level = row * field.row_spacing;
    const float height = field.heights[row * field.columns + column];
    return Cast<double>(
        Stretch(field.up == Axis::kY ? Vec3{x, height, level} : Vec3{x, level, height}, scale));
  };
  soups::Soup soup;
  for (uint32_t part = 0; part < 2 * (field.rows - 1) * (field.columns - 1); ++part) {
    const uint32_t r = part / 2 / (field.columns - 1), c = part / 2 % (field.columns - 1);
    const Vec3d third = part % 2 == 0 ? sample(r + 1, c) : sample(r, c + 1);
    if (std::isnan(Length(sample(r, c) + third + sample(r + 1, c + 1)))) continue;
    soup.push_back({sample(r, c), third, sample(r + 1, c + 1)});
    parts.push_back(part);
  }
  return soup;
}

bool IsBelow(const std::vector<Triangle>& triangles, const Vec3d& point, int up) {
  return std::ranges::any_of(triangles, [&](const Triangle& triangle) {
    for (int side = 0; side < 3; ++side) {
      const Vec3d from = Cast<double>(triangle.corners[side]);
      if (Cross(Cast<double>(triangle.corners[(side + 1) % 3]) - from, point - from)[up] < 0)
        return false;
    }
    return ConeVolume(triangle, point) > 0;
  });
}

TEST(HeightField, IsTheMeshThatItImpliesAlsoWhenScaled) {
  Random random(1);
  for (size_t round = 0; round < Cases(200); ++round) {
    const HeightFieldDefinition field = RandomField(random);
    const int up = static_cast<int>(field.up);
    Vec3d scale = round % 2 == 0 ? Vec3d{1, 1, 1} : random.InCube(3);
    scale[up] = std::abs(scale[up]);
    const ShapePtr shape = MustCook(ScaledDefinition{MustCook(field), scale});
    std::vector<uint32_t> parts;
    const soups::Soup soup = Spelled(field, scale, parts);
    const std::vector<Triangle> triangles = TrianglesOf(*shape);
    ASSERT_EQ(triangles.size(), soup.size());
    for (size_t index = 0; index < soup.size(); ++index) {
      const auto& [a, b, c] = triangles[index].corners;
      ASSERT_EQ(triangles[index].part, parts[index]);
      ASSERT_GT(AreaNormal(triangles[index])[up], 0);
      ASSERT_TRUE(std::ranges::is_permutation(
          soup[index], std::array{Cast<double>(a), Cast<double>(b), Cast<double>(c)}));
    }

    const ShapePtr mesh = MustCook(soups::Define(soup));
    const ShapeSummary &got = shape->summary(), &expected = mesh->summary();
    EXPECT_TRUE(shape->kind() == ShapeKind::kHeightField && got.solid && got.volume == 0);
    EXPECT_TRUE(got.bounds_min == expected.bounds_min && got.bounds_max == expected.bounds_max);
    EXPECT_EQ(got.reach, expected.reach);
    EXPECT_LT(Length(got.centroid - expected.centroid), 1e-12 * got.reach);
    EXPECT_EQ(got.vertex_count, expected.vertex_count);
    EXPECT_EQ(got.edge_count, expected.edge_count);
    EXPECT_EQ(shape->surface()->piece_points().size(), mesh->surface()->piece_points().size());

    for (int probe = 0; probe < 60; ++probe) {
      // Over a vertex, over the middle of an edge, or anywhere near.
      const auto& corners = random.Pick(soup);
      Vec3d point = (corners[random.Below(3)] + corners[random.Below(3)]) / 2;
      if (random.Coin()) point = point + random.InCube(3);
      point[up] += random.Uniform(-4, 2);
      ASSERT_EQ(Inside(*shape, point), IsBelow(triangles, point, up)) << round;
    }
  }
}

TEST(HeightField, TakesUnderFourteenBytesASample) {
  const HeightFieldDefinition field{513, 513, std::vector<float>(513 * 513), 1, 1};
  EXPECT_LT(MustCook(field)->memory_bytes(), 14 * field.heights.size());
  const ShapePtr strip =
      MustCook(HeightFieldDefinition{2, 4097, std::vector<float>(2 * 4097), 1, 1});
  EXPECT_LT(strip->memory_bytes(), 16 * 2 * 4097);
  EXPECT_EQ(TrianglesOf(*strip).size(), 2 * 4096);
}

}  // namespace
}  // namespace hullwire::testing
