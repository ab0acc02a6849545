#include "hullwire/core/spatial/broad/frozen_boxes.h"

#include "hullwire/core/base/tight_growth.h"

namespace hullwire {
namespace {

struct Totals {
  size_t nodes = 0;
  size_t slots = 0;
};

Totals TotalsOf(const BoxForest& forest) {
  Totals totals;
  for (const BoxTree& tree : forest.trees()) {
    if (tree.size() == 0) continue;
    totals.nodes += tree.nodes().size();
    totals.slots += tree.slots().size();
  }
  return totals;
}

// Leaves it empty, with room for `size` values.
template <class T>
void MakeRoom(Column<T>& column, size_t size) {
  column.clear();
  ResizeTightly(column, size);
  column.clear();
}

}  // namespace

size_t FrozenBoxes::BytesFor(const BoxForest& forest) {
  const Totals totals = TotalsOf(forest);
  return forest.views().size_bytes() + totals.nodes * sizeof(BoxNode) +
         totals.slots * sizeof(uint32_t);
}

void FrozenBoxes::CopyFrom(const BoxForest& forest, const TreeKernels& kernels) {
  kernels_ = &kernels;
  const Totals totals = TotalsOf(forest);
  MakeRoom(views_, forest.views().size());
  MakeRoom(nodes_, totals.nodes);
  MakeRoom(slots_, totals.slots);
  for (size_t i = BoxForest::kTrees; i-- > 0;) {
    const BoxTree& tree = forest.trees()[i];
    if (tree.size() == 0) continue;
    TreeView view = tree.view();
    view.nodes = nodes_.end();
    view.changed = nullptr;
    view.slots = slots_.end();
    views_.push_back(view);
    nodes_.Append(tree.nodes());
    slots_.Append(tree.slots());
  }
}

}  // namespace hullwire
