// Finds overlapping pairs by one step, repeated: of two boxes that overlap, the larger is opened
// and its eight children are tried against the other. Pairs go through it in batches whose boxes
// share their heights, so no branch depends on a box.
#pragma once

#include <cstdint>
#include <cstring>

#include "hullwire/core/kernels/lanes/node_lanes.h"
#include "hullwire/core/kernels/tree_kernels.h"

namespace hullwire::HULLWIRE_ISA {

// For each set of lanes, its members in order.
struct LaneLists {
  alignas(32) uint32_t lanes[256][kNodeWidth];
  uint8_t counts[256];
};

inline constexpr LaneLists kLaneLists = [] {
  LaneLists lists{};
  for (uint32_t bits = 0; bits < 256; ++bits) {
    for (uint32_t lane = 0; lane < kNodeWidth; ++lane) {
      if ((bits >> lane & 1) != 0) lists.lanes[bits][lists.counts[bits]++] = lane;
    }
  }
  return lists;
}();

// The boxes of one height of a tree. One above the root's stands for the whole tree.
struct Storey {
  const TreeView* tree;
  int height;

  const BoxNode* nodes() const { return tree->nodes + tree->first_node[height]; }
  const uint8_t* changed() const { return tree->changed + tree->first_node[height]; }
};

struct BoxPairs {
  // It leaves room for all that one node can add.
  static constexpr size_t kFull = kMostPairsAtOnce - kNodeWidth * kNodeWidth;

  // Pairs `box` with some lanes of `node` from row `count` on, and returns the new count.
  size_t Add(size_t count, uint32_t box, uint32_t node, uint32_t lanes) {
    using Words = uint32_t __attribute__((vector_size(8 * kPartWidth)));
#pragma GCC unroll 2
    for (uint32_t i = 0; i < kNodeWidth; i += 2 * kPartWidth) {
      Words children;
      std::memcpy(&children, kLaneLists.lanes[lanes] + i, sizeof children);
      children += node * kNodeWidth;
      const Words boxes = Words{} + box;
      std::memcpy(a + count + i, &boxes, sizeof boxes);
      std::memcpy(b + count + i, &children, sizeof children);
    }
    return count + kLaneLists.counts[lanes];
  }

  uint32_t a[kMostPairsAtOnce];
  uint32_t b[kMostPairsAtOnce];
};

// The lanes that make a changed pair with a box, given whether that has changed, in its last bit.
inline uint32_t ChangedLanes(uint32_t box_changed, uint32_t lanes_changed) {
  return (0 - (box_changed & 1)) | lanes_changed;
}

class PairDescent {
 public:
  // Boxes that are `scattered` lead to nodes that are seldom in the cache.
  PairDescent(Partners partners, bool scattered, PairSink sink)
      : partners_(partners), scattered_(scattered), sink_(sink) {}

  // Goes on from pairs of boxes that overlap.
  bool Descend(Storey a, const uint32_t* of_a, Storey b, const uint32_t* of_b, size_t count) const {
    if (count == 0) return true;
    if (a.height <= 0 && b.height <= 0) return Report(*a.tree, of_a, *b.tree, of_b, count);
    const bool open_b =
        b.height > 0 && (a.height <= 0 || b.height == b.tree->heights ||
                         b.tree->size_rank[b.height] >= a.tree->size_rank[a.height]);
    return open_b ? Open(a, of_a, {b.tree, b.height - 1}, of_b, count)
                  : Open(b, of_b, {a.tree, a.height - 1}, of_a, count);
  }

 private:
  bool Open(Storey kept, const uint32_t* boxes, Storey opened, const uint32_t* nodes,
            size_t count) const {
    const uint8_t* const box_changes = kept.changed();
    const uint8_t* const node_changes = opened.changed();
    if (partners_ == Partners::kAll || opened.height > 0) {
      return Try(kept, boxes, opened, nodes, count, [=](uint32_t box, uint32_t node) {
        return ChangedLanes(box_changes[box / kNodeWidth] >> box % kNodeWidth, node_changes[node]);
      });
    }
    const uint32_t if_later = partners_ == Partners::kUnchangedOrLater ? 0xFF : 0;
    return Try(kept, boxes, opened, nodes, count, [=](uint32_t box, uint32_t node) {
      const uint32_t own = box / kNodeWidth;
      const uint32_t later = (node > own ? 0xFF : 0) | (node == own ? 0xFE << box % kNodeWidth : 0);
      return ~uint32_t{node_changes[node]} | (later & if_later);
    });
  }

  template <class Wanted>
  bool Try(Storey kept, const uint32_t* boxes, Storey opened, const uint32_t* nodes, size_t count,
           Wanted wanted) const {
    const BoxNode* const box_nodes = kept.nodes();
    const BoxNode* const opened_nodes = opened.nodes();
    constexpr size_t kAhead = 8;
    BoxPairs found;
    for (size_t i = 0; i < count;) {
      size_t size = 0;
      for (; i < count && size < BoxPairs::kFull; ++i) {
        if (scattered_ && i + kAhead < count) Prefetch(opened_nodes[nodes[i + kAhead]]);
        const uint32_t box = boxes[i], node = nodes[i];
        const uint32_t lanes = OverlapBits(SplatLane(box_nodes[box / kNodeWidth], box % kNodeWidth),
                                           opened_nodes[node]);
        size = found.Add(size, box, node, lanes & wanted(box, node));
      }
      if (!Descend(kept, found.a, opened, found.b, size)) return false;
    }
    return true;
  }

  [[gnu::noinline]] bool Report(const TreeView& a, const uint32_t* of_a, const TreeView& b,
                                const uint32_t* of_b, size_t count) const {
    SlotPair pairs[kMostPairsAtOnce];
    for (size_t i = 0; i < count; ++i) pairs[i] = {a.slots[of_a[i]], b.slots[of_b[i]]};
    return sink_({pairs, count});
  }

  Partners partners_;
  bool scattered_;
  PairSink sink_;
};

inline bool PairsWithin(const TreeView& tree, int height, uint32_t first, uint32_t end,
                        PairSink sink) {
  const PairDescent descent(Partners::kAll, false, sink);
  const Storey storey{&tree, height};
  BoxPairs found;
  for (uint32_t node = first; node < end;) {
    size_t size = 0;
    for (; node < end && size < BoxPairs::kFull; ++node) {
      const BoxNode& boxes = storey.nodes()[node];
      const uint32_t changed = storey.changed()[node];
#pragma GCC unroll 7
      for (uint32_t lane = 0; lane + 1 < kNodeWidth; ++lane) {
        const uint32_t lanes = OverlapBits(SplatLane(boxes, lane), boxes) & 0xFEU << lane;
        size = found.Add(size, node * kNodeWidth + lane, node,
                         lanes & ChangedLanes(changed >> lane, changed));
      }
    }
    if (!descent.Descend(storey, found.a, storey, found.b, size)) return false;
  }
  return true;
}

inline constexpr uint32_t kRoots[BoxPairs::kFull] = {};

inline bool PairsBetween(const TreeView& tree, int height, uint32_t node, const TreeView& other,
                         PairSink sink) {
  uint32_t boxes[kNodeWidth];
  for (uint32_t lane = 0; lane < kNodeWidth; ++lane) boxes[lane] = node * kNodeWidth + lane;
  return PairDescent(Partners::kAll, false, sink)
      .Descend({&tree, height}, boxes, {&other, other.heights}, kRoots, kNodeWidth);
}

inline bool PairsOfBoxes(const TreeView& tree, std::span<const uint32_t> boxes,
                         const TreeView& other, Partners partners, PairSink sink) {
  const PairDescent descent(partners, true, sink);
  // Few enough that their own leaves stay in the cache all the way down.
  constexpr size_t kAtOnce = 32;
  for (size_t first = 0; first < boxes.size(); first += kAtOnce) {
    const size_t count = boxes.size() - first < kAtOnce ? boxes.size() - first : kAtOnce;
    if (!descent.Descend({&tree, 0}, &boxes[first], {&other, other.heights}, kRoots, count)) {
      return false;
    }
  }
  return true;
}

}  // namespace hullwire::HULLWIRE_ISA
