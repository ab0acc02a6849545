// Short ways to fill what a step tells a simulation. They copy and never check: the daemon does
// that. The rest are plain fields of the request: `wake`, `sleep`, `remove_joints`,
// `remove_wheels`, `paused` and `report_velocities`.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "hullwire/client/simulation_settings.h"
#include "hullwire/v1/scenes.pb.h"

namespace hullwire::client {

// Each adds one, or replaces the one of that id.
void PutJoint(v1::StepRequest& step, const JointSettings& joint);
void PutWheel(v1::StepRequest& step, const WheelSettings& wheel);

// Each appends one push, in world axes. They mix freely, and a body may get many.
void AddForce(v1::StepRequest& step, uint32_t body, const std::array<float, 3>& force,
              v1::ForceMode mode = v1::FORCE_MODE_FORCE);
void AddForceAt(v1::StepRequest& step, uint32_t body, const std::array<float, 3>& force,
                const std::array<double, 3>& point, v1::ForceMode mode = v1::FORCE_MODE_FORCE);
void AddTorque(v1::StepRequest& step, uint32_t body, const std::array<float, 3>& torque,
               v1::ForceMode mode = v1::FORCE_MODE_FORCE);
// Appends a batch. Each column is x y z per body, or nothing.
void AddForces(v1::StepRequest& step, v1::ForceMode mode, std::span<const uint32_t> bodies,
               std::span<const float> forces, std::span<const double> points = {},
               std::span<const float> torques = {});

// Each of the next three appends one row. What is left out stays as it is, and the rows of one step
// all leave out the same.

struct Velocity {
  std::optional<std::array<float, 3>> linear{};
  std::optional<std::array<float, 3>> angular{};
};
void SetVelocity(v1::StepRequest& step, uint32_t body, const Velocity& velocity);

struct JointTarget {
  std::optional<float> spring_target{};
  std::optional<float> motor_speed{};
};
void DriveJoint(v1::StepRequest& step, uint32_t joint, const JointTarget& target);

struct WheelInput {
  std::optional<float> motor_torque{};
  std::optional<float> brake_torque{};
  std::optional<float> steer_angle{};
};
void DriveWheel(v1::StepRequest& step, uint32_t wheel, const WheelInput& input);

// Replaces every velocity and keeps the columns' memory. Each is x y z per body, or nothing.
void SetVelocities(v1::StepRequest& step, std::span<const uint32_t> bodies,
                   std::span<const float> linear, std::span<const float> angular = {});

}  // namespace hullwire::client
