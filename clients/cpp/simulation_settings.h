// What a simulated scene is made of. Each struct is as the message of proto/hullwire/v1/
// simulation.proto that it names, and what is left out gets the daemon's default. An optional
// struct is switched on by `Struct{}` or `{{.field = 1}}`: a bare `{}` leaves it out.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "hullwire/v1/simulation.pb.h"

namespace hullwire::client {

// As v1::Simulation.
struct SimulationSettings {
  std::optional<std::array<double, 3>> gravity{};
  std::optional<uint32_t> substeps_per_second{};
  std::optional<float> max_interval_seconds{};
  std::optional<float> contact_offset{};
  std::optional<float> bounce_threshold{};
  std::optional<float> max_depenetration_speed{};
  std::optional<float> max_speed{};
  std::optional<float> sleep_speed{};
  std::optional<float> sleep_seconds{};
};

// As v1::Material.
struct MaterialSettings {
  std::optional<float> static_friction{};
  std::optional<float> dynamic_friction{};
  float bounciness = 0;
  v1::Combine friction_combine = v1::COMBINE_AVERAGE;
  v1::Combine bounce_combine = v1::COMBINE_AVERAGE;
  float rest_offset = 0;
  std::array<double, 3> surface_velocity{};
};

// Axes of the world.
struct AxisLocks {
  bool x = false;
  bool y = false;
  bool z = false;
};

// As v1::RigidBody.
struct RigidSettings {
  std::optional<float> mass{};
  std::optional<float> density{};
  std::optional<std::array<double, 3>> center_of_mass{};
  std::optional<std::array<double, 3>> inertia{};
  std::optional<std::array<float, 4>> inertia_rotation{};
  std::array<double, 3> velocity{};
  std::array<double, 3> angular_velocity{};
  float linear_damping = 0;
  std::optional<float> angular_damping{};
  std::optional<float> gravity_scale{};
  std::optional<float> max_angular_speed{};
  AxisLocks lock_position{};
  AxisLocks lock_rotation{};
  bool never_sleep = false;
};

// As v1::JointSpring.
struct SpringSettings {
  float stiffness = 0;
  float damping = 0;
  float target = 0;
};

// As v1::JointMotor.
struct MotorSettings {
  float speed = 0;
  std::optional<float> max_force{};
};

// As v1::Joint.
struct JointSettings {
  uint32_t id = 0;
  v1::JointType type = v1::JOINT_TYPE_FIXED;
  uint32_t body = 0;
  std::optional<uint32_t> connected{};
  std::array<double, 3> anchor{};
  std::optional<std::array<double, 3>> axis{};
  std::optional<std::array<double, 3>> connected_anchor{};
  std::optional<std::array<float, 4>> rest_rotation{};
  std::optional<float> lower{};
  std::optional<float> upper{};
  std::optional<float> max_swing{};
  std::optional<SpringSettings> spring{};
  std::optional<MotorSettings> motor{};
  std::optional<float> break_force{};
  std::optional<float> break_torque{};
  bool collide = false;
};

// As v1::SlipCurve.
struct SlipSettings {
  float peak_slip = 0;
  float peak_grip = 0;
  float slide_slip = 0;
  float slide_grip = 0;
};

// As v1::Wheel.
struct WheelSettings {
  uint32_t id = 0;
  uint32_t body = 0;
  std::array<double, 3> mount{};
  std::optional<std::array<double, 3>> up{};
  std::optional<std::array<double, 3>> forward{};
  std::optional<float> radius{};
  std::optional<float> mass{};
  std::optional<float> travel{};
  std::optional<float> stiffness{};
  std::optional<float> damping{};
  std::optional<SlipSettings> longitudinal{};
  std::optional<SlipSettings> lateral{};
  float motor_torque = 0;
  float brake_torque = 0;
  float steer_angle = 0;
};

v1::Simulation SimulationWith(const SimulationSettings& settings);
v1::Material MaterialWith(const MaterialSettings& settings);
v1::RigidBody RigidWith(const RigidSettings& settings);
v1::Joint JointWith(const JointSettings& settings);
v1::Wheel WheelWith(const WheelSettings& settings);

}  // namespace hullwire::client
