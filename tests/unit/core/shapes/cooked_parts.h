// What the tests of meshes, height fields, compounds and scaled copies share.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <string>
#include <vector>

#include "hullwire/core/shapes/cook.h"
#include "hullwire/core/shapes/surface/triangle_tree.h"
#include "tests/unit/core/oracles/solids.h"
#include "tests/unit/core/oracles/tree_check.h"

namespace hullwire::testing {

inline constexpr float kNaN = std::numeric_limits<float>::quiet_NaN();
inline constexpr float kInfinity = std::numeric_limits<float>::infinity();

inline std::string RefusalOf(const ShapeDefinition& definition,
                             ErrorCode code = ErrorCode::kInvalidArgument,
                             const CookLimits& limits = {}) {
  const Result<ShapePtr> shape = Cook(definition, limits);
  if (shape.ok()) return "accepted";
  EXPECT_EQ(shape.error().code, code);
  return shape.error().message;
}

// In the order of their parts. It checks the tree on the way.
inline std::vector<Triangle> TrianglesOf(const Shape& shape) {
  std::vector<Triangle> triangles;
  CheckTree(shape.surface()->tree(), [&](uint32_t leaf) {
    Triangle read[kMaxLeafTriangles];
    Bounds all = kNoBounds;
    for (const Triangle& triangle : std::span(read, shape.surface()->ReadLeaf(leaf, read))) {
      triangles.push_back(triangle);
      all = Union(all, BoundsOfCorners(triangle));
    }
    return all;
  });
  std::ranges::sort(triangles, {}, &Triangle::part);
  EXPECT_EQ(triangles.size(), shape.summary().face_count);
  EXPECT_TRUE(std::ranges::adjacent_find(triangles, {}, &Triangle::part) == triangles.end());
  return triangles;
}

inline bool Inside(const Shape& shape, const Vec3d& point) {
  uint64_t work = 0;
  return shape.surface()->Encloses(point, work);
}

// The sum of solid angles (Van Oosterom and Strackee, 1983), in whole spheres.
inline double WindingNumber(const std::vector<Triangle>& triangles, const Vec3d& point) {
  double angle = 0;
  for (const Triangle& triangle : triangles) {
    const auto towards = [&](int i) {
      return Normalized(Cast<double>(triangle.corners[i]) - point);
    };
    const Vec3d a = towards(0), b = towards(1), c = towards(2);
    angle += 2 * std::atan2(Dot(a, Cross(b, c)), 1 + Dot(a, b) + Dot(b, c) + Dot(c, a));
  }
  return angle / (4 * std::numbers::pi);
}

}  // namespace hullwire::testing
