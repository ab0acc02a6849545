#include "hullwire/core/shapes/surface/axis_ray.h"

#include <cmath>
#include <limits>

namespace hullwire {
namespace {

// What rounding took from `product`, which is a * b (Dekker, 1971).
double ProductError(double a, double b, double product) {
  const auto upper_half = [](double value) {
    const double spread = value * (0x1p27 + 1);
    return spread - (spread - value);
  };
  const double a_high = upper_half(a), a_low = a - a_high;
  const double b_high = upper_half(b), b_low = b - b_high;
  return ((a_high * b_high - product) + a_high * b_low + a_low * b_high) + a_low * b_low;
}

// Twice the area that the edge from `a` to `b` sweeps round the origin in x and y.
struct Sweep {
  Sweep(const Vec3d& a, const Vec3d& b) {
    const double left = a.x * b.y, right = a.y * b.x;
    area = left - right;
    // Rounding keeps order, so a difference that is not 0 has the exact sign.
    double lean = area;
    if (std::abs(area) <= 0x1p-20 * std::abs(left)) {
      area += ProductError(a.x, b.y, left) - ProductError(a.y, b.x, right);
    }
    if (lean == 0) lean = area;
    // As if the origin were at (e, e * e).
    if (lean == 0) lean = a.y != b.y ? a.y - b.y : b.x - a.x;
    sign = (lean > 0 ? 1 : 0) - (lean < 0 ? 1 : 0);
  }

  double area;
  int sign;
};

}  // namespace

AxisRay::AxisRay(const Vec3d& origin, int axis, int sign, const Bounds& within)
    : origin_(origin), axis_(axis), sign_(sign) {
  // Far below the least float. Products of anything less could underflow.
  constexpr double kNothing = 1e-60;
  for (int each = 0; each < 3; ++each) {
    if (std::abs(origin_[each]) < kNothing) origin_[each] = 0;
  }
  bounds_ = {Cast<float>(origin_), Cast<float>(origin_)};
  if (sign > 0) bounds_.max[axis] = within.max[axis];
  if (sign < 0) bounds_.min[axis] = within.min[axis];
}

AxisRay AxisRay::OutOf(const Bounds& within, const Vec3d& origin) {
  double shortest = std::numeric_limits<double>::infinity();
  int best_axis = 0, best_sign = 1;
  for (int axis = 0; axis < 3; ++axis) {
    for (const int sign : {1, -1}) {
      const double length =
          sign > 0 ? within.max[axis] - origin[axis] : origin[axis] - within.min[axis];
      if (length >= shortest) continue;
      shortest = length;
      best_axis = axis;
      best_sign = sign;
    }
  }
  return {origin, best_axis, best_sign, within};
}

int AxisRay::Crossing(const Triangle& triangle) const {
  // A vertex rounds here the same way in each of its triangles, so the surface stays closed.
  const auto along_z = [&](const Vec3& corner) {
    const Vec3d v = Cast<double>(corner) - origin_;
    return axis_ == 0 ? Vec3d{v.y, v.z, v.x} : axis_ == 1 ? Vec3d{v.z, v.x, v.y} : v;
  };
  const Vec3d a = along_z(triangle.corners[0]), b = along_z(triangle.corners[1]),
              c = along_z(triangle.corners[2]);
  const Sweep ab(a, b), bc(b, c);
  if (ab.sign != bc.sign) return 0;
  const Sweep ca(c, a);
  if (ca.sign != ab.sign) return 0;
  const double ahead = std::abs(bc.area) * a.z + std::abs(ca.area) * b.z + std::abs(ab.area) * c.z;
  // A point on a triangle counts as just up the axis from it, so a shared wall is no gap.
  return (ahead > 0) == (sign_ > 0) ? ab.sign * sign_ : 0;
}

}  // namespace hullwire
