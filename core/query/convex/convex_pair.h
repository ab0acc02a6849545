#pragma once

#include <cstdint>

#include "hullwire/core/math/transform.h"
#include "hullwire/core/shapes/convex.h"

namespace hullwire {

// A point of the Minkowski difference of two cores, B's less A's, in A's frame.
struct DifferencePoint {
  Vec3d position;
  // The point of A that it came from.
  Vec3d on_a;
};

// Two convex shapes, seen from A. It borrows all three.
struct ConvexPair {
  const Convex& a;
  const Convex& b;
  const Transform& b_in_a;

  // Tolerances are shares of this.
  double scale() const { return a.reach + b.reach; }

  // The point of the difference that lies lowest along `direction`, which must not be zero.
  DifferencePoint Lowest(const Vec3d& direction) const {
    const Vec3d on_a = a.Support(direction).position;
    const Vec3d on_b = b.Support(-RotateBack(b_in_a.rotation, direction)).position;
    return {Apply(b_in_a, on_b) - on_a, on_a};
  }
};

// How two convex shapes lie, in A's frame.
struct Separation {
  // The gap if positive, minus the depth if negative.
  double distance;
  // Unit, from A towards B.
  Vec3d normal;
  // The closest or deepest point of A. Its partner on B is point + distance * normal.
  Vec3d point;
};

}  // namespace hullwire
