// Finds the triangles near a small box that does not move. Such a search is short and its branches
// are hard to predict, so it goes in stages that each fill a list without any: the leaves that the
// box meets, then their triangles that it roughly meets, then those that pass the closer test.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "hullwire/core/query/parts/body.h"
#include "hullwire/core/query/parts/triangle_gaps.h"

namespace hullwire::parts {

// It borrows all four, and the visitor may lower `limit`, which is on squared gaps.
class SurfaceWalk {
 public:
  SurfaceWalk(const Surface& surface, const TurnedBox& box, const float& limit,
              PartWorkspace& workspace)
      : surface_(surface), box_(box), limit_(limit), workspace_(workspace) {}

  // Calls visit(triangle) until that returns false or the allowance is spent. `start` is the root
  // or any node's child, and `reach` is from the box's centre along the tree's axes.
  template <class Visit>
  void Run(uint32_t start, const Vec3x4& reach, Visit visit) {
    const TreeNode* const nodes = surface_.tree().nodes().data();
    const Vec3x4 min = box_.centre - reach, max = box_.centre + reach;
    uint32_t stack[(kTreeWidth - 1) * kMaxTreeDepth + kTreeWidth];
    uint32_t leaves[kLeavesAtOnce + kTreeWidth];
    size_t stacked = 0, listed = 0;
    const auto file = [&](uint32_t child, unsigned meets) {
      const unsigned is_leaf = (child & kLeafBit) != 0 ? 1 : 0;
      stack[stacked] = leaves[listed] = child;
      stacked += meets & ~is_leaf;
      listed += meets & is_leaf;
    };
    file(start, 1);
    do {
      uint64_t work = 0;
      for (; stacked > 0 && listed < kLeavesAtOnce; work += kWorkPerNode) {
        const TreeNode& node = nodes[stack[--stacked]];
        const Vec3x4 low = LoadVectors(node.min), high = LoadVectors(node.max);
        const unsigned meets = ((low.x <= max.x) & (low.y <= max.y) & (low.z <= max.z) &
                                (high.x >= min.x) & (high.y >= min.y) & (high.z >= min.z))
                                   .bits();
        for (int lane = 0; lane < kTreeWidth; ++lane) file(node.children[lane], meets >> lane & 1);
      }
      if (workspace_.Spend(work) || !VisitNear({leaves, listed}, visit)) return;
      listed = 0;
    } while (stacked > 0);
  }

 private:
  // Few enough that a search for the first hit wastes little.
  static constexpr size_t kLeavesAtOnce = 8;
  static constexpr size_t kMaxTriangles = (kLeavesAtOnce + kTreeWidth) * kMaxLeafTriangles;
  static constexpr uint64_t kWorkPerNode = 6;

  template <class Visit>
  bool VisitNear(std::span<const uint32_t> leaves, Visit visit) {
    Triangle triangles[kMaxTriangles];
    const Triangle* chosen[kMaxTriangles + 4];
    size_t rough = 0, near = 0;
    Triangle* next = triangles;
    for (const uint32_t leaf : leaves) {
      const size_t count =
          surface_.ReadLeaf(leaf, std::span<Triangle, kMaxLeafTriangles>(next, kMaxLeafTriangles));
      for (size_t i = 0; i < count; i += 4) {
        workspace_.convex.work += kWorkPerFourTriangles;
        const Float4 gaps = RoughSquaredGaps(FourTriangles::Load(next + i, count - i), box_);
        const unsigned passed = (gaps <= limit_).bits() & ((1U << (count - i)) - 1);
        for (size_t lane = 0; lane < 4; ++lane) {
          chosen[rough] = next + i + lane;
          rough += passed >> lane & 1;
        }
      }
      next += kMaxLeafTriangles;
    }
    for (size_t i = 0; i < rough; i += 4) {
      const auto at = [&](size_t lane) { return chosen[std::min(i + lane, rough - 1)]; };
      const Triangle* const four[4] = {at(0), at(1), at(2), at(3)};
      const unsigned passed = (SquaredGaps(FourTriangles::Load(four), box_) <= limit_).bits();
      for (size_t lane = 0; lane < 4; ++lane) {
        chosen[near] = four[lane];
        near += passed >> lane & (i + lane < rough ? 1 : 0);
      }
    }
    for (size_t i = 0; i < near; ++i) {
      if (!visit(*chosen[i]) || workspace_.Spend(0)) return false;
    }
    return true;
  }

  const Surface& surface_;
  const TurnedBox& box_;
  const float& limit_;
  PartWorkspace& workspace_;
};

}  // namespace hullwire::parts
