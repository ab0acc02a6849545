#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "hullwire/core/base/column.h"
#include "hullwire/core/base/tight_growth.h"
#include "hullwire/core/math/select.h"
#include "hullwire/core/spatial/broad/box_tree.h"

namespace hullwire {

// Keeps boxes in a few trees, so that the cost of a change follows the boxes that changed.
//
// Static boxes and moving ones each have at most one tree of up to 64 boxes, one of up to 512, and
// so on. New boxes are built into the smallest that has room for them and all smaller trees. A tree
// of which many boxes moved is refitted whole, and built again when worn. Where few moved, each is
// moved alone, and one that strays counts as new. So restless boxes gather in small trees, and
// leave a large tree of resting ones as good as it was.
class BoxForest {
 public:
  static constexpr size_t kTreesPerKind = 8;
  static constexpr size_t kTrees = 2 * kTreesPerKind;

  // As BroadPhase's.
  void Set(uint32_t slot, const WorldBounds& bounds, bool is_static) {
    if (slot >= places_.size()) [[unlikely]]
      AddSlotsThrough(slot);
    constexpr Vec3d kFarthest{kFarthestBound, kFarthestBound, kFarthestBound};
    bounds_[slot] = {Max(-kFarthest, bounds.min), Min(kFarthest, bounds.max)};
    Want(slot, is_static ? Kind::kStatic : Kind::kMoving);
  }
  void Remove(uint32_t slot) {
    if (slot < places_.size()) Want(slot, Kind::kAbsent);
  }
  void Clear();
  void Refresh(WorkerPool* pool);

  const WorldBounds& bounds(uint32_t slot) const { return bounds_[slot]; }
  // Some are empty.
  const std::array<BoxTree, kTrees>& trees() const { return trees_; }
  static bool is_static(size_t tree) { return tree >= kTreesPerKind; }
  // Of those that are not.
  std::span<const TreeView> views() const { return {views_.data(), view_count_}; }
  size_t memory_bytes() const;

 private:
  enum class Kind : uint8_t { kMoving, kStatic, kAbsent };
  static constexpr uint8_t kNoTree = 0xFF;

  struct Place {
    uint32_t box;
    uint8_t tree;
    Kind wanted;
    bool pending;
  };

  void Want(uint32_t slot, Kind kind) {
    Place& place = places_[slot];
    place.wanted = kind;
    if (!std::exchange(place.pending, true)) PushTightly(pending_, slot);
  }
  void AddSlotsThrough(uint32_t slot);
  void SortPending();
  void Update(BoxTree& tree, Column<uint32_t>& homeless, WorkerPool* pool);
  void Plant(size_t first_tree, Column<uint32_t>& homeless, WorkerPool* pool);

  // By slot.
  Column<WorldBounds> bounds_;
  Column<Place> places_;
  // The slots that were Set or removed since the last Refresh.
  Column<uint32_t> pending_;
  std::array<BoxTree, kTrees> trees_;
  std::array<TreeView, kTrees> views_;
  size_t view_count_ = 0;
  // Scratch: by Kind, the slots that need a tree.
  std::array<Column<uint32_t>, 2> homeless_;
  Column<CentredSlot> items_;
};

}  // namespace hullwire
