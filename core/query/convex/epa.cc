#include "hullwire/core/query/convex/epa.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "hullwire/core/math/closest_points.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

// More than the difference of two of the largest hulls has near the origin.
constexpr size_t kMaxPoints = 1 << 17;
// Concentric round shapes are nearly as deep in every direction. Past this many points, a quarter
// of the contract's bound is close enough.
constexpr size_t kPatientPoints = 64;
constexpr uint64_t kWorkPerPoint = 250;

}  // namespace

size_t ExpandingPolytope::capacity_bytes() const {
  return points_.capacity_bytes() + faces_.capacity_bytes() + queue_.capacity_bytes() +
         pending_.capacity_bytes() + horizon_.capacity_bytes();
}

// Finds four points of the difference that span a volume, or else a direction in which it has no
// thickness.
bool ExpandingPolytope::SpanTetrahedron(const ConvexPair& pair, const Simplex& simplex,
                                        Vec3d& thin_direction) {
  const double thin = kTouching * pair.scale();
  points_.clear();
  points_.push_back(simplex.points[0]);
  // The directions from points_.size() - 1 on are those that the points do not span yet.
  Vec3d basis[3] = {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}};
  const auto add_if_new = [&](const DifferencePoint& point) {
    const size_t spanned = points_.size() - 1;
    const Vec3d offset = point.position - points_[0].position;
    Vec3d beyond{0, 0, 0};
    for (size_t i = spanned; i < 3; ++i) beyond = beyond + basis[i] * Dot(basis[i], offset);
    if (LengthSquared(beyond) <= thin * thin) return false;
    basis[spanned] = Normalized(beyond);
    if (spanned == 0) basis[1] = AnyPerpendicular(basis[0]);
    if (spanned < 2) basis[2] = Cross(basis[0], basis[1]);
    points_.push_back(point);
    return true;
  };
  for (int i = 1; i < simplex.size; ++i) add_if_new(simplex.points[i]);
  while (points_.size() < 4) {
    // Of the two ends, the farther makes the sounder tetrahedron.
    thin_direction = basis[points_.size() - 1];
    const DifferencePoint low = pair.Lowest(thin_direction), high = pair.Lowest(-thin_direction);
    const Vec3d lean = (low.position - points_[0].position) + (high.position - points_[0].position);
    if (!add_if_new(Dot(thin_direction, lean) > 0 ? high : low)) return false;
  }
  const Vec3d& first = points_[0].position;
  if (Dot(Cross(points_[1].position - first, points_[2].position - first),
          points_[3].position - first) > 0) {
    std::swap(points_[1], points_[2]);
  }
  return true;
}

void ExpandingPolytope::AddFace(uint32_t a, uint32_t b, uint32_t c, double least_distance) {
  const Vec3d& corner = points_[a].position;
  const Vec3d normal = Cross(points_[b].position - corner, points_[c].position - corner);
  const double length = Length(normal);
  const Vec3d outward = normal * (length > 0 ? 1 / length : 0);
  const double distance = Dot(outward, corner);
  // The polytope only grows, so a face that seems to cut into it is a sliver with no true normal.
  if (length > 0 && distance >= least_distance) {
    queue_.push_back({distance, static_cast<uint32_t>(faces_.size())});
    std::push_heap(queue_.begin(), queue_.end());
  }
  faces_.push_back({outward, distance, {a, b, c}, {}, false});
}

void ExpandingPolytope::Join(Side one, Side other) {
  faces_[one.face].neighbours[one.index] = other;
  faces_[other.face].neighbours[other.index] = one;
}

// Replaces the faces that `point` sees by a cone to it. Fails, changing nothing that is read
// afterwards, if rounding leaves them with an outline that is not one loop.
bool ExpandingPolytope::Expand(uint32_t face, const DifferencePoint& point, double scale) {
  faces_[face].removed = true;
  horizon_.clear();
  pending_.clear();
  for (int index = 2; index >= 0; --index) pending_.push_back(faces_[face].neighbours[index]);
  while (!pending_.empty()) {
    const Side side = pending_[pending_.size() - 1];
    pending_.resize(pending_.size() - 1);
    Face& reached = faces_[side.face];
    if (reached.removed) continue;
    if (Dot(reached.outward, point.position) - reached.distance > kCoplanar * scale ||
        LengthSquared(reached.outward) == 0) {
      reached.removed = true;
      pending_.push_back(reached.neighbours[(side.index + 2) % 3]);
      pending_.push_back(reached.neighbours[(side.index + 1) % 3]);
    } else {
      horizon_.push_back(side);
    }
  }

  const auto count = static_cast<uint32_t>(horizon_.size());
  const auto start_of = [&](Side side) { return faces_[side.face].corners[(side.index + 1) % 3]; };
  const auto end_of = [&](Side side) { return faces_[side.face].corners[side.index]; };
  if (count < 3) return false;
  for (uint32_t i = 0; i < count; ++i) {
    if (end_of(horizon_[i]) != start_of(horizon_[i + 1 < count ? i + 1 : 0])) return false;
  }

  const auto tip = static_cast<uint32_t>(points_.size());
  const auto first = static_cast<uint32_t>(faces_.size());
  const double distance = faces_[face].distance;
  points_.push_back(point);
  for (const Side& side : horizon_) {
    AddFace(start_of(side), end_of(side), tip,
            distance > 0 ? distance - kConverged * scale : -kInfinity);
  }
  for (uint32_t i = 0; i < count; ++i) {
    Join({first + i, 0}, horizon_[i]);
    Join({first + i, 1}, {first + (i + 1 < count ? i + 1 : 0), 2});
  }
  return true;
}

// A face of the difference can be several triangles here, and the nearest point lies in only one.
Vec3d ExpandingPolytope::PointOfA(uint32_t nearest, double tolerance) const {
  const Vec3d target = faces_[nearest].outward * faces_[nearest].distance;
  Vec3d on_a{0, 0, 0};
  double least = kInfinity;
  const auto consider = [&](const Face& face) {
    const DifferencePoint &a = points_[face.corners[0]], &b = points_[face.corners[1]],
                          &c = points_[face.corners[2]];
    const auto [miss, weights] =
        TrianglePointClosestToOrigin(a.position - target, b.position - target, c.position - target);
    if (LengthSquared(miss) >= least) return;
    least = LengthSquared(miss);
    on_a = a.on_a * weights[0] + b.on_a * weights[1] + c.on_a * weights[2];
  };
  consider(faces_[nearest]);
  for (size_t i = 0; i < faces_.size() && least > tolerance * tolerance; ++i) {
    if (!faces_[i].removed) consider(faces_[i]);
  }
  return on_a;
}

Separation ExpandingPolytope::Penetration(const ConvexPair& pair, const GjkResult& touching,
                                          uint64_t& work) {
  if (Vec3d thin_direction; !SpanTetrahedron(pair, touching.simplex, thin_direction)) {
    return {0, thin_direction, touching.separation.point};
  }
  faces_.clear();
  queue_.clear();
  AddFace(0, 1, 2, -kInfinity);
  AddFace(0, 3, 1, -kInfinity);
  AddFace(0, 2, 3, -kInfinity);
  AddFace(1, 3, 2, -kInfinity);
  Join({0, 0}, {1, 2});
  Join({0, 1}, {3, 2});
  Join({0, 2}, {2, 0});
  Join({1, 0}, {2, 2});
  Join({1, 1}, {3, 0});
  Join({2, 1}, {3, 1});

  const double converged = kConverged * pair.scale();
  const double close_enough = DistanceBound(pair.a.reach, pair.b.reach, 0.0) / 4;
  uint32_t nearest = 0;
  double depth = kInfinity;
  while (!queue_.empty()) {
    std::pop_heap(queue_.begin(), queue_.end());
    const uint32_t face = queue_[queue_.size() - 1].face;
    queue_.resize(queue_.size() - 1);
    if (faces_[face].removed) continue;

    work += kWorkPerPoint;
    nearest = face;
    const DifferencePoint point = pair.Lowest(-faces_[face].outward);
    depth = Dot(faces_[face].outward, point.position);
    const double tolerance = points_.size() > kPatientPoints ? close_enough : converged;
    if (depth - faces_[face].distance <= tolerance || points_.size() == kMaxPoints) break;
    if (!Expand(face, point, pair.scale())) break;
  }
  return {0.0 - Max(depth, 0), -faces_[nearest].outward, PointOfA(nearest, converged)};
}

}  // namespace hullwire
