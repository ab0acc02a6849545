// A simulated scene for tests, which gathers each step's input and fails the test on an error.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "hullwire/core/math/turning.h"
#include "hullwire/core/scene/scene.h"
#include "tests/unit/core/oracles/solids.h"

namespace hullwire::testing {

inline constexpr double kGravity = 9.81, kTick = 1.0 / 60;
inline constexpr SimulationOptions kNoGravity{.gravity = {0, 0, 0}, .sleep_speed = 0};
inline constexpr SimulationOptions kNoSleep{.sleep_speed = 0};

Body Dynamic(BodyId id, const ShapePtr& shape, const Pose& pose, const RigidBody& rigid = {},
             const Material& material = {});
Body Static(BodyId id, const ShapePtr& shape, const Pose& pose, const Material& material = {});
// 2 km across, with its top at y = 0.
Body Floor(BodyId id = 0, const Material& material = {});
ShapePtr Cube(double side = 1);
// Open at the top, with its floor at y = 0. It has the ids from `first`, and four more.
std::vector<Body> Pit(BodyId first, double half_width);

template <class T>
std::vector<T> Listed(const Column<T>& column) {
  return {column.begin(), column.end()};
}

// All of a result's numbers, to compare to the bit.
std::string Bytes(const StepResult& result);

class Rig {
 public:
  explicit Rig(const SimulationOptions& simulation = {}, const ColliderOptions& collider = {},
               const SceneLimits& limits = {}, SceneOptions options = {});
  explicit Rig(const SavedScene& saved, const ColliderOptions& collider = {});

  void Put(const Body& body) { put.push_back(body); }
  void Move(BodyId id, const Pose& pose);
  void Push(ForceMode mode, BodyId id, const Vec3& force, const Vec3& torque = {0, 0, 0},
            const std::optional<Vec3d>& point = std::nullopt);

  // Each sends what was gathered, and forgets it. The first step takes no time.
  Status Try(double seconds = kTick);
  const StepResult& Step(double seconds = kTick);
  std::string Refusal(ErrorCode code, double seconds = kTick);
  void Run(double seconds);

  Body Describe(BodyId id) const;
  Pose pose(BodyId id) const { return Describe(id).pose; }
  Vec3d position(BodyId id) const { return pose(id).position; }
  Vec3d velocity(BodyId id) const { return Cast<double>(Describe(id).rigid->velocity); }
  Vec3d spin(BodyId id) const { return Cast<double>(Describe(id).rigid->angular_velocity); }
  bool IsAsleep(BodyId id) const;
  double time() const { return scene_->Read().time; }
  const Scene& scene() const { return *scene_; }
  const StepResult& result() const { return result_; }
  const SimulationResult& last() const { return result_.simulation; }

  std::vector<Body> put;
  std::vector<BodyId> remove, wake, sleep;
  std::vector<Joint> joints;
  std::vector<Wheel> wheels;
  // For the rest. Its spans must last until the next step.
  SimulationInput input;
  size_t max_result_bytes = SIZE_MAX;
  // This stays.
  std::optional<Detail> detail = std::nullopt;

 private:
  struct OwnedForce {
    BodyId id;
    Vec3 force, torque;
    Vec3d point;
  };

  Collider collider_;
  std::unique_ptr<Scene> scene_;
  StepResult result_;
  std::vector<BodyId> moved_;
  std::vector<double> positions_;
  std::vector<float> rotations_;
  std::deque<OwnedForce> owned_forces_;
  std::vector<Forces> forces_;
};

}  // namespace hullwire::testing
