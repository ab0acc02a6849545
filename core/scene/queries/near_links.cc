#include "hullwire/core/scene/queries/near_links.h"

#include <limits>

#include "hullwire/core/kernels/polytope.h"
#include "hullwire/core/shapes/solid_bounds.h"

namespace hullwire {

std::span<const uint32_t> NearLinks::Find(const Probes& probes, const Batch& batch, size_t first,
                                          size_t size) {
  const std::span<const uint32_t> pairs = probes.self_pairs;
  if (pairs.empty()) return {};
  balls_.resize(size);
  Ball* const balls = balls_.data();
  const double margin = probes.margin / 2.0;
  for (size_t i = 0; i < size; ++i) {
    const auto probe = static_cast<uint32_t>(first + i);
    const Shape& shape = batch.shape(probe);
    const Pose pose = batch.pose(probe);
    Ball ball{pose.position, shape.summary().reach};
    if (probes.end_poses) {
      const Vec3d half_way = (batch.end_pose(probe).position - pose.position) * 0.5;
      ball = {pose.position + half_way, ball.radius + Length(half_way)};
    } else if (const Polytope* const hull = shape.polytope()) {
      ball = {Apply(ToTransform(pose), Cast<double>(hull->balls.centre)), hull->balls.outer_radius};
    }
    ball.radius += margin + 2 * BoundsSlack(shape, ball.centre, margin + ball.radius);
    if (!shape.is_convex() && HasTerrain(shape))
      ball.radius = std::numeric_limits<double>::infinity();
    balls[i] = ball;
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
