// Closest points of segments and triangles. Any of them may be degenerate.
#pragma once

#include "hullwire/core/math/select.h"
#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/math/vector.h"

namespace hullwire {

// numerator / denominator within 0 and 1, for a denominator that is not negative.
inline double ClampedShare(double numerator, double denominator) {
  if (numerator <= 0) return 0;
  return numerator >= denominator ? 1 : numerator / denominator;
}

// How far from `start` towards `end` the segment comes closest to the origin.
inline double ShareClosestToOrigin(const Vec3d& start, const Vec3d& end) {
  const Vec3d along = end - start;
  return ClampedShare(-Dot(start, along), LengthSquared(along));
}

struct TrianglePoint {
  Vec3d position;
  // Of the three corners; 0 for those that it does not lean on.
  double weights[3];
};

inline TrianglePoint TrianglePointClosestToOrigin(const Vec3d& a, const Vec3d& b, const Vec3d& c) {
  const Vec3d corners[4] = {a, b, c, a};
  const Vec3d normal = Cross(b - a, c - a);
  const double areas[3] = {Dot(normal, Cross(b, c - b)), Dot(normal, Cross(c, a - c)),
                           Dot(normal, Cross(a, b - a))};
  const double total = areas[0] + areas[1] + areas[2];
  const double sliver = kSliverWidth * (LengthSquared(b - a) + LengthSquared(c - a));
  if (areas[0] > 0 && areas[1] > 0 && areas[2] > 0 && total > sliver * sliver) {
    // From the plane and not the weights, so that its direction stays exact as it nears the origin.
    return {normal * (Dot(normal, a) / LengthSquared(normal)),
            {areas[0] / total, areas[1] / total, areas[2] / total}};
  }
  // The signs of a sliver's areas are rounding, so every side is tried.
  TrianglePoint best{a, {1, 0, 0}};
  double least = LengthSquared(a);
  for (int start = 0; start < 3; ++start) {
    const double share = ShareClosestToOrigin(corners[start], corners[start + 1]);
    const Vec3d point = corners[start] + (corners[start + 1] - corners[start]) * share;
    if (LengthSquared(point) < least) {
      least = LengthSquared(point);
      best = {point, {0, 0, 0}};
      best.weights[start] = 1 - share;
      best.weights[(start + 1) % 3] = share;
    }
  }
  return best;
}

}  // namespace hullwire
