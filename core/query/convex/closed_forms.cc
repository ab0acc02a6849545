#include "hullwire/core/query/convex/closed_forms.h"

#include <bit>
#include <cmath>
#include <limits>

#include "hullwire/core/math/closest_points.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire {
namespace {

constexpr Vec3d kAnyNormal{0, 1, 0};

struct PointPair {
  Vec3d on_a;
  Vec3d a_to_b;
};

// The normal is `unless_apart()` where the points are too close to give one.
template <class Normal>
Separation Between(const PointPair& points, double touching, Normal unless_apart) {
  const double squared = LengthSquared(points.a_to_b), distance = std::sqrt(squared);
  const bool apart = distance > touching && squared >= std::numeric_limits<double>::min();
  return {distance, apart ? points.a_to_b * (1 / distance) : unless_apart(), points.on_a};
}

// As ClampedShare, with no branch to mispredict.
double Share(double numerator, double denominator) {
  return Min(Max(numerator / Max(denominator, std::numeric_limits<double>::min()), 0), 1);
}

// Either may have no length.
PointPair ClosestPoints(const Segment& a, const Segment& b) {
  const Vec3d along_a = a.end - a.start, along_b = b.end - b.start, offset = b.start - a.start;
  // By cross products, which keep their precision as the two turn parallel.
  const Vec3d across = Cross(along_a, along_b);
  const double lines_share = Share(Dot(Cross(offset, along_b), across), LengthSquared(across));
  const Vec3d on_b = offset + along_b * Share(Dot(along_a * lines_share - offset, along_b),
                                              LengthSquared(along_b));
  const Vec3d on_a = along_a * Share(Dot(on_b, along_a), LengthSquared(along_a));
  return {a.start + on_a, on_b - on_a};
}

Segment Side(const Vec3d (&corners)[3], int side) {
  return {corners[side], corners[side == 2 ? 0 : side + 1]};
}

// A bit for each side that has the point outside it, seen along `direction`, about which the
// corners run counter-clockwise.
unsigned SidesThatSee(const Vec3d (&corners)[3], const Vec3d& direction, const Vec3d& point) {
  unsigned sides = 0;
  for (int side = 0; side < 3; ++side) {
    const auto [start, end] = Side(corners, side);
    sides |= (Dot(Cross(end - start, direction), point - start) > 0 ? 1U : 0U) << side;
  }
  return sides;
}

// The unit normal, unless the triangle is so thin that rounding would turn it.
std::optional<Vec3d> NormalOf(const Vec3d (&corners)[3]) {
  const Vec3d first = corners[1] - corners[0], second = corners[2] - corners[0];
  const Vec3d normal = Cross(first, second);
  const double squared = LengthSquared(normal);
  if (squared <= kParallelSineSquared * LengthSquared(first) * LengthSquared(second)) {
    return std::nullopt;
  }
  return normal * (1 / std::sqrt(squared));
}

// The way out is through a face of the prism that is their difference: back along the triangle's
// normal, or past one of its sides. `b` runs along the normal, and `shallow` is the first way.
Separation Pierced(const Vec3d (&a)[3], const Segment& b, Separation shallow) {
  for (int index = 0; index < 3; ++index) {
    const Segment side = Side(a, index);
    const Vec3d outward = Normalized(Cross(side.end - side.start, b.end - b.start));
    const double distance = Dot(outward, b.start - side.start);
    if (distance > shallow.distance) {
      const Vec3d shift = outward * distance;
      shallow = {distance, outward, ClosestPoints(side, {b.start - shift, b.end - shift}).on_a};
    }
  }
  return shallow;
}

}  // namespace

Separation PointToPoint(const Vec3d& a, const Vec3d& b, double touching) {
  return Between({a, b - a}, touching, [] { return kAnyNormal; });
}

Separation SegmentToPoint(const Segment& a, const Vec3d& b, double touching) {
  const Vec3d along = a.end - a.start;
  const Vec3d on_a = a.start + along * ShareClosestToOrigin(a.start - b, a.end - b);
  return Between({on_a, b - on_a}, touching, [&] { return AnyPerpendicular(along); });
}

Separation SegmentToSegment(const Segment& a, const Segment& b, double touching) {
  return Between(ClosestPoints(a, b), touching, [&] {
    const Vec3d along = Normalized(a.end - a.start);
    const Vec3d across = Cross(along, Normalized(b.end - b.start));
    return LengthSquared(across) > kParallelSineSquared ? Normalized(across)
                                                        : AnyPerpendicular(along);
  });
}

Separation BoxToPoint(const Vec3d& half_extents, const Vec3d& b) {
  const Vec3d on_a = Max(Min(b, half_extents), -half_extents);
  if (!(on_a == b)) return PointToPoint(on_a, b, 0);
  const Vec3d gaps = Abs(b) - half_extents;
  const int of_two = gaps.y > gaps.x ? 1 : 0;
  const int axis = gaps.z > gaps[of_two] ? 2 : of_two;
  Separation inside{gaps[axis], {0, 0, 0}, b};
  inside.normal[axis] = b[axis] < 0 ? -1 : 1;
  inside.point[axis] = inside.normal[axis] * half_extents[axis];
  return inside;
}

// In the half plane through the axis and the point, the cylinder is a rectangle.
Separation CylinderToPoint(int axis, double radius, double half_height, const Vec3d& b) {
  Vec3d up{0, 0, 0}, radial = b;
  up[axis] = 1;
  radial[axis] = 0;
  const Separation from_axis =
      Between({{0, 0, 0}, radial}, 0, [&] { return AnyPerpendicular(up); });
  const Separation flat = BoxToPoint({radius, half_height, std::numeric_limits<double>::max()},
                                     {from_axis.distance, b[axis], 0});
  const auto lifted = [&](const Vec3d& v) { return from_axis.normal * v.x + up * v.y; };
  return {flat.distance, lifted(flat.normal), lifted(flat.point)};
}

[[gnu::flatten]] std::optional<Separation> TriangleToPoint(const Vec3d (&a)[3], const Vec3d& b,
                                                           double touching) {
  const std::optional<Vec3d> normal = NormalOf(a);
  if (!normal) return std::nullopt;
  if (SidesThatSee(a, *normal, b) == 0) {
    const double height = Dot(*normal, b - a[0]);
    return Separation{std::abs(height), height < 0 ? -*normal : *normal, b - *normal * height};
  }
  const Vec3d b_to_a = TrianglePointClosestToOrigin(a[0] - b, a[1] - b, a[2] - b).position;
  return Between({b + b_to_a, -b_to_a}, touching, [&] { return *normal; });
}

[[gnu::flatten]] std::optional<Separation> TriangleToSegment(const Vec3d (&a)[3], const Segment& b,
                                                             double touching, double limit) {
  const std::optional<Vec3d> normal = NormalOf(a);
  if (!normal) return std::nullopt;
  const double of_start = Dot(*normal, b.start - a[0]), of_end = Dot(*normal, b.end - a[0]);
  const double low = Min(of_start, of_end), high = Max(of_start, of_end);
  // The face's way out is on the side that holds more of the segment, and frees its other end.
  const double way = low >= -high ? 1 : -1;
  const bool start_leads = of_start * way <= of_end * way;
  const Segment leading{start_leads ? b.start : b.end, start_leads ? b.end : b.start};
  const double height = Min(of_start * way, of_end * way);
  const Separation by_face{height, *normal * way, leading.start - *normal * (height * way)};
  if (height > limit) return by_face;

  const unsigned beside_lead = SidesThatSee(a, *normal, leading.start);
  if (height >= -touching && beside_lead == 0) return by_face;
  if (height < 0) {
    if (height >= -touching) return std::nullopt;
    const Segment rising = way > 0 ? leading : Segment{leading.end, leading.start};
    if (SidesThatSee(a, rising.end - rising.start, rising.start) == 0) {
      return Pierced(a, rising, by_face);
    }
  }

  // The closest point is on a side that has an end of the segment outside it.
  unsigned sides = beside_lead | SidesThatSee(a, *normal, leading.end);
  if (sides == 0) return std::nullopt;
  PointPair closest = ClosestPoints(Side(a, std::countr_zero(sides)), b);
  while ((sides &= sides - 1) != 0) {
    const PointPair points = ClosestPoints(Side(a, std::countr_zero(sides)), b);
    if (LengthSquared(points.a_to_b) < LengthSquared(closest.a_to_b)) closest = points;
  }
  if (LengthSquared(closest.a_to_b) <= touching * touching) return std::nullopt;
  return Between(closest, 0, [&] { return *normal; });
}

}  // namespace hullwire
