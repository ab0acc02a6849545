// Walks of trees for one box or cast.
#pragma once

#include <cstdint>
#include <limits>

#include "hullwire/core/kernels/lanes/node_lanes.h"
#include "hullwire/core/kernels/tree_kernels.h"
#include "hullwire/core/math/select.h"

namespace hullwire::HULLWIRE_ISA {

// More than the relative error of a few operations.
inline constexpr double kWalkRounding = 4 * std::numeric_limits<double>::epsilon();

inline SplatBox SplatBounds(const Vec3d& min, const Vec3d& max) {
  const auto low = [](double value) { return SplatPart(Max(value, -kFarthestBound)); };
  const auto high = [](double value) { return SplatPart(Min(value, kFarthestBound)); };
  return {{low(min.x), low(min.y), low(min.z)}, {high(max.x), high(max.y), high(max.z)}};
}

inline void WalkOverlapping(TreeKernels::Trees trees, const Vec3d& min, const Vec3d& max,
                            FunctionRef<bool(uint32_t)> visit) {
  const SplatBox box = SplatBounds(min, max);
  for (const TreeView& tree : trees) {
    uint32_t waiting[kMaxTreeHeights];
    int height = tree.heights - 1;
    uint32_t node = 0, lanes = OverlapBits(box, tree.nodes[tree.first_node[height]]);
    while (true) {
      if (lanes == 0) {
        if (++height == tree.heights) break;
        node /= kNodeWidth;
        lanes = waiting[height];
        continue;
      }
      const uint32_t child = node * kNodeWidth + static_cast<uint32_t>(__builtin_ctz(lanes));
      lanes &= lanes - 1;
      if (height == 0) {
        if (!visit(tree.slots[child])) return;
        continue;
      }
      waiting[height--] = lanes;
      node = child;
      lanes = OverlapBits(box, tree.nodes[tree.first_node[height] + node]);
    }
  }
}

// Depth first, and in each node by rising measure. last_key(limit) is the last that is in reach.
template <class QueueOf, class LastKey>
double WalkNearestFirst(TreeKernels::Trees trees, const QueueOf& queue_of, const LastKey& last_key,
                        double limit, FunctionRef<double(uint32_t)> visit) {
  if (limit < 0) return limit;
  uint32_t last = last_key(limit);
  for (const TreeView& tree : trees) {
    LaneQueue waiting[kMaxTreeHeights];
    int height = tree.heights - 1;
    uint32_t node = 0;
    LaneQueue lanes = queue_of(tree.nodes[tree.first_node[height]]);
    while (true) {
      const uint32_t key = lanes.Pop();
      if (key > last) {
        if (++height == tree.heights) break;
        node /= kNodeWidth;
        lanes = waiting[height];
        continue;
      }
      const uint32_t child = node * kNodeWidth + key % kNodeWidth;
      if (height == 0) {
        limit = visit(tree.slots[child]);
        if (limit < 0) return limit;
        last = last_key(limit);
        continue;
      }
      waiting[height--] = lanes;
      node = child;
      lanes = queue_of(tree.nodes[tree.first_node[height] + node]);
    }
  }
  return limit;
}

// When a cast is between a box's two faces on one axis, rounded outward. With no motion on the axis
// the fractions are infinite, or NaN in a face's own plane, which Least and Greatest pass over.
class CastAxis {
 public:
  CastAxis(double origin, double displacement, double half_extent)
      : backward_(displacement < 0 ? 1 : 0) {
    const double half = Min(half_extent, kFarthestBound);
    // The last term covers displacements too small to have an inverse.
    const double padded = half + kWalkRounding * (half + Abs(origin)) + 1 / kFarthestBound;
    const double lead = __builtin_copysign(padded, displacement + 0.0);
    const double inverse = 1 / (displacement + 0.0);
    front_ = SplatPart(origin + lead);
    back_ = SplatPart(origin - lead);
    early_ = SplatPart(inverse * (1 - kWalkRounding));
    late_ = SplatPart(inverse * (1 + kWalkRounding));
  }

  RowPart Enter(const BoxNode& node, int axis, uint32_t lane) const {
    return (Face(node, backward_, axis, lane) - front_) * early_;
  }
  RowPart Leave(const BoxNode& node, int axis, uint32_t lane) const {
    return (Face(node, 1 - backward_, axis, lane) - back_) * late_;
  }

 private:
  static RowPart Face(const BoxNode& node, size_t upper, int axis, uint32_t lane) {
    const char* rows = reinterpret_cast<const char*>(&node) + upper * sizeof node.min;
    return LoadPart(reinterpret_cast<const double*>(rows) + axis * kNodeWidth + lane);
  }

  RowPart front_, back_, early_, late_;
  size_t backward_;
};

inline double WalkAlong(TreeKernels::Trees trees, const Vec3d& origin, const Vec3d& displacement,
                        const Vec3d& half_extents, double limit,
                        FunctionRef<double(uint32_t)> visit) {
  const CastAxis x(origin.x, displacement.x, half_extents.x);
  const CastAxis y(origin.y, displacement.y, half_extents.y);
  const CastAxis z(origin.z, displacement.z, half_extents.z);
  const auto queue_of = [&](const BoxNode& node) __attribute__((always_inline)) {
    return LaneQueue([&](uint32_t lane) __attribute__((always_inline)) {
      RowPart enter = Greatest(x.Enter(node, 0, lane), RowPart{});
      RowPart leave = Least(x.Leave(node, 0, lane), SplatPart(kFarthestBound));
      enter = Greatest(z.Enter(node, 2, lane), Greatest(y.Enter(node, 1, lane), enter));
      leave = Least(z.Leave(node, 2, lane), Least(y.Leave(node, 1, lane), leave));
      return NanWhere(enter > leave, enter);
    });
  };
  const auto last_key = [](double fraction) { return LaneQueue::LastKey(fraction); };
  return WalkNearestFirst(trees, queue_of, last_key, limit, visit);
}

inline double WalkNear(TreeKernels::Trees trees, const Vec3d& min, const Vec3d& max, double limit,
                       FunctionRef<double(uint32_t)> visit) {
  const SplatBox box = SplatBounds(min, max);
  const auto queue_of = [&](const BoxNode& node) __attribute__((always_inline)) {
    return LaneQueue([&](uint32_t lane) __attribute__((always_inline)) {
      const auto gap_squared = [&](int axis) {
        const RowPart gap = Greatest(Greatest(LoadPart(node.min[axis] + lane) - box.max[axis],
                                              box.min[axis] - LoadPart(node.max[axis] + lane)),
                                     RowPart{});
        return gap * gap;
      };
      return NanWhere(LoadPart(node.min[0] + lane) > LoadPart(node.max[0] + lane),
                      gap_squared(0) + gap_squared(1) + gap_squared(2));
    });
  };
  const auto last_key = [](double distance) {
    return LaneQueue::LastKey(distance * distance * (1 + 2 * kWalkRounding));
  };
  return WalkNearestFirst(trees, queue_of, last_key, limit, visit);
}

}  // namespace hullwire::HULLWIRE_ISA
