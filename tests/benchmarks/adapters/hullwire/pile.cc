// The pile as a simulated scene, with the default solver and events only.
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine.h"
#include "hullwire/core/scene/scene.h"
#include "hullwire/core/shapes/cook.h"
#include "jobs.h"
#include "pile_workload.h"
#include "scene_workload.h"

namespace hullwire::bench {
namespace {

// A rock's id is its index. The slabs follow.
std::vector<Body> BodiesOf(const Pile& pile) {
  const CookedShapes shapes(pile.shapes);
  const auto material =
      std::make_shared<const Material>(Material{.dynamic_friction = Pile::kFriction});
  const auto rigid = std::make_shared<const RigidBody>(RigidBody{
      .density = Pile::kDensity,
      .linear_damping = Pile::kLinearDamping,
      .angular_damping = Pile::kAngularDamping,
  });
  std::vector<Body> bodies;
  bodies.reserve(pile.rocks.size() + pile.slabs.size());
  for (const Pile::Rock& rock : pile.rocks) {
    const auto [p, q] = rock.start;
    bodies.push_back({.id = static_cast<BodyId>(bodies.size()),
                      .shape = shapes.owners[rock.shape],
                      .pose = {{p[0], p[1], p[2]}, {q[0], q[1], q[2], q[3]}},
                      .type = BodyType::kDynamic,
                      .rigid = rigid,
                      .material = material});
  }
  for (const auto& [centre, half] : pile.slabs) {
    bodies.push_back({.id = static_cast<BodyId>(bodies.size()),
                      .shape = OrFail(Cook(BoxDefinition{{half[0], half[1], half[2]}})),
                      .pose = {{centre[0], centre[1], centre[2]}, {0, 0, 0, 1}},
                      .type = BodyType::kStatic,
                      .material = material});
  }
  return bodies;
}

void CopyPoses(const SimulationResult& result, std::span<FilePose> poses) {
  if (result.moved.size() != poses.size()) Fail("a step did not give every rock's pose");
  for (size_t row = 0; row < poses.size(); ++row) {
    auto& [position, rotation] = poses[result.moved[row]];
    for (size_t i = 0; i < 3; ++i) position[i] = static_cast<float>(result.positions[3 * row + i]);
    for (size_t i = 0; i < 4; ++i) rotation[i] = result.rotations[4 * row + i];
  }
}

}  // namespace

void ServePile(Invocation& invocation, Collider& collider) {
  const Pile pile = ReadPile(invocation);
  const SimulationOptions simulation{.gravity = {0, -Pile::kGravity, 0}, .sleep_speed = 0};
  const std::unique_ptr<Scene> scene =
      OrFail(Scene::Create({.simulation = simulation}, {}, collider.options().instruction_set));
  StepResult result;
  const std::vector<Body> bodies = BodiesOf(pile);
  Check(scene->Step({.put = bodies, .detail = std::nullopt}, collider, result));
  double steps = 0;
  ServePileRounds(invocation, pile, [&](std::span<FilePose> poses) {
    ++steps;
    Check(
        scene->Step({.time = steps / kFramesPerSecond, .detail = std::nullopt}, collider, result));
    CopyPoses(result.simulation, poses);
  });
}

}  // namespace hullwire::bench
