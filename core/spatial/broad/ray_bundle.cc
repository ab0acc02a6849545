#include "hullwire/core/spatial/broad/ray_bundle.h"

#include <algorithm>
#include <bit>
#include <limits>

#include "hullwire/core/math/select.h"

namespace hullwire {
namespace {

// So no ray has more than seven stretches in a tree.
constexpr double kShortestShare = 1.0 / 64;

// About the spacing of the tree's boxes, within which a ray in a crowd often ends.
double FirstStretch(const TreeView& tree) {
  if (tree.heights == 1) return kFarthestBound;
  const double three_sides_of_leaf = std::bit_cast<double>(uint64_t{tree.size_rank[1]} << 48);
  return three_sides_of_leaf / 12;
}

// A box that is entered at the limit itself may hold a tie.
double JustPast(double limit) {
  return limit * (1 + 16 * std::numeric_limits<double>::epsilon()) + 1 / kFarthestBound;
}

}  // namespace

void RayBundle::Set(uint32_t ray, const Vec3d& origin, const Vec3& displacement) {
  RayStretch& stretch = stretches_[ray];
  for (int axis = 0; axis < 3; ++axis) {
    stretch.origin[axis] = origin[axis];
    // Adding zero turns -0 into 0.
    stretch.inverse[axis] = 1 / (displacement[axis] + 0.0);
    stretch.entry_rows[axis] = static_cast<uint8_t>(displacement[axis] < 0) * sizeof(BoxNode::min);
  }
  per_lengths_[ray] = 1 / Length(Cast<double>(displacement));
  limits_[ray] = 1;
}

bool RayBundle::Walk(const TreeKernels& kernels, TreeKernels::Trees trees,
                     std::span<const uint32_t> rays, PairSink sink) {
  uint32_t open[kMostRaysAtOnce];
  for (const TreeView& tree : trees) {
    std::ranges::copy(rays, open);
    for (const uint32_t ray : rays) stretches_[ray].to = 0;
    const double first_stretch = FirstStretch(tree);
    for (size_t count = rays.size(); count > 0;) {
      for (const uint32_t ray : std::span(open, count)) {
        RayStretch& stretch = stretches_[ray];
        const double first_share = Max(first_stretch * per_lengths_[ray], kShortestShare);
        stretch.from = stretch.to;
        stretch.to = Min(2 * stretch.from + first_share, JustPast(limits_[ray]));
      }
      if (!kernels.on_stretches(tree, stretches_, {open, count}, sink)) return false;
      size_t still_open = 0;
      for (const uint32_t ray : std::span(open, count)) {
        open[still_open] = ray;
        still_open += stretches_[ray].to < JustPast(limits_[ray]) ? 1 : 0;
      }
      count = still_open;
    }
  }
  return true;
}

}  // namespace hullwire
