#include "hullwire/core/scene/queries/near_links.h"

#include <algorithm>
#include <limits>

#include "hullwire/core/kernels/polytope.h"
#include "hullwire/core/shapes/solid_bounds.h"

namespace hullwire {
namespace {

// For one point, this is half the work of a matrix.
Vec3d Turned(const Quaternion<double>& turn, const Vec3d& point) {
  const Vec3d axis{turn.x, turn.y, turn.z}, across = Cross(axis, point);
  return point +
         (across * turn.w + Cross(axis, across)) * (2 / (LengthSquared(axis) + turn.w * turn.w));
}

}  // namespace

void NearLinks::Start(size_t size) {
  balls_.resize(size);
  links_.resize(size);
  std::ranges::fill(links_, Link{});
}

NearLinks::Link NearLinks::LinkOf(const Shape& shape, const Probes& probes) {
  Ball ball{{0, 0, 0}, shape.summary().reach};
  if (const Polytope* const hull = shape.polytope(); hull != nullptr && !probes.end_poses) {
    ball = {Cast<double>(hull->balls.centre), hull->balls.outer_radius};
  }
  const double margin = probes.margin / 2.0;
  ball.radius += margin + 2 * BoundsSlack(shape, ball.centre, margin + ball.radius);
  if (!shape.is_convex() && HasTerrain(shape))
    ball.radius = std::numeric_limits<double>::infinity();
  return {&shape, ball};
}

std::span<const uint32_t> NearLinks::Find(const Probes& probes, const Batch& batch, size_t first) {
  const std::span<const uint32_t> pairs = probes.self_pairs;
  if (pairs.empty()) return {};
  Ball* const balls = balls_.data();
  Link* const links = links_.data();
  const size_t size = links_.size();
  const bool repeats = probes.bodies.shape_indices.empty() && probes.bodies.shapes.size() == size;
  for (size_t i = 0; i < size; ++i) {
    const auto probe = static_cast<uint32_t>(first + i);
    const Shape& shape = repeats ? *probes.bodies.shapes[i] : batch.shape(probe);
    if (links[i].shape != &shape) links[i] = LinkOf(shape, probes);
    const Pose pose = batch.pose(probe);
    const Vec3d centre = pose.position + Turned(Cast<double>(pose.rotation), links[i].ball.centre);
    balls[i] = {centre, links[i].ball.radius + 2 * WorldRounding(centre)};
  }
  for (size_t i = 0; i < size && probes.end_poses; ++i) {
    const Vec3d end = batch.end_pose(static_cast<uint32_t>(first + i)).position;
    const Vec3d half_way = (end - balls[i].centre) * 0.5;
    const double length = Length(half_way);
    balls[i].centre = balls[i].centre + half_way;
    balls[i].radius += length + 2 * BoundsSlack(*links[i].shape, end, length);
  }

  near_.resize(pairs.size() / 2);
  uint32_t* const near = near_.data();
  size_t count = 0;
  for (size_t i = 0; i < pairs.size(); i += 2) {
    const Ball &a = balls[pairs[i]], &b = balls[pairs[i + 1]];
    near[count] = static_cast<uint32_t>(i);
    count += LengthSquared(b.centre - a.centre) <= (a.radius + b.radius) * (a.radius + b.radius);
  }
  return {near, count};
}

}  // namespace hullwire
