#include "hullwire/core/spatial/tree_builder.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "hullwire/core/spatial/box_search.h"
#include "tests/unit/core/oracles/random_geometry.h"
#include "tests/unit/core/oracles/tree_check.h"

namespace hullwire::testing {
namespace {

Bounds Cube(const Vec3d& centre, double half) {
  const Vec3d corner{half, half, half};
  return {Cast<float>(centre - corner), Cast<float>(centre + corner)};
}

using Layout = std::function<Bounds(Random&, int)>;

std::map<std::string, Layout> Layouts() {
  return {
      {"scattered", [](Random& r, int) { return Cube(r.InCube(10), r.Scale(0.01, 3)); }},
      {"coincident", [](Random&, int) { return Cube({1, 2, 3}, 0); }},
      {"concentric", [](Random&, int i) { return Cube({0, 0, 0}, i); }},
      {"collinear", [](Random&, int i) { return Cube({0, 1.0 * i, 0}, 0); }},
      {"one apart", [](Random&, int i) { return Cube({i == 5 ? 1.0 : 0, 0, 0}, 0.1); }},
      {"denormal", [](Random& r, int) { return Cube(r.InCube(1e-42), 0); }},
      {"huge", [](Random& r, int) { return Cube(r.InCube(5e11), r.Scale(1, 5e11)); }},
      {"exponential",
       [](Random&, int i) {
         Vec3d centre{0, 0, 0};
         centre[i % 3] = std::ldexp(i % 2 == 0 ? 1 : -1, 39 - i / 6 % 180);
         return Cube(centre, 0);
       }},
  };
}

std::vector<Bounds> Boxes(const Layout& layout, Random& random, int count) {
  std::vector<Bounds> boxes(count);
  for (int index = 0; index < count; ++index) boxes[index] = layout(random, index);
  return boxes;
}

TEST(TreeBuilder, HoldsEveryBoxOnceWithinTheDepthLimit) {
  Random random(1);
  int deepest = 0;
  for (const auto& [name, layout] : Layouts()) {
    for (const int count : {1, 2, 4, 5, 17, 385, 1080, 20'000}) {
      for (const uint32_t leaf_size : {1, 4, 8}) {
        SCOPED_TRACE(name + " " + std::to_string(count));
        const std::vector<Bounds> boxes = Boxes(layout, random, count);
        std::vector<TreeItem> items(count);
        for (int index = 0; index < count; ++index)
          items[index] = TreeItem::Of(boxes[index], index);
        std::vector<int> seen(count);
        const int depth = CheckTree(BuildTreeOfRuns(items, leaf_size), [&](uint32_t leaf) {
          const LeafRun run = LeafRun::Of(leaf);
          EXPECT_LE(run.count, leaf_size);
          Bounds all = kNoBounds;
          for (const TreeItem& item : std::span(items).subspan(run.first, run.count)) {
            ++seen.at(item.index());
            all = Union(all, boxes[item.index()]);
          }
          return all;
        });
        EXPECT_EQ(std::ranges::count(seen, 1), count);
        deepest = std::max(deepest, depth);
      }
    }
  }
  EXPECT_GT(deepest, 32) << "no layout reaches the depth from which nodes are quartered";
}

TEST(TreeBuilder, GivesNoNodeForNoBox) {
  const BoundingTree tree = BuildTreeOfBoxes({});
  EXPECT_TRUE(tree.nodes().empty());
  EXPECT_GT(tree.bounds().min.x, tree.bounds().max.x);
}

TEST(TreeBuilder, KeepsSearchesOfEvenlySpreadBoxesShort) {
  Random random(2);
  const Layout cloud = [](Random& r, int) { return Cube(r.InCube(10), 0.01); };
  for (const Layout& layout : {cloud, Layouts()["collinear"]}) {
    const std::vector<Bounds> boxes = Boxes(layout, random, 1 << 14);
    const BoundingTree tree = BuildTreeOfBoxes(boxes);
    uint64_t work = 0, root_work = 0;
    ForEachLeafTouching(tree, Cube({99, 99, 99}, 0), root_work, [](uint32_t) {});
    for (const Bounds& box : boxes) ForEachLeafTouching(tree, box, work, [](uint32_t) {});
    // A perfect tree has 7 levels.
    EXPECT_LT(work, 9 * root_work * boxes.size());
  }
}

TEST(BoxSearch, FindsWhatBruteForceFindsAlsoAfterStretching) {
  Random random(3);
  for (const auto& [name, layout] : Layouts()) {
    std::vector<Bounds> boxes = Boxes(layout, random, 500);
    const Vec3d scale = random.InCube(1);
    const BoundingTree tree = BuildTreeOfBoxes(boxes).Stretched(scale);
    for (Bounds& box : boxes) {
      const Vec3 a = Stretch(box.min, scale), b = Stretch(box.max, scale);
      box = {Min(a, b), Max(a, b)};
    }
    for (size_t round = 0; round < Cases(50); ++round) {
      const Bounds query = random.Pick(boxes);
      std::vector<uint32_t> found, expected;
      uint64_t work = 0;
      ForEachLeafTouching(tree, query, work,
                          [&](uint32_t leaf) { found.push_back(leaf & ~kLeafBit); });
      for (uint32_t index = 0; index < boxes.size(); ++index) {
        const Vec3 low = Max(query.min, boxes[index].min), high = Min(query.max, boxes[index].max);
        if (Min(low, high) == low) expected.push_back(index);
      }
      std::ranges::sort(found);
      ASSERT_EQ(found, expected) << name;
    }
  }
}

}  // namespace
}  // namespace hullwire::testing
