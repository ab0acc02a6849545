#include "hullwire/core/spatial/tree_builder.h"

#include <cassert>
#include <utility>

#include "hullwire/core/spatial/split_items.h"

namespace hullwire {
namespace {

// From this depth on each node quarters its items, however they lie, which bounds the depth.
constexpr int kQuarteringDepth = 32;
static_assert(kMaxTreeItems <= uint64_t{1} << 2 * (kMaxTreeDepth - kQuarteringDepth - 1));

// A millisecond of work.
constexpr uint32_t kItemsWorthALook = 4096;
constexpr auto kAlways = [] { return true; };

class Builder {
 public:
  Builder(std::span<TreeItem> items, uint32_t leaf_size, FunctionRef<bool()> may_go_on = kAlways)
      : items_(items), leaf_size_(leaf_size), may_go_on_(may_go_on) {
    assert(items.size() <= kMaxTreeItems && leaf_size >= 1 && leaf_size <= LeafRun::kMaxCount);
  }

  Column<TreeNode> Build() && {
    // Seldom too few, so the nodes are not copied as they grow.
    nodes_.resize(items_.size() / leaf_size_ + 1);
    nodes_.clear();
    if (!items_.empty()) AddNode({0, static_cast<uint32_t>(items_.size()), 0}, 0);
    return std::move(nodes_);
  }

 private:
  struct Run {
    uint32_t first, count;
    float area;
  };

  // Splits the largest run until there is one for each lane. Returns how many there are.
  int Divide(Run (&runs)[kTreeWidth], int depth) {
    int count = 1;
    for (; count < kTreeWidth; ++count) {
      Run* largest = nullptr;
      for (Run& run : std::span(runs, count)) {
        if (run.count > leaf_size_ && (largest == nullptr || run.area > largest->area)) {
          largest = &run;
        }
      }
      if (largest == nullptr) break;
      const std::span<TreeItem> items = items_.subspan(largest->first, largest->count);
      const ItemSplit split = depth < kQuarteringDepth ? SplitByArea(items) : SplitInHalf(items);
      const auto kept = static_cast<uint32_t>(split.first_count);
      runs[count] = {largest->first + kept, largest->count - kept, split.areas[1]};
      *largest = {largest->first, kept, split.areas[0]};
    }
    return count;
  }

  WideBounds AddNode(const Run& whole, int depth) {
    const size_t index = nodes_.size();
    nodes_.Extend(1);
    Run runs[kTreeWidth] = {whole};
    const int count = whole.count < kItemsWorthALook || may_go_on_() ? Divide(runs, depth) : 0;
    WideBounds all;
    for (int lane = 0; lane < count; ++lane) {
      const Run& run = runs[lane];
      auto child = static_cast<uint32_t>(nodes_.size());
      WideBounds box;
      if (run.count > leaf_size_) {
        box = AddNode(run, depth + 1);
      } else {
        child = LeafRun{run.first, run.count}.leaf();
        for (const TreeItem& item : items_.subspan(run.first, run.count))
          box.Add(item.min, item.max);
      }
      nodes_[index].Set(lane, child, box.narrow());
      all.Add(box.min, box.max);
    }
    for (int lane = count; lane < kTreeWidth; ++lane) nodes_[index].Set(lane, kNoChild, kNoBounds);
    return all;
  }

  std::span<TreeItem> items_;
  uint32_t leaf_size_;
  FunctionRef<bool()> may_go_on_;
  Column<TreeNode> nodes_;
};

}  // namespace

BoundingTree BuildTreeOfRuns(std::span<TreeItem> items, uint32_t leaf_size) {
  return BoundingTree(Builder(items, leaf_size).Build());
}

BoundingTree BuildTreeOfRuns(std::span<TreeItem> items, uint32_t leaf_size,
                             FunctionRef<bool()> may_go_on) {
  return BoundingTree(Builder(items, leaf_size, may_go_on).Build());
}

BoundingTree BuildTreeOfBoxes(std::span<const Bounds> boxes) {
  Column<TreeItem> items;
  items.resize(boxes.size());
  for (uint32_t index = 0; index < boxes.size(); ++index) {
    items[index] = TreeItem::Of(boxes[index], index);
  }
  Column<TreeNode> nodes = Builder(items, 1).Build();
  for (TreeNode& node : nodes) {
    for (uint32_t& child : node.children) {
      if (child == kNoChild || (child & kLeafBit) == 0) continue;
      child = kLeafBit | items[LeafRun::Of(child).first].index();
    }
  }
  return BoundingTree(std::move(nodes));
}

}  // namespace hullwire
