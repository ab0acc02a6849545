#include "tests/unit/core/dynamics/rig.h"

#include <stdexcept>
#include <utility>

namespace hullwire::testing {
namespace {

std::unique_ptr<Scene> Must(Result<std::unique_ptr<Scene>> scene) {
  if (!scene.ok()) throw std::runtime_error(scene.error().message);
  return *std::move(scene);
}

}  // namespace

Body Dynamic(BodyId id, const ShapePtr& shape, const Pose& pose, const RigidBody& rigid,
             const Material& material) {
  Body body = Static(id, shape, pose, material);
  body.type = BodyType::kDynamic;
  body.rigid = std::make_shared<RigidBody>(rigid);
  return body;
}

Body Static(BodyId id, const ShapePtr& shape, const Pose& pose, const Material& material) {
  Body body{id, shape, pose, BodyType::kStatic};
  body.material = std::make_shared<Material>(material);
  return body;
}

Body Floor(BodyId id, const Material& material) {
  return Static(id, MustCook(BoxDefinition{{1000, 1, 1000}}), {{0, -1, 0}}, material);
}

ShapePtr Cube(double side) { return MustCook(BoxDefinition{{side / 2, side / 2, side / 2}}); }

std::vector<Body> Pit(BodyId first, double half_width) {
  const ShapePtr block = Cube(40);
  const double out = half_width + 20;
  return {Static(first, block, {{0, -20, 0}}), Static(first + 1, block, {{out, 19, 0}}),
          Static(first + 2, block, {{-out, 19, 0}}), Static(first + 3, block, {{0, 19, out}}),
          Static(first + 4, block, {{0, 19, -out}})};
}

std::string Bytes(const StepResult& result) {
  std::string bytes;
  const auto add = [&](const auto&... columns) {
    ((bytes.append(reinterpret_cast<const char*>(columns.data()),
                   columns.size() * sizeof(columns[0])) += '|'),
     ...);
  };
  const SimulationResult& moved = result.simulation;
  add(result.contacts.bodies, result.contacts.points, result.collisions.entered,
      result.collisions.exited, result.near.entered, result.near.exited, result.triggers.entered,
      result.triggers.exited, result.impacts.bodies);
  add(moved.moved, moved.positions, moved.rotations, moved.linear_velocities,
      moved.angular_velocities, moved.slept, moved.woke, moved.broken_joints, moved.impulses.bodies,
      moved.impulses.impulses, moved.joints.positions, moved.joints.forces, moved.wheels.loads,
      moved.wheels.spin_angles);
  return bytes;
}

Rig::Rig(const SimulationOptions& simulation, const ColliderOptions& collider,
         const SceneLimits& limits, SceneOptions options)
    : collider_(collider) {
  options.simulation = simulation;
  scene_ = Must(Scene::Create(options, limits, collider.instruction_set));
}

Rig::Rig(const SavedScene& saved, const ColliderOptions& collider)
    : collider_(collider), scene_(Must(Scene::Restore(saved, {}, collider_))) {}

void Rig::Move(BodyId id, const Pose& pose) {
  const auto& [position, rotation] = pose;
  moved_.push_back(id);
  positions_.insert(positions_.end(), {position.x, position.y, position.z});
  rotations_.insert(rotations_.end(), {rotation.x, rotation.y, rotation.z, rotation.w});
}

void Rig::Push(ForceMode mode, BodyId id, const Vec3& force, const Vec3& torque,
               const std::optional<Vec3d>& point) {
  const OwnedForce& owned =
      owned_forces_.emplace_back(OwnedForce{id, force, torque, point.value_or(Vec3d{})});
  forces_.push_back({mode,
                     {&owned.id, 1},
                     {&owned.force.x, 3},
                     {&owned.point.x, point ? 3U : 0U},
                     {&owned.torque.x, 3}});
}

Status Rig::Try(double seconds) {
  input.put_joints = joints;
  input.put_wheels = wheels;
  if (!forces_.empty()) input.forces = forces_;
  input.wake = wake;
  input.sleep = sleep;
  input.report_velocities = true;
  const bool is_first = scene_->Read().tick == 0;
  const double next = is_first ? 0 : time() + seconds;
  Status status = scene_->Step({next,
                                remove,
                                put,
                                moved_,
                                {positions_, rotations_},
                                detail,
                                false,
                                std::exchange(max_result_bytes, SIZE_MAX),
                                input},
                               collider_, result_);
  const auto clear = [](auto&... lists) { (lists.clear(), ...); };
  clear(put, remove, wake, sleep, joints, wheels, moved_, positions_, rotations_, owned_forces_,
        forces_);
  input = {};
  return status;
}

const StepResult& Rig::Step(double seconds) {
  if (const Status status = Try(seconds); !status.ok())
    throw std::runtime_error(status.error().message);
  return result_;
}

std::string Rig::Refusal(ErrorCode code, double seconds) {
  const Status status = Try(seconds);
  if (status.ok()) return "no error";
  EXPECT_EQ(status.error().code, code) << status.error().message;
  return status.error().message;
}

void Rig::Run(double seconds) {
  if (scene_->Read().tick == 0) Step();
  for (double done = kTick / 2; done < seconds; done += kTick) Step();
}

Body Rig::Describe(BodyId id) const {
  const SceneReader reader = scene_->Read();
  return reader.Describe(reader.bodies.SlotOf(id));
}

bool Rig::IsAsleep(BodyId id) const {
  const SceneReader reader = scene_->Read();
  return reader.IsAsleep(reader.bodies.SlotOf(id));
}

}  // namespace hullwire::testing
