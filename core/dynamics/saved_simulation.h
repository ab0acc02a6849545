// What a simulation remembers between steps, beside its bodies and their velocities. With it, a
// restored scene goes on with the same bits.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "hullwire/core/dynamics/joint.h"
#include "hullwire/core/dynamics/wheel.h"

namespace hullwire {

struct ManifoldPoint {
  // From the lesser body's centre, in its axes.
  Vec3 lever;
  // The separation, less the height of `lever` along the normal when the manifold was found.
  float base;
  // Along the normal, in the last substep.
  float force;
  uint32_t id;
};

// Where two parts touch: points that are fixed in the lesser body, which is the smaller, over a
// plane that is fixed in the greater.
struct Manifold {
  static constexpr uint32_t kMostPoints = 4;

  // The lower id is A.
  BodyId body_a;
  BodyId body_b;
  uint32_t part_a;
  uint32_t part_b;
  // The lesser body's centre and rotation in the greater's frame, when this was found.
  Vec3d position;
  Quat rotation;
  // In the greater's frame, towards the lesser.
  Vec3 normal;
  // On the lesser, in world axes, in the last substep.
  Vec3 friction_force;
  float friction_torque;
  uint8_t point_count;
  // Whether it may serve again while the bodies hardly move against each other.
  bool lasts;
  // Whether the solver pushed on it, and it has stayed closed since.
  bool held;
  std::array<ManifoldPoint, kMostPoints> points;
};

struct SavedJoint {
  // With its `connected_anchor` and `rest_rotation`.
  Joint joint;
  // In the last substep: of three linear and three angular rows, then of the spring, the motor, the
  // lower and the upper limit, and the limit on swing.
  std::array<float, 11> forces = {};
};

struct SavedWheel {
  Wheel wheel;
  float spin_angle = 0;
  float spin_speed = 0;
  // In the last substep: of the spring, its end stop, and the tyre forwards and sideways.
  std::array<float, 4> forces = {};
  // The tread's speed over the ground, forwards and sideways.
  std::array<float, 2> slip_speeds = {};
  // Of the spring, after the last interval. It tells where a sleeping body's hubs are.
  float compression = 0;
};

struct SavedRest {
  BodyId body = 0;
  // For how long it has been slow enough to sleep.
  float seconds = 0;
  // 0 if it is awake. Those with one number wake together.
  uint32_t island = 0;
};

// Each list is in ascending order of its ids, and manifolds then of their parts.
struct SavedSimulation {
  // Of dynamic bodies. One that is missing is awake, and has just moved.
  std::vector<SavedRest> rests;
  std::vector<SavedJoint> joints;
  std::vector<SavedWheel> wheels;
  std::vector<Manifold> manifolds;
};

}  // namespace hullwire
