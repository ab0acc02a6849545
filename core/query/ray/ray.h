// What the routines for rays share.
#pragma once

#include <cstdint>
#include <tuple>

#include "hullwire/core/kernels/kernels.h"
#include "hullwire/core/math/transform.h"
#include "hullwire/core/query/allowance.h"

namespace hullwire {

// Exact, and with no branch, which a compiler would make of a comparison with a constant.
inline double NotBelowZero(double value) { return (value + std::fabs(value)) * 0.5; }

// A segment. It is at its origin at the fraction 0, and at its end at 1.
struct Ray {
  static Ray Of(const Vec3d& origin, const Vec3d& displacement) {
    const double length = Length(displacement);
    return {origin, displacement, length, length > 0 ? 1 / length : 0};
  }

  Vec3d At(double fraction) const { return origin + displacement * fraction; }
  // The unit vector against its direction, or zeros if it has none.
  Vec3d Backwards() const { return (Vec3d{0, 0, 0} - displacement) / (length > 0 ? length : 1); }
  Ray InFrame(const Transform& frame) const {
    return {RotateBack(frame.rotation, origin - frame.translation),
            RotateBack(frame.rotation, displacement), length, per_length};
  }

  Vec3d origin;
  Vec3d displacement;
  double length;
  // 0 for a ray of no length.
  double per_length;
};

struct RayHit {
  double fraction = 0;
  // Unit, and out of the surface towards the ray's origin.
  Vec3d normal{0, 0, 0};
  // A compound's own child, else the triangle. 0 for a convex shape, and from inside a solid.
  uint32_t part = 0;
  // Of one shape's hits at one fraction, the lowest rank comes first, and then the lowest part.
  uint32_t rank = 0;
};

inline bool ComesBefore(const RayHit& a, const RayHit& b) {
  return std::tie(a.fraction, a.rank, a.part) < std::tie(b.fraction, b.rank, b.part);
}

// Counts the work of rays. It borrows the allowance.
struct RayEffort {
  Allowance& allowance;
  const Kernels& kernels = KernelsFor(WidestInstructionSet());
  uint64_t work = 0;

  // Says whether to give up.
  bool Spend(uint64_t more) { return allowance.IsSpent(work += more); }
};

}  // namespace hullwire
