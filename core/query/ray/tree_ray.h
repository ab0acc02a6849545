#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>

#include "hullwire/core/math/tolerances.h"
#include "hullwire/core/query/ray/ball_span.h"
#include "hullwire/core/query/ray/ray.h"
#include "hullwire/core/spatial/tree_walk.h"

namespace hullwire {

// Calls visit(leaf) for each leaf whose box a ray of some length may meet by `limit`, roughly
// nearest first. `visit` may lower the limit. All that the tree holds is within `reach`.
template <class Visit>
void ForEachLeafAlong(const BoundingTree& tree, double reach, const Ray& ray, const double& limit,
                      RayEffort& effort, Visit visit) {
  constexpr uint64_t kWorkPerNode = 10;
  // Stands in for a slope of zero, and keeps every product finite.
  constexpr double kLeastSlope = 1e-20;

  const double slack = kBoundsSlack * reach + kPlaneRounding * Length(ray.origin);
  const std::optional<LineSpan> ball = SpanInBall(ray.origin, ray.displacement, reach + slack);
  if (!ball || !ball->Meets(limit)) return;

  // Floats measure the way from a start next to the tree, so a far origin costs them nothing.
  const double start = Max(ball->enter, 0);
  const auto way_to_limit = [&] {
    return static_cast<float>((Min(limit, ball->leave) - start) * ray.length + slack);
  };
  const auto inverse = [&](double way) {
    return std::abs(way) > kLeastSlope * ray.length ? ray.length / way : 1 / kLeastSlope;
  };
  const Vec3d& way = ray.displacement;
  const Vec3x4 per_way = Broadcast(Vec3d{inverse(way.x), inverse(way.y), inverse(way.z)});
  const Vec3x4 high_origin = Broadcast(ray.At(start) + Vec3d{slack, slack, slack});
  const Vec3x4 low_origin = Broadcast(ray.At(start) - Vec3d{slack, slack, slack});
  const auto ways_to = [&](const Vec3x4& offset) {
    return Vec3x4{offset.x * per_way.x, offset.y * per_way.y, offset.z * per_way.z};
  };

  float farthest = way_to_limit();
  WalkTree(
      tree, farthest,
      [&](const TreeNode& node) {
        effort.work += kWorkPerNode;
        const Vec3x4 to_min = ways_to(LoadVectors(node.min) - high_origin);
        const Vec3x4 to_max = ways_to(LoadVectors(node.max) - low_origin);
        const Vec3x4 in = Min(to_min, to_max), out = Max(to_min, to_max);
        const Float4 enter = Max(Max(in.x, in.y), Max(in.z, 0.0F));
        return Select(enter <= Min(Min(out.x, out.y), out.z), enter,
                      std::numeric_limits<float>::infinity());
      },
      [&](uint32_t leaf) {
        visit(leaf);
        farthest = way_to_limit();
        return !effort.Spend(kWorkPerNode);
      });
}

}  // namespace hullwire
