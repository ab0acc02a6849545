#include "hullwire/core/spatial/broad/box_tree.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>
#include <utility>

#include "hullwire/core/math/select.h"
#include "hullwire/core/spatial/broad/run_chunks.h"

namespace hullwire {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr WorldBounds kEmpty{{kInfinity, kInfinity, kInfinity},
                             {-kInfinity, -kInfinity, -kInfinity}};

// A box that moves alone leaves rather than grow a node past this.
constexpr double kStretched = 1.4;
// A leaf that grows past this has lost a box to a teleport or a shot.
constexpr double kBurst = 2;
// In searches of a new tree: what a build costs, a loss that is noise, and one that cannot wait.
constexpr double kBuildCost = 2.5;
constexpr double kHarmlessWaste = 0.05;
constexpr double kUrgentWaste = 0.6;

double Size(const WorldBounds& box) {
  const Vec3d extent = box.max - box.min;
  return extent.x + extent.y + extent.z;
}

WorldBounds LaneOf(const BoxNode& node, uint32_t lane) {
  return {{node.min[0][lane], node.min[1][lane], node.min[2][lane]},
          {node.max[0][lane], node.max[1][lane], node.max[2][lane]}};
}

void SetLane(BoxNode& node, uint32_t lane, const WorldBounds& box) {
  for (int axis = 0; axis < 3; ++axis) {
    node.min[axis][lane] = box.min[axis];
    node.max[axis][lane] = box.max[axis];
  }
}

// Two lanes at a time, which every processor can do.
using Two = double __attribute__((vector_size(16)));

template <class Choose>
double Across(const double (&row)[kNodeWidth], Choose choose) {
  Two parts[4];
  std::memcpy(parts, row, sizeof parts);
  const Two two = choose(choose(parts[0], parts[1]), choose(parts[2], parts[3]));
  return choose(two[0], two[1]);
}

constexpr auto kLesser = [](auto a, auto b) { return a < b ? a : b; };
constexpr auto kGreater = [](auto a, auto b) { return a > b ? a : b; };

WorldBounds BoundsOf(const BoxNode& node) {
  return {
      {Across(node.min[0], kLesser), Across(node.min[1], kLesser), Across(node.min[2], kLesser)},
      {Across(node.max[0], kGreater), Across(node.max[1], kGreater),
       Across(node.max[2], kGreater)}};
}

double LargestChild(const BoxNode& node) {
  double sizes[kNodeWidth];
  for (uint32_t lane = 0; lane < kNodeWidth; ++lane) sizes[lane] = Size(LaneOf(node, lane));
  return Across(sizes, kGreater);
}

uint32_t NodesFor(size_t boxes) {
  return static_cast<uint32_t>((boxes + kNodeWidth - 1) / kNodeWidth);
}

// The mean of the leading bits, which is like that of the logarithms: outliers hardly count.
uint16_t SizeRank(std::span<const BoxNode> nodes) {
  uint64_t sum = 0;
  for (const BoxNode& node : nodes) sum += std::bit_cast<uint64_t>(Size(LaneOf(node, 0))) >> 48;
  return static_cast<uint16_t>(sum / nodes.size());
}

}  // namespace

uint32_t BoxTree::node_count(int height) const {
  return height + 1 == view_.heights ? 1 : view_.first_node[height + 1] - view_.first_node[height];
}

void BoxTree::Clear() {
  size_ = 0;
  slots_.clear();
  changed_boxes_.clear();
}

void BoxTree::Build(std::span<const CentredSlot> items, const WorldBounds* bounds,
                    WorkerPool* pool) {
  Clear();
  size_ = items.size();
  waste_ = last_waste_ = 0;
  uint32_t total = 0;
  view_.heights = 0;
  for (uint32_t count = NodesFor(size_);; count = NodesFor(count)) {
    view_.first_node[view_.heights++] = std::exchange(total, total + count);
    if (count == 1) break;
  }
  nodes_.clear();
  ResizeTightly(nodes_, total);
  ResizeTightly(sizes_, total);
  changed_lanes_.clear();
  FillTo(changed_lanes_, total, uint8_t{0});
  FillTo(slots_, size_t{node_count(0)} * kNodeWidth, kVacant);
  for (size_t box = 0; box < size_; ++box) slots_[box] = items[box].slot;
  view_.nodes = nodes_.data();
  view_.changed = changed_lanes_.data();
  view_.slots = slots_.data();

  for (int height = 1; height < view_.heights; ++height) {
    BoxNode& last = nodes_[view_.first_node[height] + node_count(height) - 1];
    for (uint32_t lane = 0; lane < kNodeWidth; ++lane) SetLane(last, lane, kEmpty);
  }
  FillLeaves(bounds, pool);
  for (int height = 0; height < view_.heights; ++height) {
    for (uint32_t node = 0; height > 0 && node < node_count(height); ++node)
      FillAbove(height, node);
    view_.size_rank[height] =
        SizeRank(nodes().subspan(view_.first_node[height], node_count(height)));
  }
  for (Sizes& sizes : sizes_) sizes.built_spread = sizes.whole - sizes.largest_child;
}

void BoxTree::FillLeaves(const WorldBounds* bounds, WorkerPool* pool) {
  constexpr uint32_t kChunk = kBoxesWorthSharing / kNodeWidth;
  const uint32_t leaves = node_count(0);
  RunChunks(pool, (leaves + kChunk - 1) / kChunk, [&](size_t chunk) {
    const auto first = static_cast<uint32_t>(chunk * kChunk);
    const uint32_t end = std::min(first + kChunk, leaves);
    // Each is summed up a turn late, when its lanes have reached the cache and can be read in rows.
    for (uint32_t leaf = first; leaf < end; ++leaf) {
      for (uint32_t lane = 0; lane < kNodeWidth; ++lane) {
        const uint32_t slot = slots_[leaf * kNodeWidth + lane];
        SetLane(nodes_[leaf], lane, slot == kVacant ? kEmpty : bounds[slot]);
        const uint32_t coming = slots_[std::min(leaf + 3, end - 1) * kNodeWidth + lane];
        if (coming == kVacant) continue;
        __builtin_prefetch(&bounds[coming].min.x);
        __builtin_prefetch(&bounds[coming].max.z);
      }
      if (leaf > first) FillAbove(0, leaf - 1);
    }
    FillAbove(0, end - 1);
  });
}

// Measures a node, and gives its bounds to its parent.
void BoxTree::FillAbove(int height, uint32_t node) {
  const uint32_t index = view_.first_node[height] + node;
  const WorldBounds box = BoundsOf(nodes_[index]);
  sizes_[index].whole = Size(box);
  sizes_[index].largest_child = LargestChild(nodes_[index]);
  if (height + 1 == view_.heights) return;
  SetLane(nodes_[view_.first_node[height + 1] + node / kNodeWidth], node % kNodeWidth, box);
}

double BoxTree::Growth(uint32_t index) const {
  const Sizes& sizes = sizes_[index];
  // An empty node, or one of no size, has not grown.
  return sizes.whole > 0 ? sizes.whole / (sizes.built_spread + sizes.largest_child) : 1;
}

void BoxTree::Refit(const WorldBounds* bounds, WorkerPool* pool, Column<uint32_t>& evicted) {
  FillLeaves(bounds, pool);
  if (view_.heights == 1) return;
  // A node meets others, and queries, in proportion to its volume. The root meets all anyway.
  double volumes = 0;
  for (int height = 0; height + 1 < view_.heights; ++height) {
    for (uint32_t node = 0; node < node_count(height); ++node) {
      if (height > 0) FillAbove(height, node);
      double growth = Growth(view_.first_node[height] + node);
      if (height == 0 && growth > kBurst) {
        for (uint32_t lane = 0; lane < kNodeWidth; ++lane) {
          const uint32_t slot = std::exchange(slots_[node * kNodeWidth + lane], kVacant);
          if (slot == kVacant) continue;
          SetLane(nodes_[node], lane, kEmpty);
          PushTightly(evicted, slot);
          --size_;
          lost_boxes_ = true;
        }
        FillAbove(0, node);
        growth = 1;
      }
      volumes += growth * growth * growth;
    }
  }
  last_waste_ = volumes / static_cast<double>(nodes_.size() - 1) - 1;
  waste_ += Max(last_waste_ - kHarmlessWaste, 0);
}

bool BoxTree::is_worn() const {
  return waste_ > kBuildCost || last_waste_ > kUrgentWaste ||
         2 * size_ + kNodeWidth <= slots_.size();
}

double BoxTree::TightenAbove(uint32_t leaf) {
  double most = 0;
  uint32_t node = leaf;
  for (int height = 0; height + 1 < view_.heights; ++height, node /= kNodeWidth) {
    const uint32_t index = view_.first_node[height] + node;
    const BoxNode& parent = nodes_[view_.first_node[height + 1] + node / kNodeWidth];
    const WorldBounds before = LaneOf(parent, node % kNodeWidth);
    FillAbove(height, node);
    const WorldBounds after = LaneOf(parent, node % kNodeWidth);
    if (before.min == after.min && before.max == after.max) break;
    most = Max(most, Growth(index));
  }
  return most;
}

void BoxTree::MoveChanged(const WorldBounds* bounds, Column<uint32_t>& evicted) {
  constexpr size_t kAhead = 4;
  for (size_t i = 0; i < changed_boxes_.size(); ++i) {
    if (i + kAhead < changed_boxes_.size() && view_.heights > 1) {
      const uint32_t leaf = changed_boxes_[i + kAhead] / kNodeWidth;
      Prefetch(nodes_[leaf]);
      Prefetch(nodes_[view_.first_node[1] + leaf / kNodeWidth]);
      __builtin_prefetch(&sizes_[leaf]);
      __builtin_prefetch(&slots_[leaf * kNodeWidth]);
    }
    const uint32_t box = changed_boxes_[i], slot = slots_[box];
    SetLane(nodes_[box / kNodeWidth], box % kNodeWidth, bounds[slot]);
    if (TightenAbove(box / kNodeWidth) <= kStretched) continue;
    Erase(box);
    PushTightly(evicted, slot);
  }
}

void BoxTree::Erase(uint32_t box) {
  slots_[box] = kVacant;
  --size_;
  lost_boxes_ = true;
  SetLane(nodes_[box / kNodeWidth], box % kNodeWidth, kEmpty);
  TightenAbove(box / kNodeWidth);
}

void BoxTree::ForgetChanges() {
  if (changed_boxes_.size() == size_ || changed_boxes_.size() * 64 >= changed_lanes_.size()) {
    std::fill(changed_lanes_.begin(), changed_lanes_.end(), 0);
  } else {
    for (uint32_t box : changed_boxes_) {
      for (int height = 0; height < view_.heights; ++height) {
        box /= kNodeWidth;
        changed_lanes_[view_.first_node[height] + box] = 0;
      }
    }
  }
  changed_boxes_.clear();
}

void BoxTree::MarkChanges() {
  if (lost_boxes_) {
    const uint32_t* end = std::remove_if(changed_boxes_.begin(), changed_boxes_.end(),
                                         [this](uint32_t box) { return slots_[box] == kVacant; });
    changed_boxes_.resize(static_cast<size_t>(end - changed_boxes_.begin()));
    lost_boxes_ = false;
  }
  if (changed_boxes_.size() == size_) {
    std::fill(changed_lanes_.begin(), changed_lanes_.end(), 0xFF);
    return;
  }
  for (uint32_t box : changed_boxes_) {
    for (int height = 0; height < view_.heights; ++height, box /= kNodeWidth) {
      uint8_t& lanes = changed_lanes_[view_.first_node[height] + box / kNodeWidth];
      if (std::exchange(lanes, static_cast<uint8_t>(lanes | 1U << box % kNodeWidth)) != 0) break;
    }
  }
}

size_t BoxTree::memory_bytes() const {
  return nodes_.capacity_bytes() + sizes_.capacity_bytes() + changed_lanes_.capacity_bytes() +
         slots_.capacity_bytes() + changed_boxes_.capacity_bytes();
}

}  // namespace hullwire
