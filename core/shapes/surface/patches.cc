#include "hullwire/core/shapes/surface/patches.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace hullwire {
namespace {

class PatchFinder {
 public:
  explicit PatchFinder(WeldedCorners welded)
      : vertices_(std::move(welded.vertices)),
        vertex_count_(welded.vertex_count),
        flaws_(vertices_.size() / 3) {
    result_.members.resize(flaws_.size());
    for (uint32_t index = 0; index < flaws_.size(); ++index) {
      const uint32_t* v = &vertices_[3 * index];
      result_.members[index] = {index, 0, 0, v[0] == v[1] || v[1] == v[2] || v[2] == v[0]};
    }
  }

  Patches Find() && {
    JoinAtEdges();
    NumberPatches();
    return std::move(result_);
  }

 private:
  // Calls visit(side, its lower vertex).
  template <class Visit>
  void ForEachSide(Visit visit) const {
    for (uint32_t index = 0; index < flaws_.size(); ++index) {
      if (result_.members[index].collapsed) continue;
      const uint32_t* v = &vertices_[3 * index];
      visit(3 * index, std::min(v[0], v[1]));
      visit(3 * index + 1, std::min(v[1], v[2]));
      visit(3 * index + 2, std::min(v[2], v[0]));
    }
  }

  // Sorts sides by their lower vertex in linear time, then each vertex's few by their higher one.
  void JoinAtEdges() {
    std::vector<uint32_t> ends(vertex_count_ + 1);
    ForEachSide([&](uint32_t /*side*/, uint32_t lower) { ++ends[lower + 1]; });
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    Column<uint32_t> sides;
    sides.resize(ends.back());
    ForEachSide([&](uint32_t side, uint32_t lower) { sides[ends[lower]++] = side; });

    Column<uint64_t> keys;
    for (uint32_t lower = 0, next = 0; lower < vertex_count_; ++lower) {
      keys.resize(ends[lower] - next);
      for (uint64_t& key : keys) {
        const uint32_t side = sides[next++], from = vertices_[side];
        const uint64_t higher = from ^ vertices_[NextCorner(side)] ^ lower;
        key = higher << 32 | side << 1 | (from == lower ? 1U : 0U);
      }
      std::sort(keys.begin(), keys.end());
      for (size_t first = 0, last = 0; first < keys.size(); first = last) {
        while (last < keys.size() && keys[last] >> 32 == keys[first] >> 32) ++last;
        JoinAtEdge({keys.data() + first, last - first});
      }
    }
  }

  static SeamSide SideOf(uint64_t key) {
    return {static_cast<uint32_t>(key) >> 1, static_cast<uint32_t>(key) & 1};
  }
  uint32_t Apex(uint64_t key) const { return vertices_[OppositeCorner(SideOf(key).side)]; }

  void JoinAtEdge(std::span<uint64_t> keys) {
    ++result_.edge_count;
    size_t rising = 0;
    for (const uint64_t key : keys) rising += SideOf(key).rising;
    if (2 * rising != keys.size()) {
      for (const uint64_t key : keys) flaws_[SideOf(key).side / 3].unbalanced = true;
    }
    if (keys.size() > 2 || (keys.size() == 2 && Apex(keys[0]) == Apex(keys[1]))) {
      keys = WithoutRepeats(keys);
    }
    const SeamSide first = SideOf(keys.front()), last = SideOf(keys.back());
    if (keys.size() == 1) {
      flaws_[first.side / 3].open = true;
    } else if (keys.size() == 2) {
      Join(first.side / 3, last.side / 3, first.rising == last.rising);
    } else {
      for (const uint64_t key : keys) result_.seam_sides.push_back(SideOf(key));
      result_.seam_starts.push_back(result_.seam_sides.size());
    }
  }

  std::span<uint64_t> WithoutRepeats(std::span<uint64_t> keys) {
    std::sort(keys.begin(), keys.end(), [&](uint64_t a, uint64_t b) {
      return std::pair(Apex(a), a) < std::pair(Apex(b), b);
    });
    size_t kept = 1;
    for (const uint64_t key : keys.subspan(1)) {
      if (Apex(key) != Apex(keys[kept - 1])) {
        keys[kept++] = key;
        continue;
      }
      const SeamSide original = SideOf(keys[kept - 1]), repeat = SideOf(key);
      result_.members[repeat.side / 3].repeat = 1;
      Join(original.side / 3, repeat.side / 3, original.rising != repeat.rising);
    }
    return keys.first(kept);
  }

  // Until patches are numbered, members are a union-find forest: `patch` is a triangle's parent,
  // and `reversed` is relative to that. Returns the root, and whether `triangle` is wound unlike
  // it.
  std::pair<uint32_t, bool> Root(uint32_t triangle) {
    bool reversed = false;
    while (result_.members[triangle].patch != triangle) {
      PatchMember& member = result_.members[triangle];
      const PatchMember parent = result_.members[member.patch];
      member = {parent.patch, member.reversed != parent.reversed, member.repeat, 0};
      reversed = reversed != member.reversed;
      triangle = member.patch;
    }
    return {triangle, reversed};
  }

  void Join(uint32_t a, uint32_t b, bool wound_unlike) {
    const auto [root_a, reversed_a] = Root(a);
    const auto [root_b, reversed_b] = Root(b);
    const bool reversed = (reversed_a != reversed_b) != wound_unlike;
    if (root_a != root_b) {
      PatchMember& later = result_.members[std::max(root_a, root_b)];
      later = {std::min(root_a, root_b), reversed, later.repeat, 0};
    } else if (reversed) {
      flaws_[a].open = true;
    }
  }

  // A parent comes before its children, so it has its number by then.
  void NumberPatches() {
    for (uint32_t index = 0; index < flaws_.size(); ++index) {
      PatchMember& member = result_.members[index];
      if (member.collapsed) continue;
      if (member.patch == index) {
        member.patch = result_.flaws.size();
        result_.flaws.emplace_back();
      } else {
        const PatchMember parent = result_.members[member.patch];
        member = {parent.patch, member.reversed != parent.reversed, member.repeat, 0};
      }
      if (flaws_[index].open) result_.flaws[member.patch].open = true;
      if (flaws_[index].unbalanced) result_.flaws[member.patch].unbalanced = true;
    }
  }

  Column<uint32_t> vertices_;
  uint32_t vertex_count_;
  // One per triangle.
  std::vector<PatchFlaws> flaws_;
  Patches result_;
};

}  // namespace

Patches FindPatches(WeldedCorners welded) { return PatchFinder(std::move(welded)).Find(); }

}  // namespace hullwire
