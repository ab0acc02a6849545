// Trees of world boxes as the kernels see them, and the kernels that search them.
//
// A tree has eight children to a node and no pointers. Its own boxes lie at height 0, eight to a
// leaf. Box i of any other height holds node i of the height below, whose boxes are 8i to 8i + 7.
#pragma once

#include <cstdint>
#include <span>

#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/kernels/instruction_set.h"
#include "hullwire/core/math/vector.h"

namespace hullwire {

inline constexpr uint32_t kNodeWidth = 8;
// Enough for any 32-bit count.
inline constexpr int kMaxTreeHeights = 11;
// Stands in for infinity in a box, so that nothing overlaps an empty lane and sums stay finite.
inline constexpr double kFarthestBound = 1e300;

// An empty lane runs from infinity to minus infinity.
struct alignas(64) BoxNode {
  double min[3][kNodeWidth];
  double max[3][kNodeWidth];
};

[[gnu::always_inline]] inline void Prefetch(const BoxNode& node) {
  for (int axis = 0; axis < 3; ++axis) {
    __builtin_prefetch(node.min[axis]);
    __builtin_prefetch(node.max[axis]);
  }
}

struct TreeView {
  const BoxNode* nodes;
  // Per node, a bit for each lane that is or holds a changed box.
  const uint8_t* changed;
  // What each box of height 0 is called.
  const uint32_t* slots;
  // The root is the only node of the last.
  int heights;
  uint32_t first_node[kMaxTreeHeights];
  // Rises with the usual size of a box at each height.
  uint16_t size_rank[kMaxTreeHeights];
};

struct SlotPair {
  uint32_t a;
  uint32_t b;
};

inline constexpr size_t kMostPairsAtOnce = 256 + kNodeWidth * kNodeWidth;
inline constexpr size_t kMostRaysAtOnce = 256;

// The part of a ray from one fraction up to another.
struct RayStretch {
  double origin[3];
  // Of the displacement.
  double inverse[3];
  double from;
  double to;
  // Per axis, the offset in a BoxNode of the faces that it comes to first.
  uint8_t entry_rows[3];
};

// Takes at most kMostPairsAtOnce pairs, and says whether the search goes on.
using PairSink = FunctionRef<bool(std::span<const SlotPair>)>;

// Which of a tree's boxes a changed box is paired with, so that no pair is found from both ends.
enum class Partners { kAll, kUnchanged, kUnchangedOrLater };

struct TreeKernels {
  using Trees = std::span<const TreeView>;

  // As BroadPhase's.
  void (*overlapping)(Trees trees, const Vec3d& min, const Vec3d& max,
                      FunctionRef<bool(uint32_t)> visit);
  double (*along)(Trees trees, const Vec3d& origin, const Vec3d& displacement,
                  const Vec3d& half_extents, double limit, FunctionRef<double(uint32_t)> visit);
  double (*near)(Trees trees, const Vec3d& min, const Vec3d& max, double limit,
                 FunctionRef<double(uint32_t)> visit);

  // These find overlapping pairs with a changed box, and return false if the sink stopped them.
  // Those whose paths from the root part in one of a run of nodes.
  bool (*pairs_within)(const TreeView& tree, int height, uint32_t first, uint32_t end,
                       PairSink sink);
  // Those of a box below one node of `tree` and a box of `other`.
  bool (*pairs_between)(const TreeView& tree, int height, uint32_t node, const TreeView& other,
                        PairSink sink);
  // Those of some changed boxes of `tree` and a box of `other`, which may be the same tree.
  bool (*pairs_of_boxes)(const TreeView& tree, std::span<const uint32_t> boxes,
                         const TreeView& other, Partners partners, PairSink sink);

  // Pairs each of at most kMostRaysAtOnce rays with the boxes that it enters on its stretch.
  bool (*on_stretches)(const TreeView& tree, const RayStretch* stretches,
                       std::span<const uint32_t> rays, PairSink sink);
};

// `set` must be one of AvailableInstructionSets().
const TreeKernels& TreeKernelsFor(InstructionSet set);

}  // namespace hullwire
