#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "hullwire/core/base/column.h"
#include "hullwire/core/base/tight_growth.h"
#include "hullwire/core/kernels/tree_kernels.h"
#include "hullwire/core/parallel/worker_pool.h"
#include "hullwire/core/spatial/broad/cell_order.h"
#include "hullwire/core/spatial/world_bounds.h"

namespace hullwire {

// One tree as tree_kernels.h lays it out. Its boxes can move or leave, but none can join.
//
// A node's spread is its size less that of its largest child. How much larger it is than its spread
// when built would make it, its growth, says how far its children have drifted apart. That holds
// whatever their own sizes do, and with a terrain among them.
class BoxTree {
 public:
  static constexpr uint32_t kVacant = ~0U;

  // `bounds` is by slot. Box i is items[i].
  void Build(std::span<const CentredSlot> items, const WorldBounds* bounds, WorkerPool* pool);
  void Clear();

  // Reads every box again. Leaves that have burst are emptied, and their slots added to `evicted`.
  void Refit(const WorldBounds* bounds, WorkerPool* pool, Column<uint32_t>& evicted);
  // Reads only those that changed, and evicts each that would stretch the tree.
  void MoveChanged(const WorldBounds* bounds, Column<uint32_t>& evicted);
  void Erase(uint32_t box);
  // Whether building it again would cost less than going on.
  bool is_worn() const;

  // The boxes that changed are noted, then marked in the view once all are in place.
  void ForgetChanges();
  void NoteChange(uint32_t box) { PushTightly(changed_boxes_, box); }
  void MarkChanges();
  std::span<const uint32_t> changed_boxes() const { return changed_boxes_; }
  // Whether so many changed that it is quicker to treat the tree as a whole.
  bool is_busy() const { return changed_boxes_.size() * 4 >= size_; }

  size_t size() const { return size_; }
  // By box; kVacant for one that left.
  std::span<const uint32_t> slots() const { return slots_; }
  std::span<const BoxNode> nodes() const { return nodes_; }
  uint32_t node_count(int height) const;
  // Only of a tree that is not empty.
  const TreeView& view() const { return view_; }
  size_t memory_bytes() const;

 private:
  void FillLeaves(const WorldBounds* bounds, WorkerPool* pool);
  void FillAbove(int height, uint32_t node);
  double Growth(uint32_t index) const;
  // Returns the most that a node on the way grew to.
  double TightenAbove(uint32_t leaf);

  struct Sizes {
    double whole;
    double largest_child;
    double built_spread;
  };

  TreeView view_{};
  size_t size_ = 0;
  // Whether some that are noted as changed may have left.
  bool lost_boxes_ = false;
  // What searches have lost to drift since it was built, and lost last, in searches of a new tree.
  double waste_ = 0;
  double last_waste_ = 0;
  // These three by node, leaves first.
  Column<BoxNode> nodes_;
  Column<Sizes> sizes_;
  Column<uint8_t> changed_lanes_;
  Column<uint32_t> slots_;
  Column<uint32_t> changed_boxes_;
};

}  // namespace hullwire
