#pragma once

#include <cmath>
#include <cstdint>

#include "hullwire/core/math/select.h"
#include "hullwire/core/math/vector.h"
#include "hullwire/core/shapes/polyhedron.h"
#include "hullwire/core/shapes/vertex_climber.h"

namespace hullwire {

// What a convex shape is before it is rounded. A sphere is a point and a capsule a segment.
enum class CoreKind : uint8_t { kPoint, kSegment, kTriangle, kBox, kCylinder, kHull };
inline constexpr int kCoreKinds = 6;

struct CoreVertex {
  Vec3d position;
  uint32_t index;
};

// A convex shape as the general routines see it: a core, grown by a radius. It borrows its hull.
struct Convex {
  CoreKind kind;
  // Of a capsule or a cylinder.
  int axis = 0;
  double radius = 0;
  // From the local origin to the farthest point.
  double reach = 0;
  // The corners of a point, segment or triangle. Otherwise a point inside, then for a box or a
  // cylinder its half extents.
  Vec3d points[3] = {};
  // Of a box or a hull.
  const Polyhedron* polyhedron = nullptr;
  const VertexClimber* climber = nullptr;

  // It may have no area.
  static Convex Triangle(const Vec3d& a, const Vec3d& b, const Vec3d& c) {
    const double reach = std::sqrt(Max(Max(LengthSquared(a), LengthSquared(b)), LengthSquared(c)));
    return {.kind = CoreKind::kTriangle, .reach = reach, .points = {a, b, c}};
  }

  const Vec3d& half_extents() const { return points[1]; }
  double cylinder_radius() const { return half_extents()[(axis + 1) % 3]; }

  // The point of the core that lies farthest along `direction`, which must not be zero.
  CoreVertex Support(const Vec3d& direction) const {
    switch (kind) {
      case CoreKind::kPoint:
        return {points[0], 0};
      case CoreKind::kSegment: {
        const uint32_t end = Dot(direction, points[1] - points[0]) > 0 ? 1 : 0;
        return {points[end], end};
      }
      case CoreKind::kTriangle: {
        const double second = Dot(direction, points[1] - points[0]);
        const double third = Dot(direction, points[2] - points[0]);
        const uint32_t of_two = second > 0 ? 1 : 0;
        const uint32_t corner = third > Max(second, 0) ? 2 : of_two;
        return {points[corner], corner};
      }
      case CoreKind::kBox: {
        const Vec3d& half = half_extents();
        return {{std::copysign(half.x, direction.x), std::copysign(half.y, direction.y),
                 std::copysign(half.z, direction.z)},
                (std::signbit(direction.x) ? 0U : 1U) | (std::signbit(direction.y) ? 0U : 2U) |
                    (std::signbit(direction.z) ? 0U : 4U)};
      }
      case CoreKind::kCylinder: {
        Vec3d point = direction;
        point[axis] = 0;
        const double length = Length(point);
        point = point * (length > 0 ? cylinder_radius() / length : 0);
        point[axis] = std::copysign(half_extents()[axis], direction[axis]);
        return {point, point[axis] > 0 ? 1U : 0U};
      }
      case CoreKind::kHull:
        break;
    }
    const uint32_t vertex = climber->Highest(direction);
    return {polyhedron->vertex(vertex), vertex};
  }
};

}  // namespace hullwire
