#pragma once

#include "hullwire/core/math/vector.h"

namespace hullwire {

// A box along the world's axes. Boxes that only touch overlap.
struct WorldBounds {
  Vec3d min;
  Vec3d max;
};

inline WorldBounds Union(const WorldBounds& a, const WorldBounds& b) {
  return {Min(a.min, b.min), Max(a.max, b.max)};
}

// `by` may be infinite.
inline WorldBounds Grown(const WorldBounds& bounds, double by) {
  return {bounds.min - Vec3d{by, by, by}, bounds.max + Vec3d{by, by, by}};
}

// A box that moves from `origin` by `displacement`, which may be zero. A ray has no extents.
struct BoxCast {
  Vec3d origin;
  Vec3d displacement;
  Vec3d half_extents{0, 0, 0};
};

}  // namespace hullwire
