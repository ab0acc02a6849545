#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "hullwire/core/kernels/polytope.h"
#include "hullwire/core/query/sweep/motion.h"
#include "hullwire/core/shapes/convex.h"

namespace hullwire {

// To within the rounding of floats. False if either is zero.
inline bool AreParallel(const Vec3d& one, const Vec3d& other) {
  return LengthSquared(Cross(one, other)) <
         kParallelSineSquared * LengthSquared(one) * LengthSquared(other);
}

// A convex body, or one convex part of a body. It borrows everything.
struct MovingPart {
  const Convex& convex;
  // Null where it has none.
  const Polytope* polytope;
  // Null for the body's own frame.
  const Transform* in_body;
  // As Contacts::parts names it.
  uint32_t number;
  // Whether it is a triangle with something solid behind it.
  bool is_of_solid = false;

  static MovingPart Whole(const Shape& shape) {
    return {shape.convex(), shape.polytope(), nullptr, 0};
  }

  // A point of the core near its middle.
  Vec3d Centre() const {
    const Vec3d* const points = convex.points;
    if (convex.kind == CoreKind::kSegment) return (points[0] + points[1]) * 0.5;
    if (convex.kind == CoreKind::kTriangle) return (points[0] + points[1] + points[2]) * (1.0 / 3);
    return points[0];
  }
  // Of any length, and zero unless it is a triangle with an area.
  Vec3d TriangleNormal() const {
    if (convex.kind != CoreKind::kTriangle) return {0, 0, 0};
    return Cross(convex.points[1] - convex.points[0], convex.points[2] - convex.points[0]);
  }
  // A ball of this radius about the centre holds the core.
  double CoreRadius() const {
    const Vec3d centre = Centre();
    if (convex.kind == CoreKind::kHull && polytope != nullptr) {
      const Balls<float>& balls = polytope->balls;
      return (balls.outer_radius + Length(Cast<double>(balls.centre) - centre)) *
             (1 + kBoundsClearance);
    }
    if (convex.kind > CoreKind::kTriangle) return convex.reach + Length(centre);
    double square = 0;
    for (int corner = 0; corner <= static_cast<int>(convex.kind); ++corner) {
      square = Max(square, LengthSquared(convex.points[corner] - centre));
    }
    return std::sqrt(square);
  }
};

// A convex part of each of two moving bodies. It borrows everything.
struct MovingPair {
  MovingPart a;
  MovingPart b;
  const PairMotion& motion;

  // In the frame of A's part.
  Instant At(double fraction) const {
    if (a.in_body == nullptr && b.in_body == nullptr) return motion.At(fraction);
    return motion.At(fraction).OfParts(a.in_body, b.in_body);
  }
  double radii() const { return a.convex.radius + b.convex.radius; }
};

// Keeps the two parts of a MovingPair after the call that lent them. It borrows from their shapes.
class KeptPair {
 public:
  explicit KeptPair(const MovingPair& pair) : a_(Keep(pair.a)), b_(Keep(pair.b)) {}

  MovingPair In(const PairMotion& motion) const { return {a_.Lend(), b_.Lend(), motion}; }
  // `pair` is of the same two bodies.
  bool Is(const MovingPair& pair) const { return a_.Is(pair.a) && b_.Is(pair.b); }

 private:
  struct Part {
    Convex convex;
    const Polytope* polytope;
    const Transform* in_body;
    uint32_t number;

    MovingPart Lend() const { return {convex, polytope, in_body, number}; }
    bool Is(const MovingPart& part) const {
      return in_body == part.in_body && number == part.number &&
             std::ranges::equal(convex.points, part.convex.points);
    }
  };

  static Part Keep(const MovingPart& part) {
    return {part.convex, part.polytope, part.in_body, part.number};
  }

  Part a_;
  Part b_;
};

// Where a search for the first hit ended, in the frame of A's part. No hit comes before it.
struct Impact {
  double fraction;
  // Above the margin only if the search gave up.
  double distance;
  // Zero if the search ended where it began, before it had need of one.
  Vec3d normal;
  // The closest point of A, where the search knows it as exactly as a contact needs.
  std::optional<Vec3d> point;
};

// The moment at which a pair is closest.
struct Approach {
  double fraction;
  double distance;
  // If the search gave up, a distance that the pair surely keeps.
  std::optional<double> assured;
};

}  // namespace hullwire
