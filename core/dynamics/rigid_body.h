// What a user says a simulated body is. The fields are named as in the wire contract.
#pragma once

#include <cstdint>
#include <optional>

#include "hullwire/core/math/transform.h"

namespace hullwire {

// Of two rules, the later counts.
enum class Combine : uint8_t { kAverage, kMinimum, kMultiply, kMaximum };

struct Material {
  // Absent: `dynamic_friction`.
  std::optional<float> static_friction = std::nullopt;
  float dynamic_friction = 0.6F;
  float bounciness = 0;
  Combine friction_combine = Combine::kAverage;
  Combine bounce_combine = Combine::kAverage;
  float rest_offset = 0;
  // In the body's frame.
  Vec3 surface_velocity = {0, 0, 0};

  friend bool operator==(const Material&, const Material&) = default;
};

// Axes of the world.
using AxisLocks = Vector3<bool>;

struct RigidBody {
  static constexpr float kDefaultDensity = 1000;

  // At most one of these two.
  std::optional<float> mass = std::nullopt;
  std::optional<float> density = std::nullopt;
  // Absent: the shape's.
  std::optional<Vec3> center_of_mass = std::nullopt;
  std::optional<Vec3> inertia = std::nullopt;
  std::optional<Quat> inertia_rotation = std::nullopt;
  // Of the centre of mass, in world axes.
  Vec3 velocity = {0, 0, 0};
  Vec3 angular_velocity = {0, 0, 0};
  float linear_damping = 0;
  float angular_damping = 0.05F;
  float gravity_scale = 1;
  float max_angular_speed = 50;
  AxisLocks lock_position = {false, false, false};
  AxisLocks lock_rotation = {false, false, false};
  bool never_sleep = false;
};

}  // namespace hullwire
