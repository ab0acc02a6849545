#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <tuple>
#include <vector>

#include "tests/unit/core/oracles/allocation_count.h"
#include "tests/unit/core/oracles/parts_judge.h"

namespace hullwire::testing {
namespace {

constexpr float kInfinity = INFINITY;

std::vector<AssemblyFamily> AllKinds() {
  std::vector<AssemblyFamily> kinds = ConvexKinds();
  for (const AssemblyFamily& kind : PartedKinds()) kinds.push_back(kind);
  return kinds;
}

Vec3d Middle(const Assembly& assembly) {
  const ShapeSummary& summary = assembly.shape->summary();
  return (summary.bounds_min + summary.bounds_max) * 0.5;
}

// With the middles of their bounds up to `spread` apart on each axis.
PlacedAssemblies Scatter(Random& random, const Assembly& a, const Assembly& b, double spread) {
  const Pose pose_a = random.PoseWithin(random.Coin() ? 1 : 1e5);
  Pose pose_b{random.InCube(spread), random.Rotation()};
  pose_b.position = pose_b.position + Apply(ToTransform(pose_a), Middle(a)) -
                    Rotate(ToTransform(pose_b).rotation, Middle(b));
  return {a, pose_a, b, pose_b};
}

class PartPairs : public ::testing::TestWithParam<std::tuple<size_t, size_t>> {};

TEST_P(PartPairs, MatchEveryElementAgainstEveryOther) {
  const auto [any, parted] = GetParam();
  Random random(100 + 3 * any + parted);
  PartsTally tally;
  // Goes on until the cell has had pairs of each sort.
  const auto enough = [&] {
    return std::min({tally.misses, tally.apart, tally.penetrating + tally.buried}) > 0;
  };
  for (size_t i = 0; (i < Cases(10) || !enough()) && i < Cases(500) && !HasFailure(); ++i) {
    SCOPED_TRACE(::testing::Message() << "pair " << i);
    const Assembly a = AllKinds()[any].make(random), b = PartedKinds()[parted].make(random);
    JudgeParts(Scatter(random, a, b, random.Scale(0.3, 3)), {0, 0.15F, kInfinity}, tally);
  }
  EXPECT_TRUE(enough());
}

INSTANTIATE_TEST_SUITE_P(Cell, PartPairs,
                         ::testing::Combine(::testing::Range<size_t>(0, 9),
                                            ::testing::Range<size_t>(0, 3)),
                         [](const auto& test) {
                           return AllKinds()[std::get<0>(test.param)].name + "_" +
                                  PartedKinds()[std::get<1>(test.param)].name;
                         });

// Faces are coplanar, edges parallel and depths tied.
TEST(PartedShapes, OnALatticeMatchEveryElementAgainstEveryOther) {
  Random random(130);
  const Assembly cube = Whole(Box(0.25, 0.25, 0.25));
  const std::vector<Assembly> parted = {
      MeshOf(GridMesh(3, 0.5), false), MeshOf(BoxMesh({0.5, 0.25, 0.5}), true),
      TerrainOf(LevelField(3, 0.5)),
      CompoundOf({{cube, {}}, {cube, {{0.5, 0, 0}}}, {cube, {{0.5, 0.5, 0}}}})};
  std::vector<Assembly> all = {cube, Whole(Sphere(0.25)), Whole(Capsule(0.25, 0.25)),
                               Whole(Point())};
  all.insert(all.end(), parted.begin(), parted.end());
  const auto step = [&] { return 0.125 * (static_cast<double>(random.Below(9)) - 4); };
  PartsTally tally;
  for (size_t i = 0; i < Cases(60) && !HasFailure(); ++i) {
    SCOPED_TRACE(::testing::Message() << "pair " << i);
    const Assembly &a = random.Pick(parted), &b = random.Pick(all);
    JudgeParts({a, {}, b, {{step(), step(), step()}}}, {0, 0.2F, kInfinity}, tally);
  }
  EXPECT_GT(tally.penetrating, 20);
}

// Rounding in the trees' floats must never lose a part that is only just within the margin.
TEST(PartedShapes, HitAtAMarginOfTheirOwnDistanceAtAnyScale) {
  Random random(131);
  for (size_t i = 0; i < Cases(300); ++i) {
    const double scale = random.Scale(1e-9, 1e8);
    const auto make = [&] {
      MeshDefinition mesh =
          BoxMesh(Vec3d{1, 2, 3} * scale, 4, random.InCube(random.Scale(1, 100)) * scale);
      mesh.solid = false;
      return MustCook(mesh);
    };
    const ShapePtr a = make(), b = random.Coin() ? make() : Capsule(scale, scale).shape;
    const Pose pose{random.Direction() * (scale * random.Scale(400, 1e6)),
                    random.Coin() ? random.Rotation() : Quat{0, 0, 0, 1}};
    const float distance = CollideOnce(a, {}, b, pose, kInfinity).contacts.distances[0];
    const float above = std::nextafter(distance, kInfinity), below = std::nextafter(distance, 0.0F);
    EXPECT_EQ(CollideOnce(a, {}, b, pose, above, Detail::kFlags).hits[0], 1) << i;
    EXPECT_EQ(CollideOnce(a, {}, b, pose, above, Detail::kDeepest).hits[0], 1) << i;
    EXPECT_EQ(CollideOnce(a, {}, b, pose, below, Detail::kFlags).hits[0], 0) << i;
  }
}

TEST(PartedShapes, AllocateNothingOnceWarm) {
  Random random(132);
  PairBatch batch;
  for (size_t i = 0; i < 200; ++i) {
    const Assembly a = random.Pick(AllKinds()).make(random),
                   b = random.Pick(PartedKinds()).make(random);
    const PlacedAssemblies pair = Scatter(random, a, b, 1);
    batch.Add(a.shape, pair.pose_a, b.shape, pair.pose_b);
  }
  Collider collider;
  CollideResult result;
  const auto run = [&] {
    for (const Detail detail : {Detail::kFlags, Detail::kDeepest, Detail::kPolygon}) {
      CollideQuery query = batch.Query(detail);
      query.margin = 0.1F;
      ASSERT_TRUE(collider.Collide(query, result).ok());
    }
  };
  // Clipping swaps two buffers, so each must have had its turn.
  run();
  run();
  EXPECT_EQ(AllocationsDuring(run), 0);
  EXPECT_GT(result.contacts.size(), 200);
}

// Loose triangles, the next a little lower than the last.
MeshDefinition Scales(uint32_t count) {
  MeshDefinition mesh;
  for (uint32_t i = 0; i < count; ++i) {
    const float x = static_cast<float>(i * 7 % 40), z = std::floor(static_cast<float>(i) / 40);
    const float y = -1e-3F * static_cast<float>(i * 37 % count);
    mesh.vertices.insert(mesh.vertices.end(), {x, y, z, x + 0.5F, y, z, x, y, z + 0.5F});
    mesh.triangles.insert(mesh.triangles.end(), {3 * i, 3 * i + 1, 3 * i + 2});
  }
  return mesh;
}

TEST(ManyParts, KeepTheLeastDistantAndMarkThePair) {
  const ShapePtr lid = Box(100, 50, 100).shape;
  for (const uint32_t count : {256, 257, 1500}) {
    const ShapePtr scales = MustCook(Scales(count));
    for (const double bottom : {1.0, -0.1, -5.0}) {
      const CollideResult result = CollideOnce(scales, {}, lid, {{0, 50 + bottom, 0}}, 10);
      const std::vector<ContactRow> rows = Rows(result.contacts);
      ASSERT_EQ(rows.size(), 256);
      for (const ContactRow& row : rows) {
        EXPECT_LT(row.part_a * 37 % count, 256);
        EXPECT_NEAR(row.distance, bottom + 1e-3 * (row.part_a * 37 % count), 1e-5);
      }
      EXPECT_TRUE(std::ranges::is_sorted(rows, {}, &ContactRow::part_a));
      EXPECT_EQ(result.contacts.truncated.size(), count > 256 ? 2 : 0);
      const auto deepest =
          CollideOnce(scales, {}, lid, {{0, 50 + bottom, 0}}, 10, Detail::kDeepest);
      EXPECT_EQ(deepest.contacts.size(), 1);
      EXPECT_TRUE(deepest.contacts.truncated.empty());
    }
  }
}

TEST(ManyParts, OfOneChildMakeOneContact) {
  const ShapePtr compound = MustCook(CompoundDefinition{{{MustCook(Scales(1500))}}});
  const CollideResult result = CollideOnce(compound, {}, Box(100, 50, 100).shape, {{0, 51, 0}}, 10);
  ASSERT_EQ(result.contacts.size(), 1);
  EXPECT_FLOAT_EQ(result.contacts.distances[0], 1);
  EXPECT_TRUE(result.contacts.truncated.empty());
}

class HugeMeshes : public ::testing::Test {
 protected:
  Status Collide(const Pose& pose, float margin, Detail detail, uint64_t max_work,
                 bool cancel = false) {
    PairBatch batch;
    batch.Add(sheet_, {}, sheet_, pose);
    CollideQuery query = batch.Query(detail);
    query.margin = margin;
    Collider collider({.limits = {.max_work = max_work}});
    int asked = 0;
    Status status = collider.Collide(query, result_, [&] { return cancel && ++asked > 3; });
    EXPECT_LT(collider.capacity_bytes(), 4 << 20);
    return status;
  }

  ShapePtr sheet_ = MustCook(GridMesh(200, 1));
  CollideResult result_;
};

TEST_F(HugeMeshes, AreRefusedPastTheLimitOnWork) {
  for (const double height : {0.0, 50.0}) {
    for (const float margin : {1e30F, kInfinity}) {
      const Status status = Collide({{0.3, height, 0.1}}, margin, Detail::kManifold, 5'000'000);
      ASSERT_FALSE(status.ok());
      EXPECT_EQ(status.error().code, ErrorCode::kResourceExhausted);
    }
  }
}

TEST_F(HugeMeshes, CanBeCancelled) {
  const Status status = Collide({}, kInfinity, Detail::kManifold, UINT64_MAX, true);
  ASSERT_FALSE(status.ok());
  EXPECT_EQ(status.error().code, ErrorCode::kCancelled);
}

TEST_F(HugeMeshes, NeedLittleWorkForAFlagOrAPlainDistance) {
  ASSERT_TRUE(Collide({}, 0, Detail::kFlags, 100'000).ok());
  EXPECT_EQ(result_.hits[0], 1);
  ASSERT_TRUE(Collide({{0, 50, 0}}, kInfinity, Detail::kFlags, 100'000).ok());
  EXPECT_EQ(result_.hits[0], 1);
  const Pose tilted{{0, 500, 0}, Turn(Normalized(Vec3d{1, 0, 1}), 0.5)};
  ASSERT_TRUE(Collide(tilted, kInfinity, Detail::kManifold, 1'000'000).ok());
  ASSERT_EQ(result_.contacts.size(), 1);
  EXPECT_NEAR(result_.contacts.distances[0], 500 - 100 * std::sqrt(2) * std::sin(0.5), 1e-3);
}

}  // namespace
}  // namespace hullwire::testing
