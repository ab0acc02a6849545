#include "hullwire/core/spatial/broad/pair_search.h"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "hullwire/core/spatial/broad/run_chunks.h"

namespace hullwire {
namespace {

// A chunk of a whole tree is a node of this height, with its 512 boxes.
constexpr int kChunkHeight = 2;
constexpr size_t kBoxesPerChunk = 256;
constexpr size_t kPairsBetweenLooks = 32768;

class PairSearch {
 public:
  PairSearch(const TreeKernels& kernels, size_t limit, WorkerPool* pool, Column<SlotPair>& pairs,
             FunctionRef<bool()> cancelled)
      : kernels_(kernels), limit_(limit), pool_(pool), pairs_(pairs), cancelled_(cancelled) {}

  bool given_up() const { return given_up_.load(std::memory_order_relaxed); }

  void Within(const BoxTree& tree) {
    if (!tree.is_busy()) {
      BoxByBox(tree, tree, Partners::kUnchangedOrLater);
      return;
    }
    const TreeView& view = tree.view();
    const int low = std::min(kChunkHeight, view.heights - 1);
    const size_t nodes = tree.nodes().size();
    // From the root down, which puts the longest chunks first.
    Run(tree.size(), nodes - view.first_node[low], [&](size_t chunk, PairSink sink) {
      const auto index = static_cast<uint32_t>(nodes - 1 - chunk);
      int height = view.heights - 1;
      while (index < view.first_node[height]) --height;
      uint32_t first = index - view.first_node[height], end = first + 1;
      if (!kernels_.pairs_within(view, height, first, end, sink) || height > low) return;
      while (height-- > 0) {
        first *= kNodeWidth;
        end = std::min(end * kNodeWidth, tree.node_count(height));
        if (!kernels_.pairs_within(view, height, first, end, sink)) return;
      }
    });
  }

  void Between(const BoxTree& a, const BoxTree& b) {
    if (!a.is_busy() && !b.is_busy()) {
      BoxByBox(a, b, Partners::kAll);
      BoxByBox(b, a, Partners::kUnchanged);
      return;
    }
    const bool a_leads = a.is_busy() && (!b.is_busy() || a.size() >= b.size());
    const BoxTree& lead = a_leads ? a : b;
    const BoxTree& other = a_leads ? b : a;
    const int height = std::min(kChunkHeight, lead.view().heights - 1);
    Run(std::min(lead.size(), 8 * other.size()), lead.node_count(height),
        [&](size_t node, PairSink sink) {
          kernels_.pairs_between(lead.view(), height, static_cast<uint32_t>(node), other.view(),
                                 sink);
        });
  }

 private:
  void BoxByBox(const BoxTree& tree, const BoxTree& other, Partners partners) {
    const std::span<const uint32_t> boxes = tree.changed_boxes();
    const size_t chunks = (boxes.size() + kBoxesPerChunk - 1) / kBoxesPerChunk;
    Run(2 * boxes.size(), chunks, [&](size_t chunk, PairSink sink) {
      const std::span<const uint32_t> rest = boxes.subspan(chunk * kBoxesPerChunk);
      kernels_.pairs_of_boxes(tree.view(), rest.first(std::min(rest.size(), kBoxesPerChunk)),
                              other.view(), partners, sink);
    });
  }

  // `work` is in boxes of a busy tree.
  template <class Search>
  void Run(size_t work, size_t chunks, const Search& search) {
    const auto take = [this](std::span<const SlotPair> found) {
      std::unique_lock lock(mutex_);
      if (found.size() > limit_ - pairs_.size()) given_up_ = true;
      if (!given_up()) pairs_.Append(found);
      const bool is_due = pairs_.size() % kPairsBetweenLooks < found.size();
      lock.unlock();
      if (is_due && cancelled_()) given_up_ = true;
      return !given_up();
    };
    const bool is_long = work >= kBoxesWorthSharing;
    RunChunks(is_long ? pool_ : nullptr, chunks, [&](size_t chunk) {
      if (is_long && !given_up() && cancelled_()) given_up_ = true;
      if (!given_up()) search(chunk, take);
    });
  }

  const TreeKernels& kernels_;
  const size_t limit_;
  WorkerPool* const pool_;
  std::mutex mutex_;
  Column<SlotPair>& pairs_;
  FunctionRef<bool()> cancelled_;
  std::atomic<bool> given_up_ = false;
};

}  // namespace

bool SearchChangedPairs(const BoxForest& forest, const TreeKernels& kernels, size_t limit,
                        WorkerPool* pool, Column<SlotPair>& pairs, FunctionRef<bool()> cancelled) {
  pairs.clear();
  PairSearch search(kernels, limit, pool, pairs, cancelled);
  const auto& trees = forest.trees();
  for (size_t a = 0; !BoxForest::is_static(a); ++a) {
    if (trees[a].size() == 0) continue;
    search.Within(trees[a]);
    for (size_t b = a + 1; b < trees.size(); ++b) {
      if (trees[b].size() > 0) search.Between(trees[a], trees[b]);
    }
  }
  return !search.given_up();
}

}  // namespace hullwire
