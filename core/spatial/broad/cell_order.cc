#include "hullwire/core/spatial/broad/cell_order.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "hullwire/core/kernels/tree_kernels.h"
#include "hullwire/core/math/select.h"
#include "hullwire/core/spatial/broad/run_chunks.h"

namespace hullwire {
namespace {

using Items = std::span<CentredSlot>;

// Of a large cell a sample is enough, and it seldom holds the outliers that would mislead.
int LongestAxis(Items items) {
  constexpr size_t kSample = 64;
  const size_t stride = (items.size() / kSample) | 1;
  Vec3d low{kFarthestBound, kFarthestBound, kFarthestBound}, high = -low;
  for (size_t i = 0; i < items.size(); i += stride) {
    const Vec3d centre{items[i].centre[0], items[i].centre[1], items[i].centre[2]};
    low = Min(low, centre);
    high = Max(high, centre);
  }
  const Vec3d spread = high - low;
  return spread.z > Max(spread.x, spread.y) ? 2 : static_cast<int>(spread.y > spread.x);
}

// Moves those that pass to the front, without a branch, and returns how many they are.
template <class Passes>
size_t Partition(Items items, int axis, Passes passes) {
  CentredSlot* front = items.data();
  for (CentredSlot& item : items) {
    const CentredSlot taken = item;
    const bool passed = passes(item.centre[axis]);
    item = *front;
    *front = taken;
    front += passed;
  }
  return static_cast<size_t>(front - items.data());
}

double Median(double a, double b, double c) { return Max(Min(a, b), Min(Max(a, b), c)); }

// A value that about `rank` of the items lie below.
double Pivot(Items items, int axis, size_t rank) {
  constexpr size_t kSample = 15;
  const auto at = [&](size_t i) { return items[i].centre[axis]; };
  if (items.size() < 8 * kSample) return Median(at(0), at(items.size() / 2), at(items.size() - 1));
  std::array<double, kSample> sample;
  for (size_t i = 0; i < kSample; ++i) sample[i] = at((2 * i + 1) * items.size() / (2 * kSample));
  const size_t wanted = rank * kSample / items.size();
  double pivot = -kFarthestBound;
  for (const double value : sample) {
    size_t below = 0;
    for (const double other : sample) below += other < value;
    pivot = Max(pivot, below <= wanted ? value : -kFarthestBound);
  }
  return pivot;
}

// Moves the `rank` lowest to the front.
void SelectLowest(Items items, int axis, size_t rank) {
  constexpr int kRoundsOfBadLuck = 48;
  for (int round = 0; rank > 0 && rank < items.size(); ++round) {
    if (round == kRoundsOfBadLuck) {
      std::ranges::sort(items, {}, [axis](const CentredSlot& item) {
        return std::pair(item.centre[axis], item.slot);
      });
      return;
    }
    const double pivot = Pivot(items, axis, rank);
    size_t below = Partition(items, axis, [pivot](double value) { return value < pivot; });
    if (below == 0) {
      below = Partition(items, axis, [pivot](double value) { return value <= pivot; });
      if (below >= rank) return;
    }
    const bool in_front = rank <= below;
    items = in_front ? items.first(below) : items.subspan(below);
    rank -= in_front ? 0 : below;
  }
}

// Cuts between whole children of the node that would hold the items.
std::pair<Items, Items> Cut(Items items) {
  if (items.size() <= kNodeWidth) return {items, {}};
  const size_t child_bits = (std::bit_width(items.size() - 1) - 1) / 3 * 3;
  const size_t children = ((items.size() - 1) >> child_bits) + 1;
  const size_t rank = children / 2 << child_bits;
  SelectLowest(items, LongestAxis(items), rank);
  return {items.first(rank), items.subspan(rank)};
}

void CutAll(Items items) {
  while (items.size() > kNodeWidth) {
    const auto [front, back] = Cut(items);
    CutAll(front);
    items = back;
  }
}

}  // namespace

void OrderIntoCells(std::span<CentredSlot> items, WorkerPool* pool) {
  std::array<Items, 64> cells = {items};
  size_t count = 1;
  for (; count < cells.size() && items.size() / count >= kBoxesWorthSharing / 2; count *= 2) {
    RunChunks(pool, count, [&](size_t i) { std::tie(cells[i], cells[count + i]) = Cut(cells[i]); });
  }
  RunChunks(pool, count, [&](size_t i) { CutAll(cells[i]); });
}

}  // namespace hullwire
