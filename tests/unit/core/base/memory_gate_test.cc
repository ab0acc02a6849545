// Each allocation of each kind of work is refused in turn.
#include <gtest/gtest.h>

#include <memory>
#include <vector>

#include "hullwire/core/scene/queries/scene_querier.h"
#include "hullwire/core/shapes/cook.h"
#include "tests/unit/core/oracles/solids.h"
#include "tests/unit/core/oracles/starving_gate.h"

namespace hullwire::testing {
namespace {

// Repeats `work` with the first request for memory refused, then the second, and so on, until it
// succeeds. Returns how often it failed.
template <class Work>
size_t StarveUntilItWorks(const Work& work) {
  for (size_t granted = 0;; ++granted) {
    const StarvingGate gate(granted);
    const auto outcome = work();
    EXPECT_NE(outcome.ok(), gate.has_refused()) << granted;
    if (outcome.ok() || !gate.has_refused()) return granted;
    EXPECT_EQ(outcome.error().code, ErrorCode::kResourceExhausted);
    EXPECT_TRUE(outcome.error().message.ends_with("starved")) << outcome.error().message;
  }
}

// A sanitizer keeps its own operator new.
bool RefusesAllocations() {
  const StarvingGate gate(0);
  return Refusably([] { return std::vector<char>(100).empty(); }, [] { return true; });
}

std::vector<ShapeDefinition> Definitions(Random& random) {
  HullDefinition rock;
  for (const Vec3d& point : RockPoints(random, 10)) {
    for (int axis = 0; axis < 3; ++axis) rock.points.push_back(static_cast<float>(point[axis]));
  }
  const MeshDefinition mesh{{0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1},
                            {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3}};
  const CompoundDefinition pair{{{MustCook(rock), {{-0.5, 0, 0}}}, {MustCook(mesh), {{1, 0, 0}}}}};
  return {rock,
          mesh,
          pair,
          BoxDefinition{{0.5, 0.3, 0.4}},
          CylinderDefinition{0.4F, 0.3F},
          HeightFieldDefinition{2, 3, {0, 0.2F, 0, 0.1F, 0, 0.3F}, 1, 1},
          ScaledDefinition{MustCook(pair), {1, 2, -1}}};
}

struct Crowd {
  explicit Crowd(Random& random, size_t count) {
    for (const ShapeDefinition& definition : Definitions(random)) {
      shapes.push_back(owners.emplace_back(MustCook(definition)).get());
    }
    for (size_t i = 0; i < count * shapes.size(); ++i) {
      const Vec3d at = random.InCube(2);
      positions.insert(positions.end(), {at.x, at.y, at.z});
    }
  }
  Placements placements() const { return {shapes, {}, {positions, {}}}; }

  std::vector<ShapePtr> owners;
  std::vector<const Shape*> shapes;
  std::vector<double> positions;
};

TEST(MemoryGate, CookingGivesUpAtAnyAllocation) {
  if (!RefusesAllocations()) GTEST_SKIP();
  Random random(1);
  for (const ShapeDefinition& definition : Definitions(random)) {
    EXPECT_GT(StarveUntilItWorks([&] { return Cook(definition); }), 0U);
  }
}

TEST(MemoryGate, AColliderAnswersAsBeforeAfterAnyRefusal) {
  if (!RefusesAllocations()) GTEST_SKIP();
  Random random(2);
  const Crowd crowd(random, 4);
  WorkerPool pool(2);
  CollideQuery query;
  query.bodies = crowd.placements();
  query.all_pairs = true;
  CollideResult expected, result;
  ASSERT_TRUE(Collider().Collide(query, expected).ok());
  Collider collider({.pool = &pool});
  EXPECT_GT(StarveUntilItWorks([&] { return collider.Collide(query, result); }), 20U);
  EXPECT_GT(expected.contacts.size(), 20U);
  EXPECT_TRUE(result.contacts == expected.contacts);
}

std::vector<Body> SomeBodies(Random& random, const Crowd& crowd, BodyId first, BodyId count) {
  std::vector<Body> bodies;
  for (BodyId id = first; id < first + count; ++id) {
    bodies.push_back({.id = id,
                      .shape = random.Pick(crowd.owners),
                      .pose = random.PoseWithin(2),
                      .trigger = id % 5 == 4,
                      .detection = id % 7 == 0 ? Detection::kContinuous : Detection::kDiscrete});
  }
  return bodies;
}

TEST(MemoryGate, AStepThatIsRefusedAnywhereLeavesNoTrace) {
  Random random(3);
  const Crowd crowd(random, 0);
  const SceneOptions options{.margin = 0.05F, .history_seconds = 1};
  const std::unique_ptr<Scene> fed = *Scene::Create(options), starved = *Scene::Create(options);
  Collider collider;
  StepResult expected, result;
  for (BodyId tick = 0; tick < 6; ++tick) {
    // It replaces one body, adds five, and removes one.
    const std::vector<Body> put = SomeBodies(random, crowd, 5 * tick, 6);
    const std::vector<BodyId> remove(tick > 0 ? 1 : 0, 5 * tick - 1), moved = {0, 1, 2};
    std::vector<double> positions(3 * moved.size());
    for (double& coordinate : positions) coordinate = random.Uniform(-1, 1);
    const StepInput input{0.1 * tick, remove, put, moved, {positions, {}}};

    ASSERT_TRUE(fed->Step(input, collider, expected).ok());
    EXPECT_GE(StarveUntilItWorks([&] { return starved->Step(input, collider, result); }), 2U);
    EXPECT_EQ(result.tick, expected.tick);
    EXPECT_TRUE(result.contacts == expected.contacts && result.impacts == expected.impacts);
    for (const auto events : {&StepResult::collisions, &StepResult::triggers, &StepResult::near}) {
      EXPECT_TRUE((result.*events).entered == (expected.*events).entered);
      EXPECT_TRUE((result.*events).exited == (expected.*events).exited);
    }
  }
  EXPECT_GT(expected.contacts.size(), 10U);
  const SavedScene saved = fed->Save(true);
  EXPECT_GT(StarveUntilItWorks([&] { return Scene::Restore(saved, {}, collider); }), 2U);
}

TEST(MemoryGate, AQuerierAnswersAsBeforeAfterAnyRefusal) {
  if (!RefusesAllocations()) GTEST_SKIP();
  Random random(4);
  const Crowd crowd(random, 1);
  const std::unique_ptr<Scene> scene = *Scene::Create({});
  Collider collider;
  StepResult stepped;
  const std::vector<Body> put = SomeBodies(random, crowd, 0, 12);
  ASSERT_TRUE(scene->Step({.put = put}, collider, stepped).ok());

  const SceneReader reader = scene->Read();
  const auto never = [] { return false; };
  SceneQuerier querier;
  ProbeHits expected, hits;
  const auto probe = [&](SceneQuerier& asked, ProbeHits& into) {
    QueryContext context{reader, collider, never};
    return asked.Probe({.bodies = crowd.placements()}, context, into);
  };
  EXPECT_GT(StarveUntilItWorks([&] { return probe(querier, hits); }), 10U);
  SceneQuerier fresh;
  ASSERT_TRUE(probe(fresh, expected).ok());
  EXPECT_GT(expected.contacts.size(), 0U);
  EXPECT_TRUE(hits.contacts == expected.contacts);
}

}  // namespace
}  // namespace hullwire::testing
