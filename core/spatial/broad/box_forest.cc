#include "hullwire/core/spatial/broad/box_forest.h"

#include "hullwire/core/spatial/broad/cell_order.h"

namespace hullwire {
namespace {

void Uproot(BoxTree& tree, Column<uint32_t>& homeless) {
  size_t count = homeless.size();
  ResizeTightly(homeless, count + tree.size());
  for (const uint32_t slot : tree.slots()) {
    if (slot != BoxTree::kVacant) homeless[count++] = slot;
  }
  tree.Clear();
}

}  // namespace

void BoxForest::AddSlotsThrough(uint32_t slot) {
  ResizeTightly(bounds_, size_t{slot} + 1);
  FillTo(places_, size_t{slot} + 1, Place{0, kNoTree, Kind::kAbsent, false});
}

void BoxForest::Clear() {
  bounds_.clear();
  places_.clear();
  pending_.clear();
  for (BoxTree& tree : trees_) tree.Clear();
  view_count_ = 0;
}

void BoxForest::Refresh(WorkerPool* pool) {
  for (BoxTree& tree : trees_) {
    if (!tree.changed_boxes().empty()) tree.ForgetChanges();
  }
  if (pending_.empty()) return;
  SortPending();
  for (size_t kind = 0; kind < homeless_.size(); ++kind) {
    for (size_t i = 0; i < kTreesPerKind; ++i) {
      Update(trees_[kind * kTreesPerKind + i], homeless_[kind], pool);
    }
    if (!homeless_[kind].empty()) Plant(kind * kTreesPerKind, homeless_[kind], pool);
  }
  for (const uint32_t slot : pending_) places_[slot].pending = false;
  pending_.clear();

  // Large trees first, and static ones last: the first hit, which shortens a cast, comes cheapest
  // from a crowd of small things.
  view_count_ = 0;
  for (size_t i = 0; i < kTrees; ++i) {
    BoxTree& tree = trees_[i ^ (kTreesPerKind - 1)];
    if (tree.size() == 0) continue;
    tree.MarkChanges();
    views_[view_count_++] = tree.view();
  }
}

void BoxForest::SortPending() {
  for (const uint32_t slot : pending_) {
    Place& place = places_[slot];
    const auto kind = static_cast<size_t>(place.wanted);
    if (place.tree / kTreesPerKind == kind) {
      trees_[place.tree].NoteChange(place.box);
      continue;
    }
    if (place.tree != kNoTree) trees_[std::exchange(place.tree, kNoTree)].Erase(place.box);
    if (place.wanted != Kind::kAbsent) PushTightly(homeless_[kind], slot);
  }
}

void BoxForest::Update(BoxTree& tree, Column<uint32_t>& homeless, WorkerPool* pool) {
  if (tree.slots().empty()) return;
  if (tree.size() > 0 && tree.is_busy()) {
    tree.Refit(bounds_.data(), pool, homeless);
  } else {
    tree.MoveChanged(bounds_.data(), homeless);
  }
  if (tree.is_worn()) Uproot(tree, homeless);
}

void BoxForest::Plant(size_t first_tree, Column<uint32_t>& homeless, WorkerPool* pool) {
  size_t index = first_tree;
  for (size_t room = 64;; room *= kNodeWidth, ++index) {
    // A tree is built again only for boxes that the smaller ones have no room for.
    Uproot(trees_[index], homeless);
    if (homeless.size() <= room || index + 1 == first_tree + kTreesPerKind) break;
  }
  items_.clear();
  ResizeTightly(items_, homeless.size());
  for (size_t i = 0; i < homeless.size(); ++i) {
    const WorldBounds& box = bounds_[homeless[i]];
    const Vec3d centre = (box.min + box.max) * 0.5;
    items_[i] = {{centre.x, centre.y, centre.z}, homeless[i]};
  }
  homeless.clear();
  OrderIntoCells(items_, pool);
  BoxTree& tree = trees_[index];
  tree.Build(items_, bounds_.data(), pool);
  for (uint32_t box = 0; box < items_.size(); ++box) {
    Place& place = places_[items_[box].slot];
    place.box = box;
    place.tree = static_cast<uint8_t>(index);
    if (place.pending) tree.NoteChange(box);
  }
}

size_t BoxForest::memory_bytes() const {
  size_t bytes = bounds_.capacity_bytes() + places_.capacity_bytes() + pending_.capacity_bytes() +
                 homeless_[0].capacity_bytes() + homeless_[1].capacity_bytes() +
                 items_.capacity_bytes();
  for (const BoxTree& tree : trees_) bytes += tree.memory_bytes();
  return bytes;
}

}  // namespace hullwire
