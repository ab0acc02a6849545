#include "hullwire/core/shapes/hull/lattice.h"

#include <cmath>

namespace hullwire {
namespace {

using Wide = __int128_t;

Vector3<Wide> ExactCross(const LatticePoint& u, const LatticePoint& v) {
  return Cross(Cast<Wide>(u), Cast<Wide>(v));
}

Vec3d Abs(const Vec3d& v) { return {std::abs(v.x), std::abs(v.y), std::abs(v.z)}; }

}  // namespace

Vec3d AreaVector(const LatticePoint& a, const LatticePoint& b, const LatticePoint& c) {
  return Cast<double>(ExactCross(b - a, c - a));
}

bool IsAbove(const LatticePoint& a, const LatticePoint& b, const LatticePoint& c,
             const LatticePoint& point) {
  // Doubles decide unless the result is within their rounding, which is at most eight times 2^-53.
  const Vec3d u = Cast<double>(b - a), v = Cast<double>(c - a), w = Cast<double>(point - a);
  const Vec3d left{u.y * v.z, u.z * v.x, u.x * v.y}, right{u.z * v.y, u.x * v.z, u.y * v.x};
  const double volume = Dot(left - right, w);
  if (std::abs(volume) > 0x1p-49 * Dot(Abs(left) + Abs(right), Abs(w))) return volume > 0;

  // The determinant has up to 174 bits, so it is summed as high * 2^kSplit + low.
  constexpr int kSplit = 58;
  constexpr Wide kLowBits = (Wide{1} << kSplit) - 1;
  const Vector3<Wide> normal = ExactCross(b - a, c - a);
  const LatticePoint offset = point - a;
  Wide high = 0, low = 0;
  for (int axis = 0; axis < 3; ++axis) {
    high += (normal[axis] >> kSplit) * offset[axis];
    low += (normal[axis] & kLowBits) * offset[axis];
  }
  high += low >> kSplit;
  return high > 0 || (high == 0 && (low & kLowBits) != 0);
}

bool TurnsLeft(const LatticePoint& a, const LatticePoint& b, const LatticePoint& c) {
  return ExactCross(b - a, c - a).z > 0;
}

// The SplitMix64 generator's output function.
uint64_t Scramble(uint64_t key) {
  uint64_t bits = (key + 1) * 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

}  // namespace hullwire
