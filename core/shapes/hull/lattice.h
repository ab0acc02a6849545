// Exact geometry on integer points. No decision made here can contradict another, which is what
// keeps a mesh convex and closed however degenerate its input was.
#pragma once

#include <cstdint>

#include "hullwire/core/math/vector.h"

namespace hullwire {

using LatticePoint = Vector3<int64_t>;

// A cloud is stretched to fill -kLatticeUnit to kLatticeUnit on each axis.
inline constexpr double kLatticeUnit = 0x1p52;
// Beyond this the arithmetic would overflow. The room is for shapes built around a cloud.
inline constexpr double kLatticeBound = 16 * kLatticeUnit;

// Normal to the counter-clockwise triangle and twice its area long, correctly rounded.
Vec3d AreaVector(const LatticePoint& a, const LatticePoint& b, const LatticePoint& c);

// Whether `point` is strictly on the side of the triangle's plane that AreaVector points to.
bool IsAbove(const LatticePoint& a, const LatticePoint& b, const LatticePoint& c,
             const LatticePoint& point);

// Whether the path through the three points turns strictly left, seen from above in x and y.
bool TurnsLeft(const LatticePoint& a, const LatticePoint& b, const LatticePoint& c);

// Well-mixed bits that depend on `key` alone.
uint64_t Scramble(uint64_t key);

}  // namespace hullwire
