#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <tuple>

#include "hullwire/core/query/ray/cast_ray.h"
#include "tests/unit/core/scene/queries/queried_scene.h"

namespace hullwire::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

class RaysTest : public QueriesTest {
 protected:
  RayHits CastAtEveryBody(const RayList& list, bool all_hits) const;

  WorkerPool pool_{3};
  Collider pooled_{{.pool = &pool_}};
};

RayHits RaysTest::CastAtEveryBody(const RayList& list, bool all_hits) const {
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

TEST_F(RaysTest, RaysHitWhatALoopOverAllBodiesFinds) {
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

TEST_F(RaysTest, AShotIsJudgedWhereItsTargetWas) {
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

}  // namespace
}  // namespace hullwire::testing
