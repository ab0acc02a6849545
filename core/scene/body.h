// What a user says a body and a scene are. The fields are named as in the wire contract.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "hullwire/core/dynamics/body_type.h"
#include "hullwire/core/dynamics/rigid_body.h"
#include "hullwire/core/dynamics/simulation.h"
#include "hullwire/core/math/transform.h"
#include "hullwire/core/query/collide_query.h"
#include "hullwire/core/shapes/shape.h"

namespace hullwire {

struct Body {
  BodyId id = 0;
  ShapePtr shape = nullptr;
  // In its parent's frame, if it has one.
  Pose pose = {};
  BodyType type = BodyType::kKinematic;
  bool trigger = false;
  uint32_t layers = 1;
  uint32_t mask = ~0U;
  uint32_t group = 0;
  Detection detection = Detection::kDiscrete;
  // Bodies that it never meets. They need not exist, nor name it in turn.
  std::vector<BodyId> ignore = {};
  // A pair's margin is the scene's plus both bodies'. Finite.
  float margin = 0;
  // It moves with this body, and is teleported with it.
  std::optional<BodyId> parent = std::nullopt;
  // Only in a simulated scene, and the first only of a dynamic body. Null: the defaults.
  std::shared_ptr<const RigidBody> rigid = nullptr;
  std::shared_ptr<const Material> material = nullptr;
};

struct SceneOptions {
  float margin = 0;
  double history_seconds = 0;
  double extrapolation_seconds = 0;
  bool dynamic_contacts_only = false;
  std::optional<SimulationOptions> simulation = std::nullopt;

  friend bool operator==(const SceneOptions&, const SceneOptions&) = default;
};

struct SceneLimits {
  size_t max_bodies = 1'000'000;
  size_t max_ignored_per_body = 1024;
  // Also of extrapolation.
  double max_history_seconds = 60;
  // Past this, the oldest steps expire early.
  size_t max_history_bytes = size_t{1} << 30;
  // Together, in one scene.
  size_t max_joints_and_wheels = 1'000'000;
  // That one step advances a simulation by.
  double max_simulated_seconds = 10;
  // Of one step.
  QueryLimits step = {.max_work = 2'000'000'000};
};

}  // namespace hullwire
