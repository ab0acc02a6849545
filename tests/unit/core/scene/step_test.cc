#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <memory>
#include <numbers>
#include <string>

#include "hullwire/core/shapes/placed_bounds.h"
#include "tests/unit/core/oracles/allocation_count.h"
#include "tests/unit/core/oracles/pair_batch.h"
#include "tests/unit/core/oracles/solids.h"
#include "tests/unit/core/scene/model_scene.h"

namespace hullwire::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

class Steps : public ::testing::Test {
 protected:
  void Create(const SceneOptions& options, const SceneLimits& limits = {}) {
    scene_ = *Scene::Create(options, limits);
  }
  const StepResult& Take(const OwnedStep& step) {
    const Status status = scene_->Step(step.Input(), collider_, result_);
    EXPECT_TRUE(status.ok()) << status.error().message;
    return result_;
  }
  std::string Refusal(const OwnedStep& step, ErrorCode code) {
    const uint64_t tick = scene_->Read().tick;
    const Status status = scene_->Step(step.Input(), collider_, result_);
    EXPECT_EQ(scene_->Read().tick, tick);
    if (status.ok()) return "no error";
    EXPECT_EQ(status.error().code, code);
    return status.error().message;
  }
  Body Ball(BodyId id, double x = 0) const { return {id, ball_, {{x, 0, 0}}}; }

  ShapePtr ball_ = Sphere(1).shape;
  Collider collider_;
  std::unique_ptr<Scene> scene_ = *Scene::Create({});
  StepResult result_;
};

TEST_F(Steps, GiveBackTheMemoryOfACrowdThatHasGone) {
  OwnedStep crowd, gone;
  for (BodyId id = 0; id < 3000; ++id) {
    crowd.put.push_back(Ball(id));
    crowd.put.back().mask = 0;
    gone.remove.push_back(id);
  }
  Take(crowd);
  EXPECT_GT(scene_->memory_bytes(), 30'000'000);
  Take(gone);
  EXPECT_LT(scene_->memory_bytes(), 5'000'000);
}

TEST_F(Steps, ASceneOfManyStepsWorkIsRestoredAtOnce) {
  const SceneLimits limits{.step = {.max_work = 20'000}};
  Create({}, limits);
  const ShapePtr box = Box(1, 1, 1).shape;
  OwnedStep all;
  for (BodyId id = 0; id < 4000; id += 2) {
    const Pose pose{{5.0 * id, 0, 0}};
    const OwnedStep pair{.put = {{id, box, pose}, {id + 1, box, pose}}};
    Take(pair);
    all.put.insert(all.put.end(), pair.put.begin(), pair.put.end());
  }
  EXPECT_THAT(Refusal(all, ErrorCode::kResourceExhausted), HasSubstr("units of work"));
  EXPECT_TRUE(Scene::Restore(scene_->Save(false), limits, collider_).ok());
}

TEST_F(Steps, ErrorsNameTheFieldAndTheCause) {
  using enum ErrorCode;
  Body child = Ball(2, 5);
  child.parent = 1;
  Take({.time = 1, .put = {Ball(1), child}});
  const auto put = [&](auto change) {
    Body body = Ball(1);
    change(body);
    return OwnedStep{.time = 1, .put = {Ball(9), body}};
  };
  EXPECT_EQ(Refusal({.time = 1, .remove = {2, 5}}, kNotFound),
            "remove[1] is 5, which is no body of the scene");
  EXPECT_EQ(Refusal({.time = 1, .remove = {2, 2}}, kInvalidArgument),
            "remove[1] is 2, which the list already holds");
  EXPECT_THAT(Refusal({.time = 1, .remove = {1}}, kFailedPrecondition),
              StartsWith("remove[0] is 1, which is the parent of body 2"));
  EXPECT_EQ(Refusal(OwnedStep{.time = 1}.Move(1, {}).Move(1, {}), kInvalidArgument),
            "moved[1] is 1, which the list already holds");
  EXPECT_EQ(Refusal(OwnedStep{.time = 1, .remove = {2}}.Move(2, {}), kNotFound),
            "moved[0] is 2, which is no body of the scene");
  EXPECT_EQ(Refusal(OwnedStep{.time = 1}.Move(1, {{0, NAN, 0}}), kInvalidArgument),
            "poses.positions[1] is NaN");
  EXPECT_THAT(Refusal(OwnedStep{.time = 1}.Move(1, {{1e15, 0, 0}}), kInvalidArgument),
              StartsWith("the parent of body 2 takes it too far"));
  EXPECT_THAT(Refusal({.time = 1, .moved = {1}}, kInvalidArgument),
              StartsWith("poses.positions has 0 numbers; it needs 3"));
  EXPECT_THAT(Refusal({.time = 0.5}, kInvalidArgument), HasSubstr("clock never falls"));
  EXPECT_EQ(Refusal({.time = NAN}, kInvalidArgument), "time is NaN");
  EXPECT_EQ(Refusal(put([](Body& b) { b.id = 9; }), kInvalidArgument),
            "put[1].id is 9, which the list already holds");
  EXPECT_EQ(Refusal(put([](Body& b) { b.parent = 2; }), kInvalidArgument),
            "put[1].parent is 2, which leads to a cycle of parents");
  EXPECT_EQ(Refusal(put([](Body& b) { b.parent = 4; }), kNotFound),
            "put[1].parent is 4, which is no body of the scene");
  EXPECT_THAT(Refusal(put([](Body& b) { b.margin = INFINITY; }), kInvalidArgument),
              StartsWith("put[1].margin is "));
  EXPECT_EQ(Refusal(put([](Body& b) { b.pose.rotation.w = 0; }), kInvalidArgument),
            "put[1].pose.rotation is all zeros");
  EXPECT_THAT(Refusal(put([](Body& b) { b.ignore.resize(1025); }), kResourceExhausted),
              StartsWith("put[1].ignore has 1025 entries"));
  EXPECT_EQ(scene_->Save(false).bodies.size(), 2);

  EXPECT_THAT(Scene::Create({.margin = -1}).error().message, StartsWith("options.margin is -1"));
  EXPECT_EQ(Scene::Create({.history_seconds = 61}).error().message,
            "options.history_seconds is 61; the limit is 60");
}

TEST_F(Steps, OnePastALimitLeavesTheSceneAsItWas) {
  const auto limited = [](auto change) {
    SceneLimits limits;
    change(limits);
    return limits;
  };
  const std::pair<SceneLimits, const char*> cases[] = {
      {limited([](SceneLimits& l) { l.max_bodies = 20; }), "bodies"},
      {limited([](SceneLimits& l) { l.step.max_candidates = 100; }), "candidates"},
      {limited([](SceneLimits& l) { l.step.max_pairs = 10; }), "candidates"},
      {limited([](SceneLimits& l) { l.step.max_pairs = 100; }), "pairs in contact"},
      {limited([](SceneLimits& l) { l.step.max_contacts = 100; }), "contacts"},
      {limited([](SceneLimits& l) { l.step.max_work = 1000; }), "work"}};
  for (const auto& [limits, cause] : cases) {
    Create({}, limits);
    Take({.put = {Ball(1), Ball(2, 1), Ball(3, 9)}});
    OwnedStep pile{.remove = {2}};
    for (BodyId id = 3; id < 23; ++id) pile.put.push_back(Ball(id));
    EXPECT_THAT(Refusal(pile, ErrorCode::kResourceExhausted), HasSubstr(cause));
    EXPECT_THAT(Take({}).contacts.bodies, ElementsAre(1, 2));
    EXPECT_THAT(result_.collisions.exited, IsEmpty());
    EXPECT_THAT(Take(OwnedStep{}.Move(1, {{8, 0, 0}})).contacts.bodies, ElementsAre(1, 3));
  }
}

TEST_F(Steps, PairsAtRestCostNoWork) {
  SceneLimits limits;
  limits.step.max_work = 1000;
  Create({}, limits);
  for (BodyId id = 0; id < 200; ++id) Take({.put = {Ball(id, 1.5 * id)}});
  OwnedStep unchanged;
  for (BodyId id = 0; id < 200; ++id) unchanged.Move(id, Ball(id, 1.5 * id).pose);
  EXPECT_EQ(Take(unchanged).contacts.size(), 199);
  EXPECT_THAT(result_.changed.ids, IsEmpty());
}

TEST_F(Steps, AChildFollowsItsParent) {
  Body hand = Ball(1, 3);
  hand.parent = 2;
  Take({.put = {hand, Ball(2), {3, ball_, {{10, 4, 0}}}}});
  Take(OwnedStep{}.Move(2, {{10, 0, 0}, Turn({0, 0, 1}, std::numbers::pi / 2)}));
  EXPECT_THAT(result_.collisions.entered, ElementsAre(1, 3));
  EXPECT_THAT(result_.changed.ids, ElementsAre(1, 2));
  EXPECT_NEAR(result_.changed.positions[1], 3, 1e-6);
  EXPECT_EQ(scene_->Save(false).bodies[0].pose.position.x, 3);
}

TEST_F(Steps, ABulletPassesNoThinWallOrTriggerUnseen) {
  Random random(1);
  const ShapePtr sheet = Box(1e-3, 2, 2).shape;
  Body bullet{3, Hull(PrismPoints(5, 0.005, 0.01)).shape, {{-500, 0, 0}}};
  bullet.detection = Detection::kContinuous;
  Take({.put = {{1, sheet, {}, BodyType::kStatic},
                {2, sheet, {{1, 0, 0}}, BodyType::kStatic, /*trigger=*/true},
                bullet}});
  for (size_t i = 0; i < Cases(100); ++i) {
    const Vec3d end{(i % 2 == 0 ? 1 : -1) * random.Scale(2, 1e3), random.Uniform(-1, 1), 0};
    Take(OwnedStep{}.Move(3, {end, random.Rotation()}));
    EXPECT_THAT(result_.impacts.bodies, ElementsAre(1, 3));
    EXPECT_THAT(result_.triggers.entered, ElementsAre(2, 3));
    EXPECT_THAT(result_.triggers.exited, ElementsAre(2, 3));
  }
}

TEST_F(Steps, StandingOnAFloorDoesNotHideItsWall) {
  const ShapePtr level = MustCook(CompoundDefinition{
      {{Box(9, 1, 9).shape, {{0, -1, 0}}}, {Box(0.01, 3, 9).shape, {{5, 0, 0}}}}});
  Body runner{2, ball_, {{0, 0.99, 0}}};
  runner.detection = Detection::kContinuous;
  Take({.put = {{1, level, {}, BodyType::kStatic}, runner}});
  Take(OwnedStep{}.Move(2, {{8, 0.99, 0}}));
  EXPECT_THAT(result_.impacts.parts, ElementsAre(1, 0));
  EXPECT_THAT(result_.impacts.fractions, ElementsAre(::testing::FloatNear(3.99F / 8, 1e-5F)));
  EXPECT_THAT(Take(OwnedStep{}.Move(2, {{7, 0.99, 0}})).impacts.bodies, IsEmpty());
}

TEST_F(Steps, ATurningBladeIsSweptToo) {
  Body blade{1, Box(3, 0.01, 0.1).shape};
  blade.detection = Detection::kContinuousDynamic;
  Take({.put = {blade, {2, Sphere(0.09).shape, {{0, 2.9, 0}}}}});
  Take(OwnedStep{}.Move(1, {{0, 0, 0}, Turn({0, 0, 1}, 3)}));
  ASSERT_EQ(result_.impacts.size(), 1);
  EXPECT_NEAR(result_.impacts.fractions[0], (std::numbers::pi / 2 - std::asin(0.1 / 2.9)) / 3,
              1e-4);
}

TEST_F(Steps, AWarmOneAllocatesNothing) {
  Random random(2);
  std::vector<OwnedStep> steps(8);
  OwnedStep first;
  const ShapePtr rock = Hull(RockPoints(random, 12)).shape;
  for (BodyId id = 0; id < 300; ++id) {
    first.put.push_back({id, rock, random.PoseWithin(3)});
    for (size_t i = 0; i < steps.size(); ++i) {
      if (i < 4 || id % 7 == i) steps[i].Move(id, random.PoseWithin(3));
    }
  }
  Take(first);
  const auto cycle = [&] {
    for (int round = 0; round < 5; ++round) {
      for (const OwnedStep& step : steps) Take(step);
    }
  };
  for (int warming = 0; warming < 4; ++warming) cycle();
  EXPECT_EQ(AllocationsDuring(cycle), 0);
}

TEST(PlacedBounds, HoldTheShapeAllTheWay) {
  Random random(3);
  for (size_t i = 0; i < Cases(300); ++i) {
    const Solid solid = random.Pick(i % 2 == 0 ? PolytopeFamilies() : RoundFamilies()).make(random);
    const Pose from = random.PoseWithin(3);
    const Vec3d axis = random.Direction(), travel = random.InCube(random.Scale(1e-3, 3));
    const double angle = random.Scale(1e-3, 3.14);
    const auto at = [&](double share) {
      return Pose{from.position + travel * share,
                  Compose(from, {{0, 0, 0}, Turn(axis, angle * share)}).rotation};
    };
    const double bound = TurnBound(from.rotation, at(1).rotation);
    EXPECT_TRUE(bound >= angle - 1e-6 && bound <= angle * (1 + angle * angle / 10) + 1e-6) << angle;
    const WorldBounds swept = SweptBounds(*solid.shape, from, at(1), 0);
    for (int step = 0; step <= 16; ++step) {
      const ExactConvex placed = solid.exact.Moved(ToTransform(at(step / 16.0)));
      for (const WorldBounds& bounds : {swept, PlacedBounds(*solid.shape, at(step / 16.0), 0)}) {
        for (int along = 0; along < 3; ++along) {
          EXPECT_LE(placed.Extent(kIdentityTransform.rotation[along]), bounds.max[along]);
          EXPECT_LE(placed.Extent(-kIdentityTransform.rotation[along]), -bounds.min[along]);
        }
      }
    }
  }
}

TEST(AllPairs, AreTheHitsOfAListOfEveryPair) {
  Random random(4);
  std::vector<Solid> solids = {Box(0.5, 0.2, 0.3), Capsule(0.2, 0.5), Hull(RockPoints(random, 12))};
  // What is far below terrain hits it too.
  const ShapePtr terrain = MustCook(HeightFieldDefinition{2, 2, {0, 0.2F, 0, 0.1F}, 1, 1});
  const ShapePtr raft = MustCook(CompoundDefinition{{{terrain, random.PoseWithin(1)}}});
  const std::vector shapes = {solids[0].shape.get(), solids[1].shape.get(), solids[2].shape.get(),
                              terrain.get(), raft.get()};
  OwnedStep starts, ends;
  std::vector<uint32_t> every;
  for (uint32_t body = 0; body < 90; ++body) {
    const Pose pose = random.PoseWithin(3);
    starts.Move(body, pose);
    ends.Move(body, Compose(pose, random.PoseWithin(1)));
    for (uint32_t later = body + 1; later < 90; ++later) every.insert(every.end(), {body, later});
  }
  for (const auto& [margin, swept] :
       {std::pair{0.0F, false}, {0.3F, false}, {INFINITY, false}, {0.0F, true}}) {
    CollideQuery listed, all;
    listed.bodies = {shapes, {}, starts.Input().poses};
    listed.margin = margin;
    if (swept) listed.end_poses = ends.Input().poses;
    all = listed;
    listed.pairs = every;
    all.all_pairs = true;
    CollideResult expected = CollideEverywhere(listed);
    expected.hits.clear();
    expected.contacts.pairs.clear();
    EXPECT_GT(expected.contacts.size(), 10);
    EXPECT_TRUE(SameBits(CollideEverywhere(all), expected));
    all.detail = Detail::kFlags;
    listed.detail = Detail::kDeepest;
    std::vector<uint32_t> hitting;
    const CollideResult flags = CollideEverywhere(listed);
    for (size_t pair = 0; pair < flags.hits.size(); ++pair) {
      if (flags.hits[pair] != 0)
        hitting.insert(hitting.end(), {every[2 * pair], every[2 * pair + 1]});
    }
    EXPECT_THAT(CollideEverywhere(all).contacts.bodies, ::testing::ElementsAreArray(hitting));
  }
}

TEST(PartingAxes, NeverChangeAnAnswer) {
  Random random(5);
  PairBatch batch;
  std::vector<Vec3> axes;
  for (size_t i = 0; i < Cases(1000); ++i) {
    batch.Add(Hull(RockPoints(random, 10)).shape, random.PoseWithin(0.6),
              Hull(RockPoints(random, 20)).shape, random.PoseWithin(0.6));
    axes.push_back(Cast<float>(random.Direction() * random.Pick<double>({0, 0.5, 1, 1, 50, NAN})));
  }
  for (const float margin : {0.0F, 0.1F}) {
    CollideQuery query = batch.Query(Detail::kManifold);
    query.margin = margin;
    const CollideResult cold = CollideEverywhere(query);
    const std::vector<Vec3> given = axes;
    query.parting_axes = axes;
    EXPECT_TRUE(SameBits(CollideEverywhere(query), cold));
    size_t learned = 0;
    for (size_t i = 0; i < axes.size(); ++i) {
      learned +=
          cold.hits[i] == 0 && std::abs(Length(axes[i] - given[i])) > 0 && Length(axes[i]) > 0.99;
    }
    EXPECT_GT(learned, 10);
  }
}

}  // namespace
}  // namespace hullwire::testing
