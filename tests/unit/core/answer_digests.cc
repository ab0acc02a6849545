// Prints a digest of the answers to each kind of query. Builds for other processors, or by other
// compilers, must print the same. Its input comes from integers and plain arithmetic alone.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <memory>
#include <random>
#include <span>
#include <vector>

#include "hullwire/core/scene/queries/scene_querier.h"
#include "hullwire/core/shapes/cook.h"

namespace hullwire {
namespace {

void Require(const Status& status) {
  if (status.ok()) return;
  std::fprintf(stderr, "%s\n", status.error().message.c_str());
  std::abort();
}

// FNV-1a.
class Digest {
 public:
  template <class... Columns>
  Digest& Add(const Columns&... columns) {
    (AddBytes(std::as_bytes(std::span(columns))), ...);
    return *this;
  }
  Digest& AddContacts(const Contacts& rows) {
    return Add(rows.bodies, rows.parts, rows.distances, rows.normals, rows.points, rows.separations,
               rows.point_ids, rows.fractions);
  }
  void Print(const char* name) const {
    std::printf("%-10s %016llx over %zu bytes\n", name, hash_, bytes_);
  }

 private:
  void AddBytes(std::span<const std::byte> bytes) {
    for (const std::byte byte : bytes) hash_ = (hash_ ^ static_cast<uint8_t>(byte)) * 0x100000001B3;
    bytes_ += bytes.size();
  }

  unsigned long long hash_ = 0xCBF29CE484222325;  // NOLINT(google-runtime-int): for printf
  size_t bytes_ = 0;
};

class Draws {
 public:
  // From -half to half.
  template <class T>
  std::vector<T> Numbers(size_t count, double half) {
    std::vector<T> numbers(count);
    for (T& number : numbers) {
      number = static_cast<T>((static_cast<double>(engine_() >> 11) * 0x1p-52 - 1) * half);
    }
    return numbers;
  }

 private:
  std::mt19937_64 engine_;  // NOLINT(cert-msc32-c,cert-msc51-cpp): it must repeat
};

ShapePtr MustCook(const ShapeDefinition& definition) {
  Result<ShapePtr> shape = Cook(definition);
  if (!shape.ok()) Require(shape.error());
  return *shape;
}

// The terrain is last.
std::vector<ShapePtr> EveryKind(Draws& draws) {
  std::vector<ShapePtr> shapes;
  for (const size_t points : {4, 12, 20, 60, 400, 3000}) {
    shapes.push_back(MustCook(HullDefinition{draws.Numbers<float>(3 * points, 0.5)}));
  }
  shapes.push_back(MustCook(BoxDefinition{{0.5, 0.3, 0.4}}));
  shapes.push_back(MustCook(SphereDefinition{0.4F}));
  shapes.push_back(MustCook(CapsuleDefinition{0.2F, 0.4F}));
  shapes.push_back(MustCook(CylinderDefinition{0.3F, 0.4F}));
  shapes.push_back(MustCook(CompoundDefinition{{{shapes[1]}, {shapes[6], {{0.4, 0, 0}}}}}));
  shapes.push_back(
      MustCook(MeshDefinition{draws.Numbers<float>(15, 1), {0, 1, 2, 0, 2, 3, 0, 3, 4, 1, 4, 2}}));
  shapes.push_back(
      MustCook(HeightFieldDefinition{4, 4, draws.Numbers<float>(16, 0.2), 0.4F, 0.4F}));
  return shapes;
}

void DigestPairs(const std::vector<ShapePtr>& owners, Draws& draws, Collider& collider) {
  constexpr size_t kBodies = 8000;
  std::vector<const Shape*> shapes;
  for (size_t pair = 0; pair < kBodies / 2; ++pair) {
    shapes.push_back(owners[pair % owners.size()].get());
    shapes.push_back(owners[pair / owners.size() % owners.size()].get());
  }
  const auto positions = draws.Numbers<double>(3 * kBodies, 0.7);
  const auto ends = draws.Numbers<double>(3 * kBodies, 2);
  const auto rotations = draws.Numbers<float>(4 * kBodies, 1);
  const auto end_rotations = draws.Numbers<float>(4 * kBodies, 1);
  CollideQuery query;
  query.bodies = {shapes, {}, {positions, rotations}};
  const auto ask = [&](const char* name, Detail detail, float margin) {
    query.detail = detail;
    query.margin = margin;
    CollideResult result;
    Require(collider.Collide(query, result));
    Digest().Add(result.hits).AddContacts(result.contacts).Print(name);
  };
  ask("flags", Detail::kFlags, 0);
  ask("manifolds", Detail::kManifold, 0);
  ask("polygons", Detail::kPolygon, 0.1F);
  ask("distances", Detail::kDeepest, std::numeric_limits<float>::infinity());
  query.bodies.poses.positions = ends;
  query.end_poses = Poses{positions, end_rotations};
  ask("sweeps", Detail::kDeepest, 0);
}

void DigestScene(std::span<const ShapePtr> shapes, Draws& draws, Collider& collider) {
  constexpr size_t kBodies = 300, kRays = 2000;
  const auto scene =
      *Scene::Create({.margin = 0.02F, .history_seconds = 9, .extrapolation_seconds = 9});
  std::vector<Body> bodies;
  std::vector<BodyId> ids;
  for (BodyId id = 0; id < kBodies; ++id) {
    bodies.push_back({.id = id, .shape = shapes[id % shapes.size()], .trigger = id % 7 == 0});
    ids.push_back(id);
  }
  Digest steps;
  for (int tick = 0; tick < 4; ++tick) {
    const auto positions = draws.Numbers<double>(3 * kBodies, 4);
    const auto rotations = draws.Numbers<float>(4 * kBodies, 1);
    const auto put = std::span<const Body>(bodies).first(tick == 0 ? kBodies : 0);
    StepResult result;
    Require(scene->Step({1.0 * tick, {}, put, ids, {positions, rotations}}, collider, result));
    steps.AddContacts(result.contacts).Add(result.near.exited, result.triggers.entered);
  }
  steps.Print("steps");

  const SceneReader reader = scene->Read();
  const auto never = [] { return false; };
  QueryContext context{reader, collider, never};
  SceneQuerier querier;
  const auto origins = draws.Numbers<double>(3 * kRays, 4), times = draws.Numbers<double>(kRays, 4);
  const auto displacements = draws.Numbers<float>(3 * kRays, 3);
  RayHits hits;
  Require(querier.Cast({origins, displacements, {times}}, context, hits));
  Digest().Add(hits.rays, hits.bodies, hits.fractions, hits.points, hits.normals).Print("rays");

  const Shape* const mover[] = {shapes[8].get()};
  const Poses starts{std::span(origins).first(3 * kBodies), {}};
  SlideEnds ends;
  Require(querier.Slide({.bodies = {mover, {}, starts},
                         .displacements = std::span(displacements).first(3 * kBodies),
                         .step_height = 0.3F},
                        context, ends));
  Digest().Add(ends.positions, ends.ground_normals).AddContacts(ends.contacts).Print("slides");
}

void DigestSimulation(std::span<const ShapePtr> solids, Draws& draws, Collider& collider) {
  constexpr BodyId kBodies = 60;
  const auto scene = *Scene::Create({.simulation = SimulationOptions{}});
  const auto material = std::make_shared<Material>(Material{.bounciness = 0.3F});
  std::vector<Body> bodies;
  std::vector<Joint> joints;
  for (BodyId id = 0; id < kBodies; ++id) {
    const auto at = draws.Numbers<double>(3, 2);
    bodies.push_back({.id = id,
                      .shape = solids[id % solids.size()],
                      .pose = {{at[0], at[1] + 3, at[2]}},
                      .type = BodyType::kDynamic,
                      .material = material});
    if (id >= 5) continue;
    joints.push_back(
        {.id = id, .type = static_cast<JointType>(id), .body = id, .connected = id + 5});
    if (joints.back().type == JointType::kSpring) joints.back().spring = JointSpring{500, 20, 1};
  }
  bodies.push_back(
      {kBodies, MustCook(BoxDefinition{{50, 1, 50}}), {{0, -1, 0}}, BodyType::kStatic});
  const Wheel wheel[] = {{.id = 1, .body = 17, .travel = 1, .motor_torque = 50}};
  StepResult result;
  Require(scene->Step({.put = bodies, .simulation = {.put_joints = joints, .put_wheels = wheel}},
                      collider, result));
  Digest digest;
  for (int tick = 1; tick <= 120; ++tick) {
    Require(scene->Step({.time = tick / 60.0}, collider, result));
    const SimulationResult& moved = result.simulation;
    digest.Add(moved.positions, moved.rotations, moved.impulses.impulses, moved.joints.forces,
               moved.wheels.loads);
  }
  digest.Print("simulation");
}

}  // namespace
}  // namespace hullwire

int main() {
  hullwire::Draws draws;
  hullwire::Collider collider;
  const auto shapes = hullwire::EveryKind(draws);
  hullwire::DigestPairs(shapes, draws, collider);
  // The ground below a terrain would hold half of the scene.
  hullwire::DigestScene(std::span(shapes).first(shapes.size() - 1), draws, collider);
  // The open mesh has no mass either.
  hullwire::DigestSimulation(std::span(shapes).first(shapes.size() - 2), draws, collider);
}
