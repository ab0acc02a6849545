// What a user says a joint is. The fields are named as in the wire contract.
#pragma once

#include <cstdint>
#include <optional>

#include "hullwire/core/dynamics/body_type.h"
#include "hullwire/core/math/transform.h"

namespace hullwire {

// Chosen by the user.
using JointId = uint32_t;

enum class JointType : uint8_t { kFixed, kHinge, kSlider, kBall, kSpring };

struct JointSpring {
  float stiffness = 0;
  float damping = 0;
  float target = 0;
};

struct JointMotor {
  float speed = 0;
  std::optional<float> max_force = std::nullopt;
};

struct Joint {
  JointId id = 0;
  JointType type = JointType::kFixed;
  BodyId body = 0;
  // Absent: the world.
  std::optional<BodyId> connected = std::nullopt;
  // In the frame of `body`.
  Vec3 anchor = {0, 0, 0};
  Vec3 axis = {1, 0, 0};
  // In the frame of `connected`. Absent: as the bodies stand when it is put.
  std::optional<Vec3d> connected_anchor = std::nullopt;
  std::optional<Quat> rest_rotation = std::nullopt;
  std::optional<float> lower = std::nullopt;
  std::optional<float> upper = std::nullopt;
  std::optional<float> max_swing = std::nullopt;
  std::optional<JointSpring> spring = std::nullopt;
  std::optional<JointMotor> motor = std::nullopt;
  std::optional<float> break_force = std::nullopt;
  std::optional<float> break_torque = std::nullopt;
  bool collide = false;
};

}  // namespace hullwire
