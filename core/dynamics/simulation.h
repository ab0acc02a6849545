// A simulation's settings, and what a step tells it and learns. They mirror the wire contract.
#pragma once

#include <cstdint>
#include <span>

#include "hullwire/core/base/column.h"
#include "hullwire/core/dynamics/joint.h"
#include "hullwire/core/dynamics/wheel.h"

namespace hullwire {

struct SimulationOptions {
  Vec3 gravity = {0, -9.81F, 0};
  uint32_t substeps_per_second = 960;
  float max_interval_seconds = 0.02F;
  float contact_offset = 0.02F;
  float bounce_threshold = 1;
  float max_depenetration_speed = 2;
  float max_speed = 10'000;
  float sleep_speed = 0.03F;
  float sleep_seconds = 0.5F;

  friend bool operator==(const SimulationOptions&, const SimulationOptions&) = default;
};

struct JointTargets {
  std::span<const JointId> joints = {};
  std::span<const float> spring_targets = {};
  std::span<const float> motor_speeds = {};
};

struct WheelInputs {
  std::span<const WheelId> wheels = {};
  std::span<const float> motor_torques = {};
  std::span<const float> brake_torques = {};
  std::span<const float> steer_angles = {};
};

struct Velocities {
  std::span<const BodyId> bodies = {};
  std::span<const float> linear = {};
  std::span<const float> angular = {};
};

enum class ForceMode : uint8_t { kForce, kAcceleration, kImpulse, kVelocityChange };

struct Forces {
  ForceMode mode = ForceMode::kForce;
  std::span<const BodyId> bodies = {};
  std::span<const float> forces = {};
  std::span<const double> points = {};
  std::span<const float> torques = {};
};

// Applied in this order. It borrows every span.
struct SimulationInput {
  std::span<const JointId> remove_joints = {};
  std::span<const WheelId> remove_wheels = {};
  std::span<const Joint> put_joints = {};
  std::span<const Wheel> put_wheels = {};
  JointTargets joint_targets = {};
  WheelInputs wheel_inputs = {};
  Velocities velocities = {};
  std::span<const Forces> forces = {};
  std::span<const BodyId> wake = {};
  std::span<const BodyId> sleep = {};
  bool paused = false;
  bool report_velocities = false;
};

struct Impulses {
  Column<BodyId> bodies;
  Column<uint32_t> parts;
  Column<uint32_t> point_ids;
  Column<double> points;
  Column<float> normals;
  Column<float> impulses;
};

struct JointStates {
  Column<JointId> joints;
  Column<float> positions;
  Column<float> forces;
  Column<float> torques;
};

struct WheelStates {
  Column<WheelId> wheels;
  Column<float> extensions;
  Column<float> spin_angles;
  Column<float> spin_speeds;
  Column<uint8_t> grounded;
  Column<BodyId> ground_bodies;
  Column<double> points;
  Column<float> normals;
  Column<float> loads;
  Column<float> longitudinal_slips;
  Column<float> lateral_slips;
};

struct SimulationResult {
  Column<BodyId> moved;
  Column<double> positions;
  Column<float> rotations;
  Column<float> linear_velocities;
  Column<float> angular_velocities;
  Impulses impulses;
  Column<BodyId> slept;
  Column<BodyId> woke;
  Column<JointId> broken_joints;
  JointStates joints;
  WheelStates wheels;

  void clear();
  // Of all its columns' values.
  size_t bytes() const;
};

}  // namespace hullwire
