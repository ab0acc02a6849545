#include "hullwire/core/shapes/hull/point_distance.h"

#include <algorithm>
#include <cmath>

#include "hullwire/core/math/closest_points.h"
#include "hullwire/core/shapes/hull/cloud_frame.h"

namespace hullwire {

double DistanceToSegment(const Vec3d& point, const Vec3d& a, const Vec3d& b) {
  return Length(a - point + (b - a) * ShareClosestToOrigin(a - point, b - point));
}

double DistanceToTriangle(const Vec3d& point, const MeasuredTriangle& triangle, double bound) {
  const auto& [a, b, c, normal] = triangle;
  const double height = std::abs(Dot(normal, point - a));
  const auto inside = [&](const Vec3d& from, const Vec3d& to) {
    return Dot(Cross(triangle.normal, to - from), point - from) > 0;
  };
  if (height >= bound || (inside(a, b) && inside(b, c) && inside(c, a))) return height;
  return std::min({DistanceToSegment(point, a, b), DistanceToSegment(point, b, c),
                   DistanceToSegment(point, c, a)});
}

Vec3d LatticeMetric::Position(const LatticePoint& point) const {
  return Stretched(Cast<double>(point), step_);
}

MeasuredTriangle LatticeMetric::Triangle(const ConvexMesh& mesh, const Corners& corners) const {
  const Vec3d area_step{step_.y * step_.z, step_.z * step_.x, step_.x * step_.y};
  return {Position(mesh.point(corners[0])), Position(mesh.point(corners[1])),
          Position(mesh.point(corners[2])),
          Normalized(Stretched(mesh.AreaVectorOf(corners), area_step))};
}

}  // namespace hullwire
