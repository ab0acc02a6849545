// A move's frame has the world's axes, and its origin where the move starts. In it the moving shape
// is a point, and its distance from each obstacle a convex function of that point.
#pragma once

#include <compare>
#include <cstdint>

#include "hullwire/core/query/convex/separation.h"
#include "hullwire/core/scene/body.h"
#include "hullwire/core/spatial/world_bounds.h"

namespace hullwire::slide {

// A convex shape that keeps its rotation. It borrows the shape.
struct Mover {
  const Convex* convex;
  Matrix3<double> rotation;
  // About its origin.
  WorldBounds bounds;

  static Mover Of(const Convex& convex, const Matrix3<double>& rotation);

  // From its origin, along a unit vector.
  double Extent(const Vec3d& direction) const {
    const Vec3d local = RotateBack(rotation, direction);
    return Dot(local, convex->Support(local).position) + convex->radius;
  }
  Vec3d Middle() const;
};

// The mover is at least this far from an obstacle, wherever it is.
struct GapPlane {
  // Unit, out of the obstacle.
  Vec3d normal;
  double offset;

  double At(const Vec3d& position) const { return Dot(normal, position) - offset; }
};

// How the mover lies to an obstacle at one position, where the plane gives the distance itself.
struct Gap {
  GapPlane plane;
  // Of the obstacle.
  Vec3d point;
};

struct ObstacleName {
  BodyId body;
  // As Contacts::parts names it.
  uint32_t part;
  uint32_t leaf;
  uint32_t triangle;

  friend auto operator<=>(const ObstacleName&, const ObstacleName&) = default;
};

// A triangle or a convex shape of the scene. It borrows the shape.
struct Obstacle {
  WorldBounds bounds;
  // The last that was found.
  GapPlane plane;
  bool has_plane;
  // A triangle of a solid that the move starts in.
  bool is_way_out;
  ObstacleName name;
  // Null for a triangle.
  const Convex* convex;
  // A triangle's corners, or else the axes of the shape's frame.
  Matrix3<double> points;
  Vec3d origin;

  // Of any length, and zero unless it is a triangle with an area.
  Vec3d FaceNormal() const {
    return convex != nullptr ? Vec3d{0, 0, 0} : Cross(points.y - points.x, points.z - points.x);
  }
  // The plane holds for any unit normal, however roughly that was found.
  GapPlane PlaneAlong(const Vec3d& normal, const Mover& mover) const;
  Gap Measure(const Mover& mover, const Vec3d& position, ConvexWorkspace& workspace) const;
  // Whether its last plane, or else that of its face, keeps the way from `from` to `to` as far off
  // as `distance`.
  bool IsSurelyClear(const Mover& mover, const Vec3d& from, const Vec3d& to, double distance);
};

// What ends a straight way.
struct Stop {
  // The share of the way that is made.
  double share;
  Gap gap;
  Obstacle obstacle;
};

inline bool Overlap(const WorldBounds& a, const WorldBounds& b) {
  const Vec3d gaps = Max(a.min - b.max, b.min - a.max);
  return Max(Max(gaps.x, gaps.y), gaps.z) <= 0;
}

}  // namespace hullwire::slide
