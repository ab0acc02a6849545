// What a user says a wheel is. The fields are named as in the wire contract.
#pragma once

#include <cstdint>
#include <optional>

#include "hullwire/core/dynamics/body_type.h"
#include "hullwire/core/math/vector.h"

namespace hullwire {

// Chosen by the user.
using WheelId = uint32_t;

struct SlipCurve {
  float peak_slip = 0.15F;
  float peak_grip = 1;
  float slide_slip = 0.6F;
  float slide_grip = 0.8F;
};

struct Wheel {
  WheelId id = 0;
  BodyId body = 0;
  // In the body's frame.
  Vec3 mount = {0, 0, 0};
  Vec3 up = {0, 1, 0};
  Vec3 forward = {0, 0, 1};
  float radius = 0.35F;
  float mass = 20;
  float travel = 0.3F;
  // Absent: to suit the body's mass and its number of wheels.
  std::optional<float> stiffness = std::nullopt;
  std::optional<float> damping = std::nullopt;
  SlipCurve longitudinal = {};
  SlipCurve lateral = {};
  float motor_torque = 0;
  float brake_torque = 0;
  float steer_angle = 0;
};

}  // namespace hullwire
