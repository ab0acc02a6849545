// Lower bounds on the distances of four triangles at once, which spare most of them the exact test.
// Each projects every corner, so it holds however badly rounding has turned a sliver's normal.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "hullwire/core/shapes/surface/surface.h"
#include "hullwire/core/spatial/box_gaps.h"

namespace hullwire::parts {

// Above any length whose square has lost its precision by underflow.
inline constexpr float kLeastLength = 1e-18F;

inline constexpr uint64_t kWorkPerFourTriangles = 25;

struct Interval4 {
  Float4 low;
  Float4 high;
};

inline Float4 Gap(const Interval4& one, const Interval4& other) {
  return Max(one.low - other.high, other.low - one.high);
}

struct FourTriangles {
  Vec3x4 a, b, c;

  static FourTriangles Load(const Triangle* const (&four)[4]) {
    // The lane after a corner holds whatever follows it in the triangle, and is dropped.
    static_assert(sizeof(Triangle) >= 3 * sizeof(Vec3) + sizeof(float));
    const auto corners = [&](size_t corner) {
      Float4::Register rows[4];
      for (int i = 0; i < 4; ++i) {
        const auto* const bytes = reinterpret_cast<const char*>(four[i]);
        std::memcpy(&rows[i], bytes + offsetof(Triangle, corners) + corner * sizeof(Vec3),
                    sizeof rows[i]);
      }
      const auto& [p, q, r, s] = rows;
      const auto xy_pq = __builtin_shufflevector(p, q, 0, 4, 1, 5);
      const auto xy_rs = __builtin_shufflevector(r, s, 0, 4, 1, 5);
      const auto z_pq = __builtin_shufflevector(p, q, 2, 6, 3, 7);
      const auto z_rs = __builtin_shufflevector(r, s, 2, 6, 3, 7);
      return Vec3x4{__builtin_shufflevector(xy_pq, xy_rs, 0, 1, 4, 5),
                    __builtin_shufflevector(xy_pq, xy_rs, 2, 3, 6, 7),
                    __builtin_shufflevector(z_pq, z_rs, 0, 1, 4, 5)};
    };
    return {corners(0), corners(1), corners(2)};
  }
  // The last is repeated where there are fewer than four.
  static FourTriangles Load(const Triangle* triangles, size_t count) {
    const auto at = [&](size_t i) { return triangles + std::min(i, count - 1); };
    return Load({triangles, at(1), at(2), at(3)});
  }

  Vec3x4 Lowest() const { return Min(Min(a, b), c); }
  Vec3x4 Highest() const { return Max(Max(a, b), c); }
  Interval4 Along(const Vec3x4& axis) const {
    const Float4 first = Dot(axis, a), second = Dot(axis, b), third = Dot(axis, c);
    return {Min(Min(first, second), third), Max(Max(first, second), third)};
  }
  // No longer than 1, and shorter only where a square would underflow or overflow.
  Vec3x4 Normals() const {
    const Vec3x4 normal = Cross(b - a, c - a);
    return normal * (Float4(1.0F) / (Sqrt(LengthSquared(normal)) + kLeastLength));
  }
};

// By the tree's axes alone, which is the cheapest and rejects the most.
inline Float4 RoughSquaredGaps(const FourTriangles& triangles, const TurnedBox& box) {
  return SquaredExcess(Max(triangles.Lowest() - box.centre, box.centre - triangles.Highest()) -
                       box.spread);
}

// By the box's axes, and the triangles' normals and sides.
inline Float4 SquaredGaps(const FourTriangles& triangles, const TurnedBox& box) {
  const FourTriangles from_box{triangles.a - box.centre, triangles.b - box.centre,
                               triangles.c - box.centre};
  const FourTriangles in_box{box.InOwnAxes(from_box.a), box.InOwnAxes(from_box.b),
                             box.InOwnAxes(from_box.c)};
  const Vec3x4 normals = in_box.Normals();
  const Float4 radius = Dot(Abs(normals), box.half);
  // A gap beside a triangle is square to the gap over its plane, so their squares add.
  const auto beside = [&](const Vec3x4& side) {
    const Vec3x4 inward =
        Cross(normals, side * (Float4(1.0F) / (Sqrt(LengthSquared(side)) + kLeastLength)));
    return in_box.Along(inward).low - Dot(Abs(inward), box.half);
  };
  const auto& [a, b, c] = in_box;
  return Max(SquaredExcess(Max(in_box.Lowest(), -in_box.Highest()) - box.half),
             SquaredExcess(Gap(in_box.Along(normals), {-radius, radius})) +
                 SquaredExcess(Max(Max(beside(b - a), beside(c - b)), beside(a - c))));
}

inline Float4 SquaredGaps(const FourTriangles& one, const FourTriangles& other) {
  const Vec3x4 of_one = one.Normals(), of_other = other.Normals();
  return Max(SquaredExcess(Max(one.Lowest() - other.Highest(), other.Lowest() - one.Highest())),
             SquaredExcess(Max(Gap(one.Along(of_one), other.Along(of_one)),
                               Gap(one.Along(of_other), other.Along(of_other)))));
}

}  // namespace hullwire::parts
