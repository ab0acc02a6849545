#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <thread>
#include <vector>

#include "tests/unit/core/oracles/allocation_count.h"
#include "tests/unit/core/scene/queries/queried_scene.h"

namespace hullwire::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

class RequestsTest : public QueriesTest {
 protected:
  WorkerPool pool_{3};
  Collider pooled_{{.pool = &pool_}};
};

TEST_F(RequestsTest, BadInputIsRefusedByName) {
  Populate(20, true);
  const auto refusal = [&](const auto& query) {
    return Refusal(query, ErrorCode::kInvalidArgument);
  };
  const RayList good = AnyRays(30);
  ASSERT_TRUE(Ask(good.rays(false), collider_).ok());
  const auto after = [&](void (*spoil)(RayList&)) {
    RayList list = good;
    spoil(list);
    return refusal(list.rays(false));
  };
  EXPECT_THAT(after([](RayList& r) { r.origins.pop_back(); }), StartsWith("origins has 89 "));
  EXPECT_THAT(after([](RayList& r) { r.displacements.resize(3); }),
              StartsWith("displacements has 3 "));
  EXPECT_EQ(after([](RayList& r) { r.origins[4] = NAN; }), "origins[4] is NaN");
  EXPECT_THAT(after([](RayList& r) { r.origins[4] = -1e16; }), HasSubstr("beyond the limit"));
  EXPECT_THAT(after([](RayList& r) { r.displacements[5] = INFINITY; }),
              StartsWith("displacements[5] is "));
  EXPECT_EQ(after([](RayList& r) { r.views.times[3] = NAN; }), "view.times[3] is NaN");
  EXPECT_THAT(after([](RayList& r) { r.views.times.resize(2); }), StartsWith("view.times has 2 "));
  EXPECT_THAT(after([](RayList& r) { r.views.masks.resize(2); }), StartsWith("view.masks has 2 "));
  EXPECT_THAT(after([](RayList& r) { r.views.groups.resize(31); }),
              StartsWith("view.ignore_groups has 31 "));

  ProbeList list = AnyProbes(6);
  ASSERT_TRUE(Ask(list.probes(), collider_).ok());
  const auto with_sets = [&](uint32_t size, const std::vector<uint32_t>& pairs) {
    Probes probes = list.probes();
    probes.set_size = size;
    probes.self_pairs = pairs;
    return refusal(probes);
  };
  EXPECT_THAT(with_sets(4, {}), StartsWith("set_size is 4"));
  EXPECT_THAT(with_sets(3, {0}), StartsWith("self_pairs has 1 "));
  EXPECT_THAT(with_sets(3, {0, 3}), StartsWith("self_pairs[1] is 3, but"));
  EXPECT_THAT(with_sets(3, {0, 1, 2, 2}), StartsWith("self_pairs[3] is 2, which"));
  const Placements bodies = list.probes().bodies;
  EXPECT_THAT(refusal(Probes{.bodies = bodies, .margin = -1}), StartsWith("margin is -1"));
  EXPECT_THAT(refusal(Probes{.bodies = bodies, .end_poses = Poses{}}), StartsWith("end_poses."));
  EXPECT_THAT(refusal(Probes{.bodies = bodies, .closest_approach = true}),
              StartsWith("closest_approach is set"));
  Probes approaching{.bodies = bodies, .sweep_filter = SweepFilter::kApproaching};
  EXPECT_THAT(refusal(approaching), StartsWith("approaching_only is set, but"));
  approaching.end_poses = list.end_list.poses();
  approaching.closest_approach = true;
  EXPECT_THAT(refusal(approaching), StartsWith("closest_approach and approaching_only are"));
  EXPECT_THAT(refusal(Probes{.bodies = bodies, .view = good.views.view()}), HasSubstr("per probe"));
  list.start_list.positions[2] = NAN;
  EXPECT_EQ(refusal(list.probes()), "bodies.poses.positions[2] is NaN");
}

TEST_F(RequestsTest, LimitsHoldOverAWholeRequest) {
  Populate(60, true);
  const RayList ray_list = AnyRays(1100);
  const ProbeList probe_list = AnyProbes(90);
  const Rays rays = ray_list.rays(true);
  const uint32_t self_pairs[] = {0, 1};
  Probes probes = probe_list.probes();
  probes.margin = 1;
  probes.set_size = 3;
  probes.self_pairs = self_pairs;
  const auto check = [&](const auto& query) {
    const auto refusal = [&](const QueryLimits& limits) {
      return Refusal(query, ErrorCode::kResourceExhausted, limits);
    };
    QueryLimits used;
    {
      const SceneReader reader = scene_->Read();
      QueryContext context{reader, collider_, kNever};
      ASSERT_TRUE(Ask(query, context).ok());
      used = {.max_contacts = context.rows, .max_points = context.points, .max_work = context.work};
      Collider exact({.pool = &pool_, .limits = used});
      QueryContext request{reader, exact, kNever};
      EXPECT_TRUE(Ask(query, request).ok());
      EXPECT_FALSE(Ask(query, request).ok());

      const auto always = [] { return true; };
      QueryContext cancelled{reader, pooled_, always};
      const Status status = Ask(query, cancelled);
      ASSERT_FALSE(status.ok());
      EXPECT_EQ(status.error().code, ErrorCode::kCancelled);
    }
    EXPECT_THAT(refusal({.max_bodies = 89}), HasSubstr("the limit is 89"));
    EXPECT_THAT(refusal({.max_contacts = used.max_contacts - 1}), HasSubstr("rows of answers"));
    EXPECT_THAT(refusal({.max_work = used.max_work - 1}), HasSubstr("units of work"));
    EXPECT_THAT(refusal({.max_work = 10}), HasSubstr("units of work"));
  };
  check(rays);
  check(probes);
  const ErrorCode code = ErrorCode::kResourceExhausted;
  EXPECT_THAT(Refusal(probes, code, {.max_pairs = 29}), StartsWith("self_pairs makes 30 "));
  EXPECT_THAT(Refusal(probes, code, {.max_candidates = 9}), HasSubstr("candidates"));
  EXPECT_THAT(Refusal(probes, code, {.max_points = 9}), HasSubstr("contact points"));
}

TEST_F(RequestsTest, AnEmptySceneOrQueryHasNoHits) {
  const ShapePtr ball = Sphere(1).shape;
  const Shape* const shapes[] = {ball.get()};
  const double origin[] = {0, 0, 0};
  const float way[] = {1, 0, 0};
  ASSERT_TRUE(Ask(Rays{origin, way}, collider_).ok());
  EXPECT_TRUE(ray_hits_.rays.empty() && ray_hits_.expired.empty());
  ASSERT_TRUE(
      Ask(Probes{.bodies = {shapes, {}, {origin, {}}}, .margin = INFINITY}, collider_).ok());
  EXPECT_THAT(probe_hits_.hits, ElementsAre(0));
  EXPECT_TRUE(Ask(Rays{}, collider_).ok());
  EXPECT_TRUE(Ask(Probes{}, collider_).ok());
  EXPECT_THAT(probe_hits_.hits, IsEmpty());
}

TEST_F(RequestsTest, NothingAllocatesOnceWarm) {
  Populate(60, false);
  const RayList rays = AnyRays(1100);
  const ProbeList list = AnyProbes(30);
  const auto ask = [&] {
    bool ok = true;
    for (const bool nearest : {false, true}) {
      Probes probes = list.probes();
      probes.margin = 1;
      probes.nearest_only = nearest;
      ok &= Ask(rays.rays(!nearest), collider_).ok() && Ask(probes, collider_).ok();
      probes.end_poses = list.end_list.poses();
      ok &= Ask(probes, collider_).ok();
    }
    EXPECT_TRUE(ok);
  };
  ask();
  EXPECT_GT(querier_.capacity_bytes(), 0U);
  EXPECT_EQ(AllocationsDuring(ask), 0U);
}

TEST_F(RequestsTest, QueriesBesideStepsSeeWholeSteps) {
  // A row of boxes, all of whose tops are as high as the tick.
  constexpr uint32_t kBoxes = 40, kRays = 15 * kBoxes, kLooks = 30;
  const ShapePtr box = Box(0.25, 0.25, 0.25).shape, point = Point().shape;
  std::vector<Body> bodies;
  std::vector<BodyId> ids;
  for (uint32_t i = 0; i < kBoxes; ++i) {
    bodies.push_back({i, box, {{1.0 * i, 0.75, 0}}});
    ids.push_back(i);
  }
  Step({.time = 0.125, .put = bodies});

  std::atomic<int> lookers = 2;
  std::atomic<uint64_t> last_seen = 0;
  const auto look = [&] {
    Collider collider({.pool = &pool_});
    SceneQuerier querier;
    RayHits hits;
    ProbeHits probed;
    const Shape* const shapes[] = {point.get()};
    for (uint64_t looks = 0, previous = 0; looks < kLooks; std::this_thread::yield()) {
      const SceneReader reader = scene_->Read();
      if (std::exchange(previous, reader.tick) == reader.tick) continue;
      last_seen = reader.tick;
      const uint64_t tick = reader.tick - (reader.tick > 1 ? looks % 2 : 0);
      ++looks;
      const auto top = static_cast<double>(tick);
      const double time[] = {top / 8};
      std::vector<double> origins;
      std::vector<float> ways;
      for (uint32_t i = 0; i < kRays; ++i) {
        origins.insert(origins.end(), {1.0 * (i % kBoxes), top + 2, 0});
        ways.insert(ways.end(), {0, -4, 0});
      }
      QueryContext context{reader, collider, kNever};
      EXPECT_TRUE(querier.Cast({origins, ways, {time}}, context, hits).ok());
      EXPECT_EQ(std::ranges::count(hits.fractions, 0.5F), kRays);
      const Probes probes{.bodies = {shapes, {}, {origins, {}}},
                          .margin = INFINITY,
                          .view = {time},
                          .nearest_only = true};
      EXPECT_TRUE(querier.Probe(probes, context, probed).ok());
      EXPECT_EQ(std::ranges::count(probed.contacts.distances, 2.0F), kRays);
    }
    --lookers;
  };
  const std::jthread one(look), other(look);
  for (uint64_t next = 2; lookers > 0; ++next) {
    const auto tick = static_cast<double>(next);
    PoseList poses;
    for (const Body& body : bodies) poses.Add({{body.pose.position.x, tick - 0.25, 0}});
    Step({.time = tick / 8, .moved = ids, .poses = poses.poses()});
  }
  EXPECT_GE(last_seen, kLooks);
}

}  // namespace
}  // namespace hullwire::testing
