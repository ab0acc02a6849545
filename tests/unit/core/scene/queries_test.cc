#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <map>
#include <memory>
#include <string>
#include <thread>
#include <tuple>
#include <vector>

#include "hullwire/core/query/ray/cast_ray.h"
#include "hullwire/core/scene/queries/scene_querier.h"
#include "hullwire/core/shapes/solid_bounds.h"
#include "tests/unit/core/oracles/allocation_count.h"
#include "tests/unit/core/oracles/assemblies.h"

namespace hullwire::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

constexpr auto kNever = [] { return false; };

struct PoseList {
  void Add(const Pose& pose) {
    const auto& [at, turn] = pose;
    positions.insert(positions.end(), {at.x, at.y, at.z});
    rotations.insert(rotations.end(), {turn.x, turn.y, turn.z, turn.w});
  }
  Poses poses() const { return {positions, rotations}; }

  std::vector<double> positions;
  std::vector<float> rotations;
};

struct ViewList {
  View view() const { return {times, masks, groups, triggers}; }

  std::vector<double> times;
  std::vector<uint32_t> masks, groups;
  bool triggers = false;
};

struct ProbeList {
  Probes probes() const {
    return {.bodies = {shapes, {}, start_list.poses()}, .view = views.view()};
  }

  std::vector<const Shape*> shapes;
  std::vector<Pose> starts, ends;
  PoseList start_list, end_list;
  ViewList views;
};

struct RayList {
  Rays rays(bool all_hits) const { return {origins, displacements, views.view(), all_hits}; }

  std::vector<double> origins;
  std::vector<float> displacements;
  ViewList views;
};

class QueriesTest : public ::testing::Test {
 protected:
  void Step(const StepInput& input) {
    StepResult result;
    const Status status = scene_->Step(input, collider_, result);
    ASSERT_TRUE(status.ok()) << status.error().message;
  }

  // Bodies of every kind and trait about `centre`, some in one place, that move, go and come.
  void Populate(size_t count, bool convex_only, const Vec3d& centre = {0, 0, 0}) {
    centre_ = centre;
    while (shapes_.size() < 16) {
      const bool convex = convex_only || shapes_.size() % 4 != 0;
      ShapePtr shape = random_.Pick(convex ? ConvexKinds() : PartedKinds()).make(random_).shape;
      if (!HasTerrain(*shape)) shapes_.push_back(std::move(shape));
    }
    std::vector<Body> bodies;
    for (uint32_t i = 0; i < count; ++i) {
      Body body{.id = i * 7919 % 10007, .shape = random_.Pick(shapes_), .pose = AnyPose()};
      if (i % 5 == 4)
        std::tie(body.shape, body.pose) = std::tie(bodies.back().shape, bodies.back().pose);
      body.type = i % 2 == 0 ? BodyType::kStatic : BodyType::kKinematic;
      body.trigger = i % 7 == 0;
      body.layers = 1 + random_.Below(7);
      body.mask = 0;
      body.group = random_.Below(4);
      bodies.push_back(body);
    }
    if (!convex_only) {
      const HeightFieldDefinition field = LevelField(4, 4);
      bodies.push_back(
          {20'000, MustCook(field), {centre + Vec3d{-8, -2.5, -8}}, BodyType::kStatic});
    }
    Step({.time = 0, .put = bodies});
    for (size_t tick = 1; tick <= 3; ++tick) {
      std::vector<BodyId> moved;
      PoseList poses;
      for (size_t i = 11; i < count; i += 2) {
        moved.push_back(bodies[i].id);
        poses.Add({bodies[i].pose.position + random_.InCube(0.4), random_.Rotation()});
      }
      const BodyId gone[] = {bodies[tick].id};
      bodies[tick + 4].pose = AnyPose();
      Step({0.25 * static_cast<double>(tick), gone, {&bodies[tick + 4], 1}, moved, poses.poses()});
    }
  }

  Pose AnyPose() { return {centre_ + random_.InCube(3), random_.Rotation()}; }

  void AddView(ViewList& views) {
    views.times.push_back(random_.Coin() ? 0.75 : random_.Uniform(-0.05, 0.95));
    views.masks.push_back(random_.Coin() ? ~0U : random_.Below(8));
    views.groups.push_back(random_.Below(5));
  }

  RayList AnyRays(size_t count) {
    RayList list;
    for (size_t i = 0; i < count; ++i) {
      const Vec3d origin = AnyPose().position;
      const Vec3 way = Cast<float>(random_.Direction() * (i % 50 == 0 ? 0 : random_.Scale(1, 30)));
      list.origins.insert(list.origins.end(), {origin.x, origin.y, origin.z});
      list.displacements.insert(list.displacements.end(), {way.x, way.y, way.z});
      AddView(list.views);
    }
    return list;
  }

  ProbeList AnyProbes(size_t count) {
    ProbeList list;
    for (size_t i = 0; i < count; ++i) {
      Pose start = AnyPose();
      if (i % 3 != 0) start.position = list.starts.back().position + random_.InCube(0.9);
      const Pose end{start.position + random_.InCube(3),
                     random_.Coin() ? start.rotation : random_.Rotation()};
      list.shapes.push_back(random_.Pick(shapes_).get());
      list.starts.push_back(start);
      list.ends.push_back(end);
      list.start_list.Add(start);
      list.end_list.Add(end);
      AddView(list.views);
    }
    return list;
  }

  static bool IsExpired(double time) { return time < 0 || time > 0.75 + 0.15; }

  // Every body that an item sees, by id, with no search to leave any out.
  std::map<BodyId, SeenBody> Visible(const ViewList& views, size_t item) const {
    std::map<BodyId, SeenBody> seen;
    const auto keep = [&](const SeenBody& body) {
      const BodyTraits& traits = *body.traits;
      const bool ignored = traits.group != 0 && traits.group == views.groups[item];
      const bool hidden = traits.trigger && !views.triggers;
      if ((traits.layers & views.masks[item]) != 0 && !ignored && !hidden) seen[traits.id] = body;
      return true;
    };
    scene_->Read().history.ForEachOverlap(views.times[item], Grown({centre_, centre_}, 1e3), keep);
    return seen;
  }

  template <class Query>
  Status Ask(const Query& query, Collider& collider) {
    const SceneReader reader = scene_->Read();
    QueryContext context{reader, collider, kNever};
    return Ask(query, context);
  }
  Status Ask(const Rays& rays, QueryContext& context) {
    return querier_.Cast(rays, context, ray_hits_);
  }
  Status Ask(const Probes& probes, QueryContext& context) {
    return querier_.Probe(probes, context, probe_hits_);
  }

  template <class Query>
  std::string Refusal(const Query& query, ErrorCode code, const QueryLimits& limits = {}) {
    Collider collider({.limits = limits});
    const Status status = Ask(query, collider);
    if (status.ok()) return "no refusal";
    EXPECT_EQ(status.error().code, code) << status.error().message;
    EXPECT_TRUE((std::is_same_v<Query, Rays> ? ray_hits_.rays.empty() : probe_hits_.hits.empty()));
    return status.error().message;
  }

  RayHits CastAtEveryBody(const RayList& list, bool all_hits) const;
  ProbeHits CollideWithEveryBody(const ProbeList& list, const Probes& probes);
  void ExpectProbesMatch(const ProbeList& list, Probes probes);

  Random random_{710};
  Vec3d centre_{0, 0, 0};
  std::vector<ShapePtr> shapes_;
  std::unique_ptr<Scene> scene_ =
      *Scene::Create({.history_seconds = 1, .extrapolation_seconds = 0.15});
  WorkerPool pool_{3};
  Collider collider_;
  Collider pooled_{{.pool = &pool_}};
  SceneQuerier querier_;
  RayHits ray_hits_;
  ProbeHits probe_hits_;
};

RayHits QueriesTest::CastAtEveryBody(const RayList& list, bool all_hits) const {
  const auto always = [](uint64_t /*work*/) { return true; };
  Allowance allowance(always);
  RayEffort effort{allowance};
  RayHits expected;
  for (uint32_t i = 0; i < list.views.times.size(); ++i) {
    if (IsExpired(list.views.times[i])) {
      expected.expired.push_back(i);
      continue;
    }
    const double* const from = &list.origins[3 * i];
    const float* const by = &list.displacements[3 * i];
    const Ray ray = Ray::Of({from[0], from[1], from[2]}, {by[0], by[1], by[2]});
    std::map<std::tuple<double, BodyId, uint32_t>, Vec3d> normals;
    for (const auto& [id, body] : Visible(list.views, i)) {
      const Transform place = ToTransform(body.pose);
      Column<RayHit> hits;
      AppendAllHits(*body.shape, ray.InFrame(place), effort, hits);
      for (const RayHit& hit : hits) {
        normals[{hit.fraction, id, hit.part}] =
            hit.fraction > 0 ? Rotate(place.rotation, hit.normal) : ray.Backwards();
      }
    }
    for (const auto& [key, normal] : normals) {
      const auto [fraction, id, part] = key;
      expected.rays.push_back(i);
      expected.bodies.push_back(id);
      expected.parts.push_back(part);
      expected.fractions.push_back(static_cast<float>(fraction));
      for (int axis = 0; axis < 3; ++axis) {
        expected.points.push_back(ray.At(fraction)[axis]);
        expected.normals.push_back(static_cast<float>(normal[axis]));
      }
      if (!all_hits) break;
    }
  }
  return expected;
}

TEST_F(QueriesTest, RaysHitWhatALoopOverAllBodiesFinds) {
  Populate(120, false, {3e6, -2e6, 1e6});
  RayList list = AnyRays(Cases(1200));
  for (const bool all_hits : {false, true}) {
    list.views.triggers = all_hits;
    const RayHits expected = CastAtEveryBody(list, all_hits);
    ASSERT_GT(expected.rays.size(), Cases(300));
    ASSERT_FALSE(expected.expired.empty());
    for (Collider* collider : {&collider_, &pooled_}) {
      ASSERT_TRUE(Ask(list.rays(all_hits), *collider).ok());
      EXPECT_EQ(ray_hits_.rays, expected.rays);
      EXPECT_EQ(ray_hits_.bodies, expected.bodies);
      EXPECT_EQ(ray_hits_.parts, expected.parts);
      EXPECT_EQ(ray_hits_.fractions, expected.fractions);
      EXPECT_EQ(ray_hits_.points, expected.points);
      EXPECT_EQ(ray_hits_.normals, expected.normals);
      EXPECT_EQ(ray_hits_.expired, expected.expired);
    }
  }
}

TEST_F(QueriesTest, AShotIsJudgedWhereItsTargetWas) {
  const Body target[] = {{.id = 7, .shape = Sphere(0.25).shape, .group = 3}};
  Step({.time = 0, .put = target});
  for (int tick = 1; tick <= 20; ++tick) {
    const double position[] = {1.0 * tick, 0, 0};
    Step({.time = tick / 10.0, .moved = {&target[0].id, 1}, .poses = {position, {}}});
  }
  const double origins[] = {15.5, 0, -10, 21, 0, -10, 20, 0, -10, 2, 0, -10};
  const float ways[] = {0, 0, 20, 0, 0, 20, 0, 0, 20, 0, 0, 20};
  const double times[] = {1.55, 2.1, 3, 0.2};
  const auto shoot = [&](const View& view) -> const Column<uint32_t>& {
    EXPECT_TRUE(Ask(Rays{origins, ways, view}, collider_).ok());
    return ray_hits_.rays;
  };
  EXPECT_THAT(shoot({}), ElementsAre(2));
  EXPECT_THAT(shoot({.times = times}), ElementsAre(0, 1));
  EXPECT_THAT(ray_hits_.expired, ElementsAre(2, 3));
  EXPECT_THAT(shoot({.times = {times, 1}}), ElementsAre(0));
  EXPECT_THAT(ray_hits_.bodies, ElementsAre(7));
  EXPECT_NEAR(ray_hits_.points[2], -0.25, 1e-9);
  EXPECT_NEAR(ray_hits_.normals[2], -1, 1e-7);
  EXPECT_THAT(shoot({.ignore_groups = {&target[0].group, 1}}), IsEmpty());
}

// One cold Collide of each pair.
ProbeHits QueriesTest::CollideWithEveryBody(const ProbeList& list, const Probes& probes) {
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

void QueriesTest::ExpectProbesMatch(const ProbeList& list, Probes probes) {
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

TEST_F(QueriesTest, ProbesGiveTheBitsOfAColdCollideWithEveryBody) {
  Populate(40, false, {3e6, -2e6, 1e6});
  const uint32_t self_pairs[] = {2, 0, 0, 1};
  size_t rows = 0, self_rows = 0, misses = 0;
  for (size_t i = 0; i < Cases(48) && !HasFailure(); ++i) {
    SCOPED_TRACE(i);
    ProbeList list = AnyProbes(12);
    list.views.triggers = random_.Coin();
    Probes probes = list.probes();
    probes.detail = static_cast<Detail>(i % 4);
    probes.margin = std::vector<float>{0, 0.8F, INFINITY}[i / 4 % 3];
    const size_t motion = i / 12 % 4;
    if (motion > 0) probes.end_poses = list.end_list.poses();
    probes.closest_approach = motion == 2;
    probes.sweep_filter = motion == 3 ? SweepFilter::kNewParts : SweepFilter::kNone;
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

TEST_F(QueriesTest, ManyProbesKeepTheirOrderAcrossBatches) {
  Populate(60, true);
  const ProbeList list = AnyProbes(1500);
  const uint32_t self_pairs[] = {0, 2};
  Probes probes = list.probes();
  probes.margin = 1.5;
  probes.set_size = 3;
  probes.self_pairs = self_pairs;
  ExpectProbesMatch(list, probes);
}

TEST_F(QueriesTest, TheNearestAtAnyDistanceIsFoundWithoutTestingEveryBody) {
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

TEST_F(QueriesTest, TerrainAsAProbeHitsWhatIsFarBelowIt) {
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

TEST_F(QueriesTest, BadInputIsRefusedByName) {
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
  EXPECT_THAT(refusal(Probes{.bodies = bodies, .view = good.views.view()}), HasSubstr("per probe"));
  list.start_list.positions[2] = NAN;
  EXPECT_EQ(refusal(list.probes()), "bodies.poses.positions[2] is NaN");
}

TEST_F(QueriesTest, LimitsHoldOverAWholeRequest) {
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

TEST_F(QueriesTest, AnEmptySceneOrQueryHasNoHits) {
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

TEST_F(QueriesTest, NothingAllocatesOnceWarm) {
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

TEST_F(QueriesTest, QueriesBesideStepsSeeWholeSteps) {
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
