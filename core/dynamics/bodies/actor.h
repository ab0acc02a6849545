// A scene's body as the simulation sees it. It has the body's slot.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "hullwire/core/dynamics/bodies/journaled.h"
#include "hullwire/core/dynamics/body_type.h"
#include "hullwire/core/dynamics/rigid_body.h"
#include "hullwire/core/math/symmetric_matrix.h"
#include "hullwire/core/math/turning.h"
#include "hullwire/core/shapes/shape.h"

namespace hullwire::dynamics {

inline constexpr uint32_t kNoActor = ~0U;

struct ActorDefinition {
  BodyId id;
  const Shape* shape;
  BodyType type;
  Detection detection;
  bool trigger;
  // It descends from a dynamic body, and takes no part.
  bool carried;
  std::shared_ptr<const RigidBody> rigid;
  std::shared_ptr<const Material> material;
};

// A ball well inside a body, in its frame.
struct CoreBall {
  Vec3 centre;
  float radius;
};

inline bool IsSwept(Detection detection) {
  return detection == Detection::kContinuous || detection == Detection::kContinuousDynamic;
}

// What stays the same until the body is put again.
struct Actor {
  bool is_dynamic() const { return type == BodyType::kDynamic; }
  const RigidBody& settings() const {
    static constexpr RigidBody kDefaults;
    return given_rigid != nullptr ? *given_rigid : kDefaults;
  }

  // Null where the slot is free, or its body is carried.
  const Shape* shape = nullptr;
  BodyId id = 0;
  bool exists = false;
  BodyType type = BodyType::kStatic;
  Detection detection = Detection::kDiscrete;
  bool solid = false;
  // Whether it may roll, so that its contacts are on no fixed point of it.
  bool round = false;
  // From its centre to its farthest point, and how far a radian can move its surface.
  float radius = 0;
  float turning_radius = 0;
  Material material;

  // The rest is of a dynamic body. Any other's centre is its origin.
  Vec3 centre = {0, 0, 0};
  float mass = 0;
  Vec3 inertia = {0, 0, 0};
  Quat inertia_axes = {0, 0, 0, 1};
  // Of a slab whose mass is as flat.
  float thickness = 0;
  // Of its largest convex parts. Null unless it is swept.
  std::shared_ptr<const std::vector<CoreBall>> cores;

  std::shared_ptr<const RigidBody> given_rigid;
  std::shared_ptr<const Material> given_material;
};

inline Vec3 NoLongerThan(const Vec3& v, float limit) {
  const double square = LengthSquared(Cast<double>(v));
  if (!(square > double{limit} * limit)) return v;
  return Cast<float>(Cast<double>(v) * (limit / std::sqrt(square)));
}

struct ActorState {
  void LimitSpeeds(float max_speed, const Actor& actor) {
    velocity = NoLongerThan(velocity, max_speed);
    spin = NoLongerThan(spin, actor.settings().max_angular_speed);
  }
  void SetPose(const Pose& to, const Actor& actor) {
    pose = to;
    rotation = Cast<float>(Normalized(Cast<double>(to.rotation)));
    axes = ToMatrix(rotation);
    centre = to.position + Cast<double>(Rotate(axes, actor.centre));
  }

  void EndStep() {
    forced_acceleration = angular_acceleration = acceleration = travel = fall = turn = {0, 0, 0};
    swing = lookahead = most_way = 0;
    solver_index = 0;
    restless = false;
  }

  // These three follow from `pose`, which is the scene's to the bit.
  Vec3d centre;
  Matrix3<float> axes;
  Quat rotation;
  Pose pose;
  Vec3 velocity;
  Vec3 spin;
  // At least how far any point of it has gone.
  double odometer;
  // And how far it may go in this interval, if nothing stops it. 0 between steps.
  float most_way;
  // 0 unless it is asleep.
  uint64_t island;
  float rest_seconds;
  // From its origin to the farthest that any of its wheels can.
  float wheel_reach;
  // Awake and dynamic, or kinematic and moving.
  bool active;

  // The rest is zero between steps. First, what the step's forces give it.
  Vec3 forced_acceleration;
  Vec3 angular_acceleration;
  // With gravity.
  Vec3 acceleration;
  // How far the interval would take it by its velocity, its acceleration and its spin.
  Vec3 travel;
  Vec3 fall;
  Vec3 turn;
  float swing;
  // As much of `most_way`, their sum, as its pairs can look ahead.
  float lookahead;
  uint32_t solver_index;
  // Something drives it in this interval, however slowly.
  bool restless;
};

struct Actors {
  Journaled<Actor> fixed;
  Journaled<ActorState> states;
};

// In world axes, with nothing along or about locked ones.
Symmetric3<float> InverseInertia(const Actor& actor, const ActorState& state);
Vec3 InverseMass(const Actor& actor);

template <class T>
Vector3<T> Unlocked(const Vector3<T>& v, const AxisLocks& locks) {
  return {locks.x ? 0 : v.x, locks.y ? 0 : v.y, locks.z ? 0 : v.z};
}

inline bool Any(const AxisLocks& locks) { return locks.x || locks.y || locks.z; }

}  // namespace hullwire::dynamics
