#include "hullwire/core/spatial/split_items.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>

namespace hullwire {
namespace {

using Int4 = int32_t __attribute__((vector_size(16)));

// A long run is judged by a sample. The top of the tree then costs little more than moving the
// items, so the time to build grows almost in proportion to their number.
constexpr size_t kSampleSize = 192;

// An item goes first if (doubled_centre - origin) * scale is less than `limit` on the axis.
struct Cut {
  int axis;
  float origin, scale, limit;
  float areas[2];
};

WideBounds CentreBounds(std::span<const TreeItem> items) {
  WideBounds centres;
  for (const TreeItem& item : items) centres.Add(item.doubled_centre(), item.doubled_centre());
  return centres;
}

// The half areas of three boxes, one in each lane.
PaddedVec3 HalfAreas(const WideBounds (&boxes)[3], float padding) {
  const PaddedVec3 zero{};
  const PaddedVec3 a = Greater(boxes[0].max, boxes[0].min) - boxes[0].min;
  const PaddedVec3 b = Greater(boxes[1].max, boxes[1].min) - boxes[1].min;
  const PaddedVec3 c = Greater(boxes[2].max, boxes[2].min) - boxes[2].min;
  const PaddedVec3 x = PaddedVec3{a[0], b[0], c[0], zero[0]} + padding;
  const PaddedVec3 y = PaddedVec3{a[1], b[1], c[1], zero[0]} + padding;
  const PaddedVec3 z = PaddedVec3{a[2], b[2], c[2], zero[0]} + padding;
  return x * y + z * (x + y);
}

// Nothing if the centres coincide.
template <int kBins>
std::optional<Cut> FindCut(std::span<const TreeItem> items) {
  // The reciprocal of less could overflow.
  constexpr float kLeastSpread = 1e-30F;
  const WideBounds centres = CentreBounds(items);
  const PaddedVec3 zero{};
  const PaddedVec3 spread = (centres.max - centres.min) * PaddedVec3{1, 1, 1, 0};
  const PaddedVec3 scale =
      spread > kLeastSpread ? (kBins * 0.999F) / Greater(spread, zero + kLeastSpread) : zero;
  // Without it boxes on a line would have no area, and every cut would seem as good.
  const float padding = std::max({spread[0], spread[1], spread[2]}) / 4096;

  WideBounds boxes[kBins][3];
  int32_t counts[kBins][4] = {};
  for (const TreeItem& item : items) {
    const Int4 bins = __builtin_convertvector((item.doubled_centre() - centres.min) * scale, Int4);
    for (int axis = 0; axis < 3; ++axis) {
      boxes[bins[axis]][axis].Add(item.min, item.max);
      ++counts[bins[axis]][axis];
    }
  }

  // From here on, a lane is an axis.
  PaddedVec3 areas_from[kBins];
  WideBounds after[3];
  for (int bin = kBins - 1; bin > 0; --bin) {
    for (int axis = 0; axis < 3; ++axis)
      after[axis].Add(boxes[bin][axis].min, boxes[bin][axis].max);
    areas_from[bin] = HalfAreas(after, padding);
  }
  constexpr float kNever = std::numeric_limits<float>::infinity();
  PaddedVec3 best = zero + kNever, best_limit{}, best_areas[2] = {}, count_before{};
  WideBounds before[3];
  for (int bin = 0; bin + 1 < kBins; ++bin) {
    for (int axis = 0; axis < 3; ++axis) {
      before[axis].Add(boxes[bin][axis].min, boxes[bin][axis].max);
    }
    count_before += __builtin_convertvector(std::bit_cast<Int4>(counts[bin]), PaddedVec3);
    const PaddedVec3 count_after = static_cast<float>(items.size()) - count_before;
    const PaddedVec3 area = HalfAreas(before, padding);
    const PaddedVec3 cost = area * count_before + areas_from[bin + 1] * count_after;
    const Int4 better = (cost < best) & (count_before > 0) & (count_after > 0);
    best = better ? cost : best;
    best_limit = better ? zero + static_cast<float>(bin + 1) : best_limit;
    best_areas[0] = better ? area : best_areas[0];
    best_areas[1] = better ? areas_from[bin + 1] : best_areas[1];
  }
  int axis = best[1] < best[0] ? 1 : 0;
  if (best[2] < best[axis]) axis = 2;
  if (best[axis] == kNever) return std::nullopt;
  return Cut{axis,
             centres.min[axis],
             scale[axis],
             best_limit[axis],
             {best_areas[0][axis], best_areas[1][axis]}};
}

std::optional<Cut> FindCutInSample(std::span<const TreeItem> items) {
  std::array<TreeItem, kSampleSize> sample;
  const uint64_t stride = items.size() / kSampleSize;
  for (uint32_t index = 0; index < kSampleSize; ++index) {
    // An even stride could fall in step with the rows of a grid.
    const uint32_t golden_share = index * 0x9E3779B9U;
    sample[index] = items[index * items.size() / kSampleSize + (golden_share * stride >> 32)];
  }
  return FindCut<16>(sample);
}

// Swaps whether it must or not, since a branch here would be a coin toss.
size_t Partition(std::span<TreeItem> items, const Cut& cut) {
  TreeItem* boundary = items.data();
  for (TreeItem& item : items) {
    const bool first =
        (item.min[cut.axis] + item.max[cut.axis] - cut.origin) * cut.scale < cut.limit;
    std::swap(item, *boundary);
    boundary += first ? 1 : 0;
  }
  return boundary - items.data();
}

ItemSplit Halves(size_t count) {
  const size_t first = count / 2;
  return {first, {static_cast<float>(first), static_cast<float>(count - first)}};
}

}  // namespace

ItemSplit SplitByArea(std::span<TreeItem> items) {
  std::optional<Cut> cut;
  if (items.size() > 2 * kSampleSize) cut = FindCutInSample(items);
  if (!cut.has_value()) {
    cut = items.size() <= 12   ? FindCut<4>(items)
          : items.size() <= 64 ? FindCut<8>(items)
                               : FindCut<16>(items);
  }
  if (!cut.has_value()) return Halves(items.size());
  return {Partition(items, *cut), {cut->areas[0], cut->areas[1]}};
}

ItemSplit SplitInHalf(std::span<TreeItem> items) {
  const WideBounds centres = CentreBounds(items);
  const PaddedVec3 spread = centres.max - centres.min;
  int axis = spread[1] > spread[0] ? 1 : 0;
  if (spread[2] > spread[axis]) axis = 2;
  // The order that nth_element leaves differs between standard libraries.
  std::sort(items.begin(), items.end(), [axis](const TreeItem& a, const TreeItem& b) {
    const float at_a = a.doubled_centre()[axis], at_b = b.doubled_centre()[axis];
    return at_a != at_b ? at_a < at_b : a.index() < b.index();
  });
  return Halves(items.size());
}

}  // namespace hullwire
