#pragma once

#include <cstdint>

#include "hullwire/core/dynamics/bodies/actor.h"
#include "hullwire/core/dynamics/saved_simulation.h"
#include "hullwire/core/spatial/keyed_pairs.h"

namespace hullwire::dynamics {

// A manifold, and the slots of its bodies.
struct Touch {
  uint64_t key() const { return PairKey(manifold.body_a, manifold.body_b); }

  uint32_t greater;
  uint32_t lesser;
  Manifold manifold;
};

// Of a pair in the order of its ids.
inline SlotPair GreaterFirst(const Actors& actors, SlotPair slots) {
  const bool swaps = actors.fixed[slots.a].radius < actors.fixed[slots.b].radius;
  return swaps ? SlotPair{slots.b, slots.a} : slots;
}

// In the greater's frame.
inline Vec3d RelativeCentre(const ActorState& greater, const Vec3d& between) {
  const Matrix3<float>& axes = greater.axes;
  return RotateBack(
      Matrix3<double>{Cast<double>(axes.x), Cast<double>(axes.y), Cast<double>(axes.z)}, between);
}

// How far the lesser's centre has risen over a manifold's plane. `normal` is that in world axes.
inline float Rise(const Manifold& manifold, const Vec3& normal, const Vec3d& between) {
  return static_cast<float>(Dot(Cast<double>(normal), between) -
                            Dot(Cast<double>(manifold.normal), manifold.position));
}

}  // namespace hullwire::dynamics
