// Walks a tree with many rays, a height at a time. One ray's walk mostly waits, for a node or after
// a wrong guess at a branch; a batch of them has neither to wait for.
#pragma once

#include <cstdint>

#include "hullwire/core/kernels/lanes/node_lanes.h"
#include "hullwire/core/kernels/stages/tree_pairs.h"
#include "hullwire/core/kernels/stages/tree_walks.h"
#include "hullwire/core/kernels/tree_kernels.h"

namespace hullwire::HULLWIRE_ISA {

// With no motion on an axis the fractions are infinite, or NaN in a face's own plane, which Least
// and Greatest pass over. A box is never entered before the node that holds it.
template <bool kIsLeaf>
[[gnu::always_inline]] inline uint32_t LanesOnStretch(const RayStretch& ray, const BoxNode& node) {
  uint32_t bits = 0;
#pragma GCC unroll 4
  for (uint32_t lane = 0; lane < kNodeWidth; lane += kPartWidth) {
    RowPart enter = {}, leave = SplatPart(kFarthestBound);
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; ++axis) {
      const auto fraction_at = [&](size_t row) {
        const char* const rows = reinterpret_cast<const char*>(&node) + row;
        const RowPart faces =
            LoadPart(reinterpret_cast<const double*>(rows) + axis * kNodeWidth + lane);
        return (faces - ray.origin[axis]) * ray.inverse[axis];
      };
      enter = Greatest(fraction_at(ray.entry_rows[axis]), enter);
      leave = Least(fraction_at(ray.entry_rows[axis] ^ sizeof node.min), leave);
    }
    leave *= 1 + 2 * kWalkRounding;
    const PartMask reached = (enter <= leave) & (enter < ray.to);
    bits |= PartBits(reached & ((kIsLeaf ? enter : leave) >= ray.from)) << lane;
  }
  return bits;
}

class RayDescent {
 public:
  RayDescent(const TreeView& tree, const RayStretch* stretches, PairSink sink)
      : tree_(tree), stretches_(stretches), sink_(sink) {}

  // Each of the rays reaches its node of this height.
  bool Open(int height, const uint32_t* rays, const uint32_t* nodes, size_t count) const {
    return height == 0 ? Try<true>(height, rays, nodes, count)
                       : Try<false>(height, rays, nodes, count);
  }

 private:
  template <bool kIsLeaf>
  bool Try(int height, const uint32_t* rays, const uint32_t* nodes, size_t count) const {
    const BoxNode* const storey = tree_.nodes + tree_.first_node[height];
    constexpr size_t kAhead = 6;
    BoxPairs found;
    for (size_t i = 0; i < count;) {
      size_t size = 0;
      for (; i < count && size < BoxPairs::kFull; ++i) {
        if (height < 2 && i + kAhead < count) Prefetch(storey[nodes[i + kAhead]]);
        size = found.Add(size, rays[i], nodes[i],
                         LanesOnStretch<kIsLeaf>(stretches_[rays[i]], storey[nodes[i]]));
      }
      if (size == 0) continue;
      if (!(kIsLeaf ? Report(found, size) : Open(height - 1, found.a, found.b, size))) return false;
    }
    return true;
  }

  [[gnu::noinline]] bool Report(const BoxPairs& found, size_t count) const {
    SlotPair pairs[kMostPairsAtOnce];
    for (size_t i = 0; i < count; ++i) pairs[i] = {found.a[i], tree_.slots[found.b[i]]};
    return sink_({pairs, count});
  }

  const TreeView& tree_;
  const RayStretch* stretches_;
  PairSink sink_;
};

inline bool BoxesOnStretches(const TreeView& tree, const RayStretch* stretches,
                             std::span<const uint32_t> rays, PairSink sink) {
  static_assert(kMostRaysAtOnce <= BoxPairs::kFull);
  return RayDescent(tree, stretches, sink).Open(tree.heights - 1, rays.data(), kRoots, rays.size());
}

}  // namespace hullwire::HULLWIRE_ISA
