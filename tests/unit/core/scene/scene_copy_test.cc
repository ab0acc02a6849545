#include "hullwire/core/scene/scene_copy.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <memory>
#include <random>
#include <thread>
#include <utility>
#include <vector>

#include "hullwire/core/shapes/cook.h"

namespace hullwire::testing {
namespace {

// A body is told by its id and its x.
using Places = std::vector<std::pair<BodyId, double>>;

struct Told {
  double time = 0;
  Places moved_from;
  Places ended;
  std::vector<BodyId> begun;

  friend bool operator==(const Told&, const Told&) = default;
};

Told ToldBy(const SavedStep& step) {
  Told told{step.time, {}, {}, step.begun};
  for (size_t i = 0; i < step.moved.size(); ++i) {
    told.moved_from.emplace_back(step.moved[i], step.poses_before[i].position.x);
  }
  std::ranges::sort(told.moved_from);
  for (const Body& body : step.ended) told.ended.emplace_back(body.id, body.pose.position.x);
  return told;
}

// Makes random steps, and remembers all of them.
class Diarist {
 public:
  void Step(Scene& scene) {
    std::vector<BodyId> remove, moved;
    std::vector<Body> put;
    std::vector<double> positions;
    Told& told = steps.emplace_back(Told{static_cast<double>(steps.size()), {}, {}, {}});
    for (BodyId id = 0; id < 200; ++id) {
      const auto choice = random_() % (id % 2 == 0 ? 20 : 400);
      const auto x = static_cast<double>(++places_);
      const auto body = present.find(id);
      if (choice == 0 || (choice == 1 && body != present.end())) {
        if (body != present.end()) told.ended.push_back(*body);
        if (choice == 1) {
          remove.push_back(id);
          present.erase(body);
          continue;
        }
        put.push_back({.id = id, .shape = ball_, .pose = {.position = {x, 0, 0}}, .mask = 0});
        told.begun.push_back(id);
        present[id] = x;
      } else if (choice < 16 && body != present.end()) {
        moved.push_back(id);
        positions.insert(positions.end(), {x, 0, 0});
        told.moved_from.push_back(*body);
        body->second = x;
      }
    }
    const StepInput input{
        .time = told.time, .remove = remove, .put = put, .moved = moved, .poses = {positions, {}}};
    ASSERT_TRUE(scene.Step(input, collider_, result_).ok());
  }

  std::map<BodyId, double> present;
  std::vector<Told> steps;

 private:
  std::mt19937 random_{1};
  int places_ = 0;
  ShapePtr ball_ = *Cook(SphereDefinition{0.25F});
  Collider collider_;
  StepResult result_;
};

TEST(SceneCopy, HoldsTheLatestStepsWhileTheSceneGoesOnOrIsDestroyed) {
  const SceneOptions options{.history_seconds = 20};
  std::unique_ptr<Scene> scene = *Scene::Create(options);
  Diarist diarist;
  for (int i = 0; i < 60; ++i) diarist.Step(*scene);
  for (const size_t max_steps :
       {size_t{1}, size_t{2}, size_t{9}, SceneCopy::kAllSteps, size_t{5}}) {
    SceneCopy copy(options, 0);
    copy.Take(scene->Read(), max_steps);
    const Places present(diarist.present.begin(), diarist.present.end());
    const size_t tick = diarist.steps.size();
    {
      const std::jthread reader([&] { EXPECT_EQ(copy.Save().tick, tick); });
      for (int i = 0; i < 70; ++i) diarist.Step(*scene);
    }
    if (max_steps == 5) scene.reset();

    const SavedScene saved = copy.Save();
    Places bodies;
    for (const Body& body : saved.bodies) bodies.emplace_back(body.id, body.pose.position.x);
    EXPECT_EQ(bodies, present);
    EXPECT_EQ(copy.past_steps(), 21U);
    ASSERT_EQ(saved.history.size(), std::min<size_t>(max_steps, 21));
    const Told* expected = &diarist.steps[tick - saved.history.size()];
    EXPECT_TRUE(ToldBy(saved.history[0]) == (Told{expected->time, {}, {}, {}}));
    for (size_t i = 1; i < saved.history.size(); ++i) {
      EXPECT_TRUE(ToldBy(saved.history[i]) == expected[i]) << max_steps << " " << i;
    }
  }
}

}  // namespace
}  // namespace hullwire::testing
