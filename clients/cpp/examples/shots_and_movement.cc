// A game server's two checks, as docs/shots-and-movement.md walks through them. For brevity, an
// error throws from value().
#include <iomanip>
#include <iostream>

#include "hullwire/client/hullwire.h"

namespace hw = hullwire::client;
namespace v1 = hullwire::v1;

namespace {

// A player's id is also the group of its hitboxes.
constexpr uint32_t kShooter = 10, kTarget = 20;
constexpr uint32_t kLevel = 1, kHitboxes = 2;

hw::Scene SetUp(const hw::Client& client) {
  v1::RegisterShapesRequest shapes;
  hw::AddEntry(shapes, "floor", hw::BoxShape({50, 0.5, 50}));
  hw::AddEntry(shapes, "wall", hw::BoxShape({0.1, 2, 5}));
  hw::AddEntry(shapes, "torso", hw::CapsuleShape(0.3, 0.5));
  hw::AddEntry(shapes, "head", hw::SphereShape(0.15));
  client.RegisterShapes(shapes).value();

  hw::Scene scene =
      client.CreateScene("match", hw::SceneWith({.history_seconds = 1, .idle_seconds = 60}))
          .value();
  v1::StepRequest step;
  step.set_time(0);
  hw::PutBody(step, {.id = 1,
                     .shape = "floor",
                     .pose = hw::PoseAt({0, -0.5, 0}),
                     .type = v1::BODY_TYPE_STATIC,
                     .layers = kLevel});
  hw::PutBody(step, {.id = 2,
                     .shape = "wall",
                     .pose = hw::PoseAt({-2, 2, 0}),
                     .type = v1::BODY_TYPE_STATIC,
                     .layers = kLevel});
  for (const uint32_t player : {kShooter, kTarget}) {
    const v1::Pose spawn = hw::PoseAt({0, 0.81, player == kTarget ? 10.0 : 0.0});
    hw::PutBody(step, {.id = player,
                       .shape = "torso",
                       .pose = spawn,
                       .layers = kHitboxes,
                       .mask = 0,
                       .group = player});
    hw::PutBody(step, {.id = player + 1,
                       .shape = "head",
                       .pose = hw::PoseAt({0, 0.95, 0}),
                       .layers = kHitboxes,
                       .mask = 0,
                       .group = player,
                       .parent = player});
  }
  scene.Step(step).value();
  return scene;
}

// The target runs along x at 6 m/s for half a second.
double Run(const hw::Scene& scene) {
  double now = 0;
  for (int tick = 1; tick <= 30; ++tick) {
    now = tick / 60.0;
    v1::StepRequest step;
    step.set_time(now);
    step.set_detail(v1::DETAIL_EVENTS);
    hw::MoveBody(step, kTarget, {6 * now, 0.81, 10});
    scene.Step(step).value();
  }
  return now;
}

void JudgeShot(const hw::Scene& scene, double now, double lag) {
  const std::array<double, 3> muzzle{0, 1.76, 0};
  const std::array<float, 3> reach{4.56, 0, 20};
  std::cout << "with a lag of " << lag << " s: ";

  v1::QueryRequest query;
  hw::AddRay(*query.mutable_queries(), muzzle, reach,
             {.time = now - lag, .ignore_group = kShooter});
  const v1::QueryResponse response = scene.Query(query).value();
  const v1::RayHits& answer = response.answers().rays(0);
  if (!answer.expired().empty()) {
    std::cout << "too old to judge\n";
  } else if (const hw::RayHitRows hits(answer); hits.empty()) {
    std::cout << "a miss\n";
  } else {
    std::cout << "hit body " << hits[0].body << '\n';
  }
}

void JudgeMove(const hw::Scene& scene, const std::array<float, 3>& claimed) {
  const v1::Pose start = hw::PoseAt({0, 0.81, 0});

  v1::QueryRequest query;
  v1::Slides& move =
      hw::AddSlide(*query.mutable_queries(), "torso", start, claimed, {.mask = kLevel});
  move.set_step_height(0.3);
  const v1::QueryResponse response = scene.Query(query).value();
  const hw::SlideEnd end = hw::SlideEndRows(response.answers().slides(0))[0];
  std::cout << (end.blocked ? "corrected to " : "accepted at ") << end.position[0] << ", "
            << end.position[2] << '\n';
}

}  // namespace

int main() {
  const hw::Scene scene = SetUp(hw::Client::Connect().value());
  const double now = Run(scene);
  std::cout << std::setprecision(2);
  for (const double lag : {0.0, 0.12, 5.0}) JudgeShot(scene, now, lag);
  JudgeMove(scene, {1, 0, 1});
  JudgeMove(scene, {-4, 0, 1});
  return scene.Delete().ok() ? 0 : 1;
}
