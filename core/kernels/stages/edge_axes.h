// Edge pairs as separating axes, one per lane, queued from all the pairs of a block.
#pragma once

#include <cstdint>

#include "hullwire/core/kernels/scratch.h"
#include "hullwire/core/kernels/stages/pair_list.h"
#include "hullwire/core/math/tolerances.h"

namespace hullwire::HULLWIRE_ISA {

struct ArcCrossing {
  Mask crosses;
  PairAxis<Floats> axis;
  // A's in the low half and B's in the high: of each edge's faces, the one nearer to the axis.
  Words faces;
};

// Two edges make a face of the Minkowski difference where their arcs cross on the Gauss map. The
// axis is built within A's arc, and only then tried against B's. So however nearly parallel the
// edges are, an axis that passes truly supports both, which a cross product would not promise.
inline ArcCrossing CrossArcs(const Arc<Floats>& a, const Arc<Floats>& b,
                             const RigidTransform<Floats>& b_in_a) {
  const Vec3s b_middle = Rotate(b_in_a.rotation, b.middle);
  const Vec3s b_across = Rotate(b_in_a.rotation, b.across);
  const Vec3s b_along = Cross(b_middle, b_across);
  const Floats on_middle = Dot(a.middle, b_along), on_across = Dot(a.across, b_along);
  const Floats a_x = Abs(on_across), a_y = Select(on_across < 0, on_middle, -on_middle);
  const Vec3s normal = a.middle * a_x + a.across * a_y;
  const Floats b_x = -Dot(normal, b_middle), b_y = -Dot(normal, b_across);

  const Floats sine_squared = a_x * a_x + a_y * a_y;
  const Mask crosses = (Abs(a_y) * a.cosine < a_x * a.sine) & (Abs(b_y) * b.cosine < b_x * b.sine) &
                       (sine_squared > kParallelSineSquared);
  const Floats to_unit = Floats(1) / Sqrt(Max(sine_squared, kParallelSineSquared));
  const Floats gap = Dot(normal, b_in_a.translation) -
                     (a_x * a.middle_offset + a_y * a.across_offset) -
                     (b_x * b.middle_offset + b_y * b.across_offset);

  const Words faces_a = AsWords(a.faces), faces_b = AsWords(b.faces);
  const Words faces = Select(a_y > 0, faces_a >> 16, faces_a & SplatWord(0xFFFF)) |
                      Select(b_y > 0, faces_b & SplatWord(0xFFFF0000), faces_b << 16);
  return {crosses, {normal * to_unit, gap * to_unit}, faces};
}

class EdgePairQueue {
 public:
  EdgePairQueue(PairBlock& block, KernelScratch& scratch) : block_(block), scratch_(scratch) {}

  // An edge pair that separates by more than this and the others becomes the pair's axis.
  void SetSeparationToBeat(uint32_t pair, float separation) { to_beat_[pair] = separation; }

  // Queues an edge of A with each of at most kMaxEdgePairs edges of B.
  void Add(PairIndex pair, uint16_t edge_a, const SearchedFeature* edges_b, uint32_t count) {
    EdgePair* const queued = scratch_.edge_pairs + count_;
    uint32_t i = 0;
    do {
      // Writing several and keeping some is quicker than a loop of unknown length.
      for (int more = 0; more < 3; ++more, ++i) queued[i] = {pair, edge_a, edges_b[i].index, 0};
    } while (i < count);
    count_ += count;
    if (count_ > kMaxEdgePairs) Flush();
  }

  [[gnu::flatten, gnu::noinline]] void Flush() {
    if (count_ == 0) return;
    EdgePair* const queue = scratch_.edge_pairs;
    for (uint32_t lane = 0; lane < kLanes; ++lane) queue[count_ + lane] = queue[count_ - 1];
    for (uint32_t first = 0; first < count_; first += kLanes) TryGroup(queue + first);
    block_.work += 2 * uint64_t{count_};
    count_ = 0;
  }

 private:
  void TryGroup(const EdgePair* group) {
    const ArcCrossing crossing = CrossArcs(
        Gather<Arc>([&](uint32_t i) { return block_.a[group[i].pair]->arcs + group[i].edge_a; }),
        Gather<Arc>([&](uint32_t i) { return block_.b[group[i].pair]->arcs + group[i].edge_b; }),
        Gather<RigidTransform>(
            [&](uint32_t i) { return &scratch_.placements[group[i].pair].b_in_a; }));
    PairAxis<float> axes[kLanes];
    uint32_t faces[kLanes];
    Scatter<PairAxis>(crossing.axis, [&](uint32_t lane) { return axes + lane; });
    Store(faces, crossing.faces);
    ForEachBit(Bits(crossing.crosses), [&](uint32_t lane) {
      const uint32_t pair = group[lane].pair;
      const bool better = axes[lane].separation > to_beat_[pair];
      to_beat_[pair] =
          axes[lane].separation > to_beat_[pair] ? axes[lane].separation : to_beat_[pair];
      PairFaces discarded;
      *ChooseBits(better, &block_.axes[pair], &axes[lane]) = PairAxis<float>(axes[lane]);
      *ChooseBits(better, &block_.faces[pair], &discarded) = {
          static_cast<uint16_t>(faces[lane]), static_cast<uint16_t>(faces[lane] >> 16)};
    });
  }

  PairBlock& block_;
  KernelScratch& scratch_;
  uint32_t count_ = 0;
  float to_beat_[kBlockPairs];
};

}  // namespace hullwire::HULLWIRE_ISA
