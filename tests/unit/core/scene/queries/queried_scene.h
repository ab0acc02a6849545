// A scene with a past, and random questions to it.
#pragma once

#include <gtest/gtest.h>

#include <map>
#include <memory>
#include <string>
#include <tuple>
#include <vector>

#include "hullwire/core/scene/queries/scene_querier.h"
#include "hullwire/core/shapes/solid_bounds.h"
#include "tests/unit/core/oracles/assemblies.h"

namespace hullwire::testing {

inline constexpr auto kNever = [] { return false; };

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

  Status Ask(const Slides& slides, QueryContext& context) {
    return querier_.Slide(slides, context, slide_ends_);
  }

  template <class Query>
  std::string Refusal(const Query& query, ErrorCode code, const QueryLimits& limits = {}) {
    Collider collider({.limits = limits});
    const Status status = Ask(query, collider);
    if (status.ok()) return "no refusal";
    EXPECT_EQ(status.error().code, code) << status.error().message;
    EXPECT_TRUE((std::is_same_v<Query, Rays>     ? ray_hits_.rays.empty()
                 : std::is_same_v<Query, Probes> ? probe_hits_.hits.empty()
                                                 : slide_ends_.positions.empty()));
    return status.error().message;
  }

  Random random_{710};
  Vec3d centre_{0, 0, 0};
  std::vector<ShapePtr> shapes_;
  std::unique_ptr<Scene> scene_ =
      *Scene::Create({.history_seconds = 1, .extrapolation_seconds = 0.15});
  Collider collider_;
  SceneQuerier querier_;
  RayHits ray_hits_;
  ProbeHits probe_hits_;
  SlideEnds slide_ends_;
};

}  // namespace hullwire::testing
