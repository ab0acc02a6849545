#include "hullwire/core/spatial/broad_phase.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <limits>
#include <optional>
#include <vector>

#include "hullwire/core/spatial/broad/frozen_boxes.h"
#include "hullwire/core/spatial/broad/ray_bundle.h"
#include "tests/unit/core/oracles/allocation_count.h"
#include "tests/unit/core/oracles/box_measures.h"
#include "tests/unit/core/oracles/random_geometry.h"

namespace hullwire::testing {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr size_t kNoLimit = std::numeric_limits<size_t>::max();

using Slots = std::vector<uint32_t>;
using Pairs = std::vector<std::pair<uint32_t, uint32_t>>;

enum class Layout { kCloud, kLine, kPlane, kLattice, kPoints, kFarClusters, kTerrain, kInfinite };
constexpr int kLayouts = 8;

WorldBounds Around(const Vec3d& centre, const Vec3d& half) {
  return {centre - half, centre + half};
}

WorldBounds DrawBox(Layout layout, size_t count, Random& random) {
  const auto n = static_cast<double>(count);
  const Vec3d at = random.InCube(std::cbrt(n) / 2), half = Abs(random.InCube(0.6));
  switch (layout) {
    case Layout::kLine:
      return Around({0, random.Uniform(0, n / 2), 0}, half);
    case Layout::kPlane:
      return Around({at.x * 3, at.y * 3, 7}, {half.x, half.y, 0});
    case Layout::kLattice:
      return Around({std::round(at.x), std::round(at.y), std::round(at.z)}, {0.5, 0.5, 0.5});
    case Layout::kPoints:
      return Around({std::round(at.x), std::round(at.y), 0}, {0, 0, 0});
    case Layout::kFarClusters:
      return Around(Vec3d{6e6, -4e6, 9e6} * static_cast<double>(random.Below(3)) + at * 1e-3,
                    half * 1e-3);
    case Layout::kTerrain:
      return Around(at, random.Below(200) == 0 ? Vec3d{1e5, 1, 1e5} : half);
    default:
      break;
  }
  WorldBounds box = Around(at, half);
  for (int axis = 0; axis < 3 && layout == Layout::kInfinite; ++axis) {
    if (random.Below(30) == 0) box.min[axis] = -kInfinity;
    if (random.Below(30) == 0) box.max[axis] = kInfinity;
  }
  return box;
}

// A broad phase beside a plain list of its boxes.
class Mirror {
 public:
  Mirror(InstructionSet set, WorkerPool* pool, size_t slots)
      : phase_(set), pool_(pool), boxes_(slots) {}

  const std::optional<WorldBounds>& box(uint32_t slot) const { return boxes_[slot].bounds; }
  bool is_static(uint32_t slot) const { return boxes_[slot].is_static; }

  void Set(uint32_t slot, const WorldBounds& bounds, bool is_static) {
    phase_.Set(slot, bounds, is_static);
    boxes_[slot] = {bounds, is_static, true};
  }
  void Remove(uint32_t slot) {
    phase_.Remove(slot);
    boxes_[slot] = {};
  }
  void Clear() {
    phase_.Clear();
    std::ranges::fill(boxes_, Box{});
  }

  void CheckPairs() {
    phase_.Refresh(pool_);
    Pairs expected, found;
    for (uint32_t a = 0; a < boxes_.size(); ++a) {
      for (uint32_t b = 0; boxes_[a].changed && b < boxes_.size(); ++b) {
        if (!box(b) || (boxes_[b].changed && b <= a) || (is_static(a) && is_static(b))) continue;
        if (BoxesOverlap(*box(a), *box(b))) expected.emplace_back(std::minmax(a, b));
      }
    }
    Column<SlotPair> pairs;
    ASSERT_TRUE(expected.empty() || !phase_.FindChangedPairs(expected.size() - 1, pool_, pairs));
    ASSERT_TRUE(phase_.FindChangedPairs(expected.size(), pool_, pairs));
    for (const SlotPair& pair : pairs) found.emplace_back(std::minmax(pair.a, pair.b));
    std::ranges::sort(expected);
    std::ranges::sort(found);
    ASSERT_EQ(found, expected);
    for (Box& each : boxes_) each.changed = false;
  }

  void CheckOverlap(const WorldBounds& bounds) const {
    Slots expected, found, frozen;
    for (uint32_t slot = 0; slot < boxes_.size(); ++slot) {
      if (box(slot) && BoxesOverlap(*box(slot), bounds)) expected.push_back(slot);
    }
    phase_.ForEachOverlap(bounds, [&](uint32_t slot) { return found.push_back(slot), true; });
    FrozenBoxes copy;
    phase_.Freeze(copy);
    copy.ForEachOverlap(bounds, [&](uint32_t slot) { return frozen.push_back(slot), true; });
    std::ranges::sort(found);
    std::ranges::sort(frozen);
    ASSERT_EQ(found, expected);
    ASSERT_EQ(frozen, expected);
    ASSERT_GE(copy.memory_bytes(), phase_.frozen_bytes());
    size_t visits = 0;
    phase_.ForEachOverlap(bounds, [&](uint32_t) { return ++visits, false; });
    ASSERT_EQ(visits, std::min<size_t>(expected.size(), 1));
  }

  void CheckCast(const BoxCast& cast, double limit) const {
    BoxCast wider = cast;
    const double rounding = 1e-14 * (1 + Length(cast.origin));
    wider.half_extents = cast.half_extents + Vec3d{rounding, rounding, rounding};
    CheckWalk(
        limit, [&](const WorldBounds& box) { return EntryFraction(cast, box); },
        [&](const WorldBounds& box) { return EntryFraction(wider, box); },
        [&](FunctionRef<double(uint32_t)> visit) {
          return phase_.ForEachAlong(cast, limit, visit);
        });
  }

  // The first ray keeps its limit, and the second stops at the nearest box.
  void CheckRays(const Vec3d& origin, const Vec3& displacement, double limit) const {
    RayBundle bundle;
    const uint32_t rays[] = {5, 200};
    for (const uint32_t ray : rays) {
      bundle.Set(ray, origin, displacement);
      bundle.limit(ray) = limit;
    }
    const auto entry = [&](uint32_t slot) {
      const BoxCast cast{origin, Cast<double>(displacement)};
      return box(slot) ? EntryFraction(cast, *box(slot)).value_or(kInfinity) : kInfinity;
    };
    std::vector<int> visits(boxes_.size());
    ASSERT_TRUE(phase_.ForEachOnRays(bundle, rays, [&](std::span<const SlotPair> met) {
      for (const auto& [ray, slot] : met) {
        visits.at(slot) += ray == rays[0] ? 1 : 0;
        if (ray == rays[1]) bundle.limit(ray) = Min(bundle.limit(ray), entry(slot));
      }
      return true;
    }));
    double nearest = limit;
    for (uint32_t slot = 0; slot < boxes_.size(); ++slot) {
      ASSERT_GE(visits[slot], entry(slot) <= limit ? 1 : 0) << slot;
      ASSERT_LE(visits[slot], box(slot) ? 1 : 0) << slot;
      nearest = Min(nearest, entry(slot));
    }
    ASSERT_EQ(bundle.limit(rays[1]), nearest);
  }

  void CheckNear(const WorldBounds& bounds, double limit) const {
    const auto distance = [&](const WorldBounds& box) {
      return std::optional(BoxDistance(bounds, box));
    };
    CheckWalk(limit, distance, distance, [&](FunctionRef<double(uint32_t)> visit) {
      return phase_.ForEachNear(bounds, limit, visit);
    });
  }

 private:
  using Measure = FunctionRef<std::optional<double>(const WorldBounds&)>;

  // It must visit what `exact` puts within the limit, and only what `generous` nearly does.
  void CheckWalk(double limit, Measure exact, Measure generous,
                 FunctionRef<double(FunctionRef<double(uint32_t)>)> walk) const {
    std::vector<int> visits(boxes_.size());
    ASSERT_EQ(walk([&](uint32_t slot) { return ++visits.at(slot), limit; }), limit);
    double nearest = limit;
    int total = 0;
    for (uint32_t slot = 0; slot < boxes_.size(); ++slot) {
      const auto within = [&](Measure measure, double reach) {
        const std::optional<double> value = box(slot) ? measure(*box(slot)) : std::nullopt;
        return value && *value <= reach ? 1 : 0;
      };
      ASSERT_GE(visits[slot], within(exact, limit)) << slot;
      ASSERT_LE(visits[slot], within(generous, limit * (1 + 2e-6))) << slot;
      if (within(exact, nearest) != 0) nearest = *exact(*box(slot));
      total += visits[slot];
    }
    double best = limit;
    ASSERT_EQ(
        walk([&](uint32_t slot) { return best = Min(best, exact(*box(slot)).value_or(best)); }),
        nearest);
    int stopped = 0;
    walk([&](uint32_t) { return ++stopped, -1.0; });
    ASSERT_EQ(stopped, std::min(total, 1));
  }

  struct Box {
    std::optional<WorldBounds> bounds;
    bool is_static = false;
    bool changed = false;
  };

  BroadPhase phase_;
  WorkerPool* pool_;
  std::vector<Box> boxes_;
};

// Each step has its own share of boxes that change, and of those that jump, leave or change kind.
void Stir(Mirror& mirror, Layout layout, size_t count, Random& random) {
  const double share = random.Pick<double>({0, 0.003, 0.03, 0.2, 0.4, 1, 1});
  const double wild = random.Pick<double>({0, 0, 0.01, 0.1, 1});
  if (random.Below(40) == 0) mirror.Clear();
  for (uint32_t slot = 0; slot < count; ++slot) {
    if (random.Uniform(0, 1) >= share) continue;
    if (!mirror.box(slot) || random.Uniform(0, 1) < wild) {
      if (random.Below(8) == 0) mirror.Remove(slot);
      if (random.Below(8) != 0)
        mirror.Set(slot, DrawBox(layout, count, random), random.Below(4) == 0);
      if (random.Below(8) == 0) mirror.Remove(slot);
      continue;
    }
    const Vec3d shift = layout == Layout::kLattice || layout == Layout::kPoints
                            ? Vec3d{random.Below(20) == 0 ? 1.0 : 0.0, 0, 0}
                            : random.InCube(layout == Layout::kFarClusters ? 1e-4 : 0.1);
    mirror.Set(slot, {mirror.box(slot)->min + shift, mirror.box(slot)->max + shift},
               mirror.is_static(slot));
  }
}

void Question(const Mirror& mirror, Layout layout, size_t count, Random& random) {
  const double scale = layout == Layout::kFarClusters ? 1e-3 : 1;
  const WorldBounds bounds = DrawBox(layout, count, random);
  mirror.CheckOverlap(random.Below(10) == 0 ? Grown(bounds, kInfinity) : bounds);
  mirror.CheckNear(bounds, random.Pick<double>({0, scale, kInfinity}));
  // From a corner of a box, so that it often runs along faces and edges.
  const WorldBounds start = mirror.box(random.Below(count)).value_or(bounds);
  BoxCast cast{random.Coin() ? start.min : start.max, random.InCube(8 * scale)};
  for (int axis = 0; axis < 3; ++axis) {
    if (std::isinf(cast.origin[axis])) cast.origin[axis] = 0;
    if (random.Coin())
      cast.displacement[axis] = random.Pick<double>({0.0, -0.0, 1e-320, -1e-40, 2});
    if (random.Below(4) == 0)
      cast.half_extents[axis] = random.Pick<double>({scale / 2, scale, kInfinity});
  }
  if (random.Coin()) cast.origin = cast.origin - cast.displacement * 0.5;
  mirror.CheckCast(cast, random.Pick<double>({0, 0.5, 1, 1}));
  mirror.CheckRays(cast.origin, Cast<float>(cast.displacement),
                   random.Pick<double>({0, 0.5, 1, 1}));
}

void RunAgainstBruteForce(InstructionSet set, WorkerPool* pool, Layout layout, size_t count,
                          size_t steps, Random& random) {
  SCOPED_TRACE(::testing::Message()
               << Name(set) << ", layout " << static_cast<int>(layout) << ", " << count);
  Mirror mirror(set, pool, count);
  for (size_t step = 0; step < steps && !::testing::Test::HasFailure(); ++step) {
    Stir(mirror, layout, count, random);
    mirror.CheckPairs();
    for (int i = 0; i < 6; ++i) Question(mirror, layout, count, random);
  }
}

TEST(BroadPhaseTest, AgreesWithBruteForceInEveryLayout) {
  Random random(401);
  for (const InstructionSet set : AvailableInstructionSets()) {
    for (int layout = 0; layout < kLayouts; ++layout) {
      for (const size_t count : {1, 9, 90, 800}) {
        RunAgainstBruteForce(set, nullptr, static_cast<Layout>(layout), count, Cases(24), random);
      }
    }
  }
}

TEST(BroadPhaseTest, AgreesWithBruteForceWhenThePoolSharesTheWork) {
  Random random(402);
  WorkerPool pool(3);
  for (const InstructionSet set : AvailableInstructionSets()) {
    Mirror mirror(set, &pool, 7000);
    for (uint32_t slot = 0; slot < 7000; ++slot) {
      mirror.Set(slot, DrawBox(Layout::kTerrain, 7000, random), slot % 8 == 0);
    }
    mirror.CheckPairs();
    for (size_t step = 0; step < Cases(2); ++step) {
      Stir(mirror, Layout::kTerrain, 7000, random);
      mirror.CheckPairs();
      Question(mirror, Layout::kTerrain, 7000, random);
    }
  }
}

TEST(BroadPhaseTest, RefusesAPileAtTheLimitAndIgnoresOneAtRest) {
  WorkerPool pool(2);
  for (WorkerPool* sharing : {&pool, static_cast<WorkerPool*>(nullptr)}) {
    // Its 2e10 pairs would take minutes to walk.
    constexpr uint32_t kPile = 200'000;
    BroadPhase phase(WidestInstructionSet());
    const auto set_row = [&] {
      for (uint32_t i = 0; i < kPile / 2; ++i)
        phase.Set(kPile + i, Around({5.0 + i, 0, 0}, {0.5, 1, 1}), false);
      phase.Refresh(sharing);
    };
    for (uint32_t slot = 0; slot < kPile; ++slot)
      phase.Set(slot, Around({0, 0, 0}, {1, 1, 1}), false);
    set_row();
    Column<SlotPair> pairs;
    EXPECT_FALSE(phase.FindChangedPairs(kPile, sharing, pairs));
    EXPECT_LE(pairs.capacity_bytes(), 2 * sizeof(SlotPair) * kPile);
    std::atomic<int> looks = 0;
    EXPECT_FALSE(phase.FindChangedPairs(100 * kPile, sharing, pairs, [&] { return ++looks > 5; }));
    EXPECT_LE(pairs.size(), 2 * kPile) << "it went on after it was cancelled";
    set_row();
    EXPECT_TRUE(phase.FindChangedPairs(kPile, sharing, pairs));
    EXPECT_EQ(pairs.size(), kPile / 2 - 1);
  }
}

TEST(BroadPhaseTest, AllocatesNothingOnceWarm) {
  constexpr uint32_t kCount = 5000;
  Random random(403);
  std::vector<WorldBounds> boxes;
  std::vector<Vec3d> velocities;
  for (uint32_t slot = 0; slot < kCount; ++slot) {
    boxes.push_back(DrawBox(Layout::kCloud, kCount, random));
    velocities.push_back(random.InCube(0.05));
  }
  WorkerPool pool(2);
  BroadPhase phase(WidestInstructionSet());
  Column<SlotPair> pairs;
  size_t visits = 0;
  const auto run = [&] {
    phase.Clear();
    for (int step = 0; step < 60; ++step) {
      for (uint32_t slot = 0; slot < kCount; slot += step < 40 ? 1 : 50) {
        const Vec3d shift = velocities[slot] * step;
        phase.Set(slot, {boxes[slot].min + shift, boxes[slot].max + shift}, slot % 7 == 0);
      }
      phase.Refresh(&pool);
      ASSERT_TRUE(phase.FindChangedPairs(kNoLimit, &pool, pairs));
      phase.ForEachAlong({{0, 0, 0}, {9, 1, 2}}, 1, [&](uint32_t) { return ++visits, 1.0; });
    }
  };
  run();
  EXPECT_EQ(AllocationsDuring(run), 0U);
  EXPECT_GT(visits, 0U);
}

}  // namespace
}  // namespace hullwire::testing
