// Random steps, failed steps and rewinds against a scene that does everything by brute force.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <memory>

#include "tests/unit/core/oracles/solids.h"
#include "tests/unit/core/scene/model_scene.h"

namespace hullwire::testing {
namespace {

using ::testing::ElementsAreArray;

std::vector<ShapePtr> ShapesOfEveryKind(Random& random) {
  std::vector<ShapePtr> shapes = {Box(0.5, 0.3, 0.4).shape, Box(2, 0.02, 2).shape,
                                  Sphere(0.5).shape,        Capsule(0.2, 0.6).shape,
                                  Cylinder(0.4, 0.3).shape, Point().shape};
  for (int i = 0; i < 8; ++i) shapes.push_back(Hull(RockPoints(random, 8 + 4 * i)).shape);
  shapes.push_back(MustCook(
      MeshDefinition{{0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1}, {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3}}));
  shapes.push_back(MustCook(HeightFieldDefinition{2, 3, {0, 0.2F, 0, 0.1F, 0, 0.3F}, 1, 1}));
  shapes.push_back(
      MustCook(CompoundDefinition{{{shapes[0], {{-0.5, 0, 0}}}, {shapes[2], {{0.6, 0, 0}}}}}));
  return shapes;
}

class Trial {
 public:
  explicit Trial(uint64_t salt)
      : random_(salt),
        options_{.margin = salt % 2 == 0 ? 0 : 0.05F,
                 .history_seconds = 2,
                 .dynamic_contacts_only = salt % 3 == 0},
        plain_(salt % 4 == 0),
        origin_(salt % 2 == 0 ? Vec3d{0, 0, 0} : Vec3d{6e6, -3e6, 1e3}),
        shapes_(ShapesOfEveryKind(random_)),
        collider_({.instruction_set = random_.Pick(AvailableInstructionSets()), .pool = &pool_}),
        model_(options_),
        scene_(*Scene::Create(options_, {}, collider_.options().instruction_set)) {}

  void Run(size_t steps) {
    double first_time = 0;
    for (size_t tick = 1; tick <= steps && !::testing::Test::HasFailure(); ++tick) {
      SCOPED_TRACE(tick);
      const OwnedStep step = NextStep();
      if (tick > 1 && random_.Below(3) == 0) FailLike(step);
      ASSERT_TRUE(scene_->Step(step.Input(), collider_, result_).ok());
      EXPECT_EQ(result_.tick, tick);
      Compare(model_.Step(step));
      time_ = step.time;
      if (tick == 1) first_time = time_;
      if (time_ - 2 > first_time) Rewind(random_.Coin() ? time_ : time_ - random_.Uniform(0, 2));
      if (random_.Below(40) == 0) scene_ = *Scene::Restore(scene_->Save(true), {}, collider_);
    }
    EXPECT_GT(events_, steps / 2);
    EXPECT_GT(failures_, steps / 8);
  }

 private:
  BodyId AnyId() { return static_cast<BodyId>(random_.Below(40)) * 100'000'007U; }

  Body NewBody(BodyId id) {
    const auto rarely = [&] { return random_.Below(6) == 0; };
    Body body{.id = id, .shape = random_.Pick(shapes_), .pose = random_.PoseWithin(1.8)};
    body.pose.position = body.pose.position + origin_;
    body.type = static_cast<BodyType>(random_.Below(3));
    body.trigger = rarely();
    if (rarely()) body.layers = 1 + random_.Below(3);
    if (rarely()) body.mask = random_.Below(4);
    if (rarely()) body.group = 1 + random_.Below(2);
    if (rarely()) body.ignore = {AnyId(), AnyId(), AnyId()};
    if (!plain_ && rarely()) body.detection = static_cast<Detection>(random_.Below(4));
    if (!plain_ && rarely()) body.margin = 0.2F;
    return body;
  }

  OwnedStep NextStep() {
    OwnedStep step{.time = time_ + (random_.Below(10) == 0 ? 0 : random_.Uniform(0.01, 0.2))};
    if (random_.Below(8) == 0) {
      const size_t choice = random_.Below(5);
      detail_ = choice == 4 ? std::nullopt : std::optional(static_cast<Detail>(choice));
    }
    step.detail = detail_;

    std::map<BodyId, Body> after = model_.bodies();
    if (const BodyId doomed = AnyId(); random_.Below(3) == 0) {
      for (const auto& [id, body] : model_.bodies()) {
        if (!model_.DescendsFrom(id, doomed)) continue;
        step.remove.push_back(id);
        after.erase(id);
      }
    }
    std::set<BodyId> put;
    for (size_t i = random_.Below(after.size() < 20 ? 8 : 2); i > 0; --i) put.insert(AnyId());
    for (const BodyId id : put) {
      Body body = NewBody(id);
      // A parent with a higher id cannot close a cycle.
      if (const BodyId parent = AnyId(); parent > id && after.contains(parent) && random_.Coin()) {
        body.parent = parent;
        body.pose = random_.PoseWithin(0.7);
      }
      step.put.push_back(after[id] = body);
    }

    const double share = random_.Pick(std::vector{0.0, 0.1, 0.1, 0.5, 1.0});
    for (const auto& [id, body] : after) {
      if (random_.Uniform(0, 1) >= share) continue;
      const Pose nudge{random_.InCube(0.05), Turn(random_.Direction(), 0.1)};
      Pose pose = random_.Below(8) == 0 ? body.pose : Compose(body.pose, nudge);
      if (random_.Below(12) == 0 && !body.parent) pose = NewBody(id).pose;
      step.Move(id, pose);
    }
    if (random_.Below(6) == 0) step.rotations.clear();
    return step;
  }

  // The same step with a fault, which may show only once most of it is applied.
  void FailLike(OwnedStep step) {
    const BodyId stranger = 7;
    Body added = NewBody(stranger);
    bool cancel = false;
    switch (random_.Below(7)) {
      case 0:
        step.rotations.clear();
        step.Move(stranger, {}).rotations.clear();
        break;
      case 1:
        step.put.insert(step.put.end(), {added, added});
        break;
      case 2:
        added.parent = stranger;
        step.put.push_back(added);
        break;
      case 3:
        added.parent = stranger + 1;
        step.put.push_back(added);
        break;
      case 4:
        step.time = time_ - 1;
        break;
      case 5:
        step.remove.push_back(stranger);
        break;
      default:
        for (const BodyId id : {stranger, stranger + 1}) {
          step.put.push_back({id, shapes_[0], {origin_}, BodyType::kDynamic});
        }
        step.detail = Detail::kPolygon;
        cancel = true;
    }
    EXPECT_FALSE(scene_->Step(step.Input(), collider_, result_, [&] { return cancel; }).ok());
    ++failures_;
    Rewind(time_);
  }

  void Compare(const ModelResult& expected) {
    const auto compare = [&](const PairEvents& events, const std::vector<BodyId>(&wanted)[2]) {
      EXPECT_THAT(events.entered, ElementsAreArray(wanted[0]));
      EXPECT_THAT(events.exited, ElementsAreArray(wanted[1]));
      events_ += wanted[0].size() / 2;
    };
    compare(result_.collisions, expected.collisions);
    compare(result_.triggers, expected.triggers);
    compare(result_.near, expected.near);
    EXPECT_THAT(result_.contacts.bodies, ElementsAreArray(expected.contacts.bodies));
    EXPECT_THAT(result_.impacts.bodies, ElementsAreArray(expected.impacts.bodies));
    EXPECT_TRUE(result_.contacts == expected.contacts) << "the contacts are not a cold query's";
    EXPECT_TRUE(result_.impacts == expected.impacts) << "the impacts are not a cold sweep's";
  }

  void Rewind(double time) {
    const SceneReader reader = scene_->Read();
    ASSERT_TRUE(reader.history.Covers(time));
    std::map<BodyId, SeenBody> seen;
    reader.history.ForEachOverlap(time, Grown({origin_, origin_}, 1e3), [&](const SeenBody& body) {
      EXPECT_TRUE(seen.emplace(body.traits->id, body).second);
      return true;
    });
    const std::map<BodyId, Pose> expected = model_.PosesAt(time);
    ASSERT_EQ(seen.size(), expected.size());
    for (const auto& [id, pose] : expected) {
      ASSERT_TRUE(seen.contains(id));
      const Transform error = Relative(pose, seen[id].pose);
      EXPECT_LT(Length(error.translation), 1e-8) << id;
      // A turn that leaves a round shape as it is need not be followed.
      const Shape& shape = *seen[id].shape;
      const bool is_round = shape.is_convex() && shape.polyhedron() == nullptr;
      const Vec3d probe = is_round
                              ? Vec3d{0, shape.convex().kind == CoreKind::kPoint ? 0.0 : 1.0, 0}
                              : Vec3d{1, 2, 3};
      EXPECT_LT(Length(Rotate(error.rotation, probe) - probe), 1e-5) << id;
    }
  }

  Random random_;
  SceneOptions options_;
  // With no margins or sweeps, steps take their quickest way.
  bool plain_;
  Vec3d origin_;
  std::vector<ShapePtr> shapes_;
  WorkerPool pool_{2};
  Collider collider_;
  ModelScene model_;
  std::unique_ptr<Scene> scene_;
  StepResult result_;
  std::optional<Detail> detail_ = Detail::kManifold;
  double time_ = 0;
  size_t events_ = 0;
  size_t failures_ = 0;
};

TEST(SceneModel, ThousandsOfStepsGiveWhatBruteForceDoes) {
  for (uint64_t salt = 0; salt < 6; ++salt) {
    SCOPED_TRACE(salt);
    Trial(salt).Run(Cases(350));
  }
}

}  // namespace
}  // namespace hullwire::testing
