#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <vector>

#include "tests/unit/core/scene/queries/queried_scene.h"

namespace hullwire::testing {
namespace {

using ::testing::ElementsAre;

class ProbesTest : public QueriesTest {
 protected:
  ProbeHits CollideWithEveryBody(const ProbeList& list, const Probes& probes);
  void ExpectProbesMatch(const ProbeList& list, Probes probes);

  WorkerPool pool_{3};
  Collider pooled_{{.pool = &pool_}};
};

// One cold Collide of each pair.
ProbeHits ProbesTest::CollideWithEveryBody(const ProbeList& list, const Probes& probes) {
  ProbeHits expected;
  const auto collide = [&](uint32_t a, uint32_t b, const Shape* shape, const Pose& start,
                           const Pose& end, Contacts& out) {
    const Shape* const shapes[] = {list.shapes[a], shape};
    PoseList starts, ends;
    for (const Pose& pose : {list.starts[a], start}) starts.Add(pose);
    for (const Pose& pose : {list.ends[a], end}) ends.Add(pose);
    CollideQuery query;
    query.bodies = {shapes, {}, starts.poses()};
    query.detail = probes.detail;
    query.margin = probes.margin;
    if (probes.end_poses) query.end_poses = ends.poses();
    query.closest_approach = probes.closest_approach;
    query.sweep_filter = probes.sweep_filter;
    CollideResult result;
    ASSERT_TRUE(collider_.Collide(query, result).ok());
    expected.hits[a / probes.set_size] |= result.hits[0];
    for (uint32_t& body : result.contacts.bodies) body = body == 0 ? a : b;
    for (uint32_t& body : result.contacts.truncated) body = body == 0 ? a : b;
    out.Append(result.contacts);
  };
  for (uint32_t first = 0; first < list.shapes.size(); first += probes.set_size) {
    const bool expired =
        std::ranges::any_of(probes.view.times.subspan(first, probes.set_size), IsExpired);
    expected.hits.push_back(expired ? 1 : 0);
    if (expired) {
      expected.expired.push_back(first / probes.set_size);
      continue;
    }
    for (uint32_t a = first; a < first + probes.set_size; ++a) {
      for (const auto& [id, body] : Visible(list.views, a)) {
        collide(a, id, body.shape, body.pose, body.pose, expected.contacts);
      }
    }
    for (size_t i = 0; i < probes.self_pairs.size(); i += 2) {
      const uint32_t a = first + probes.self_pairs[i], b = first + probes.self_pairs[i + 1];
      collide(a, b, list.shapes[b], list.starts[b], list.ends[b], expected.self_contacts);
    }
  }
  return expected;
}

void KeepNearest(const Probes& probes, ProbeHits& hits) {
  using Key = std::tuple<float, float, float, int, uint32_t, uint32_t>;
  const Contacts all[] = {std::move(hits.contacts), std::move(hits.self_contacts)};
  std::map<uint32_t, std::map<Key, RowRange>> sets;
  for (int self = 0; self < 2; ++self) {
    const Contacts& rows = all[self];
    for (uint32_t row = 0, point = 0; row < rows.size(); point += rows.point_counts[row++]) {
      const float distance = rows.distances[row];
      const uint32_t a = rows.bodies[2 * row], b = rows.bodies[2 * row + 1];
      sets[a / probes.set_size].emplace(
          Key{probes.closest_approach && distance > 0 ? distance : 0,
              probes.end_poses ? rows.fractions[row] : 0, distance, self, a, b},
          RowRange{row, 1, point, rows.point_counts[row]});
    }
  }
  hits.contacts = {};
  hits.self_contacts = {};
  for (const auto& [set, rows] : sets) {
    const int self = std::get<3>(rows.begin()->first);
    (self != 0 ? hits.self_contacts : hits.contacts).AppendRows(all[self], rows.begin()->second);
  }
}

void ProbesTest::ExpectProbesMatch(const ProbeList& list, Probes probes) {
  ProbeHits expected = CollideWithEveryBody(list, probes);
  for (const bool nearest_only : {false, true}) {
    SCOPED_TRACE(nearest_only ? "nearest" : "all");
    probes.nearest_only = nearest_only;
    if (nearest_only) KeepNearest(probes, expected);
    const Status status = Ask(probes, pooled_);
    ASSERT_TRUE(status.ok()) << status.error().message;
    EXPECT_EQ(probe_hits_.hits, expected.hits);
    EXPECT_EQ(probe_hits_.expired, expected.expired);
    EXPECT_EQ(probe_hits_.contacts.bodies, expected.contacts.bodies);
    EXPECT_EQ(probe_hits_.self_contacts.bodies, expected.self_contacts.bodies);
    EXPECT_TRUE(probe_hits_.contacts == expected.contacts);
    EXPECT_TRUE(probe_hits_.self_contacts == expected.self_contacts);
  }
}

TEST_F(ProbesTest, ProbesGiveTheBitsOfAColdCollideWithEveryBody) {
  Populate(40, false, {3e6, -2e6, 1e6});
  const uint32_t self_pairs[] = {2, 0, 0, 1};
  size_t rows = 0, self_rows = 0, misses = 0;
  for (size_t i = 0; i < Cases(60) && !HasFailure(); ++i) {
    SCOPED_TRACE(i);
    ProbeList list = AnyProbes(12);
    list.views.triggers = random_.Coin();
    Probes probes = list.probes();
    probes.detail = static_cast<Detail>(i % 4);
    probes.margin = std::vector<float>{0, 0.8F, INFINITY}[i / 4 % 3];
    const size_t motion = i / 12 % 5;
    if (motion > 0) probes.end_poses = list.end_list.poses();
    probes.closest_approach = motion == 2;
    if (motion == 3) probes.sweep_filter = SweepFilter::kNewParts;
    if (motion == 4) probes.sweep_filter = SweepFilter::kApproaching;
    probes.set_size = random_.Coin() ? 1 : 3;
    if (probes.set_size == 3) probes.self_pairs = self_pairs;
    ExpectProbesMatch(list, probes);
    rows += probe_hits_.contacts.size();
    self_rows += probe_hits_.self_contacts.size();
    misses += std::ranges::count(probe_hits_.hits, 0);
  }
  EXPECT_GT(rows, Cases(50));
  EXPECT_GT(self_rows, 0U);
  EXPECT_GT(misses, 0U);
}

TEST_F(ProbesTest, ManyProbesKeepTheirOrderAcrossBatches) {
  Populate(60, true);
  const ProbeList list = AnyProbes(1500);
  const uint32_t self_pairs[] = {0, 2};
  Probes probes = list.probes();
  probes.margin = 1.5;
  probes.set_size = 3;
  probes.self_pairs = self_pairs;
  ExpectProbesMatch(list, probes);
}

TEST_F(ProbesTest, TheNearestAtAnyDistanceIsFoundWithoutTestingEveryBody) {
  const ShapePtr ball = Sphere(0.25).shape;
  std::vector<Body> bodies;
  bodies.reserve(1000);
  for (uint32_t i = 0; i < 1000; ++i) bodies.push_back({i, ball, {{1.0 * i, 0, 0}}});
  Step({.put = bodies});
  const Shape* const shapes[] = {ball.get()};
  const double start[] = {500.25, 3, 0}, end[] = {500.25, 2, 0};
  Collider frugal({.limits = {.max_candidates = 30}});
  for (int motion = 0; motion < 3; ++motion) {
    Probes probes{.bodies = {shapes, {}, {start, {}}}, .margin = INFINITY, .nearest_only = true};
    if (motion > 0) probes.end_poses = Poses{end, {}};
    probes.closest_approach = motion == 2;
    ASSERT_TRUE(Ask(probes, frugal).ok());
    ASSERT_THAT(probe_hits_.contacts.bodies, ElementsAre(0, 500));
    EXPECT_NEAR(probe_hits_.contacts.distances[0], std::hypot(0.25, motion == 2 ? 2 : 3) - 0.5,
                1e-5);
    probes.nearest_only = false;
    EXPECT_FALSE(Ask(probes, frugal).ok());
  }
}

TEST_F(ProbesTest, TerrainAsAProbeHitsWhatIsFarBelowIt) {
  const Body buried[] = {{1, Sphere(1).shape, {{2, -100, 2}}}};
  Step({.put = buried});
  const ShapePtr terrain = MustCook(LevelField(1, 4));
  const Shape* const shapes[] = {terrain.get()};
  const double starts[] = {0, 0, 0, 9, 0, 0}, ends[] = {0, 1, 0, 9, 1, 0};
  Probes probes{.bodies = {shapes, {}, {starts, {}}}};
  for (const bool sweeps : {false, true}) {
    if (sweeps) probes.end_poses = Poses{ends, {}};
    ASSERT_TRUE(Ask(probes, collider_).ok());
    EXPECT_THAT(probe_hits_.hits, ElementsAre(1, 0));
  }
}

}  // namespace
}  // namespace hullwire::testing
