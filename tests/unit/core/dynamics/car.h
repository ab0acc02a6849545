#pragma once

#include "tests/unit/core/dynamics/rig.h"

namespace hullwire::testing {

inline constexpr double kCarMass = 1200, kWheelbase = 2.6, kWheelRadius = 0.35, kWheelMass = 20;

// Puts a car that faces +z. Its wheels have the ids from 4 * `id`, and the first two are in front.
inline void PutCar(Rig& rig, BodyId id, const Pose& pose, Wheel wheel = {},
                   const Vec3& velocity = {0, 0, 0}) {
  rig.Put(Dynamic(id, Box(0.8, 0.25, 1.9).shape, pose,
                  {.mass = kCarMass, .velocity = velocity, .angular_damping = 0}));
  wheel.body = id;
  for (uint32_t i = 0; i < 4; ++i) {
    wheel.id = 4 * id + i;
    wheel.mount = Cast<float>(Vec3d{i % 2 == 0 ? 0.8 : -0.8, 0, (i < 2 ? 0.5 : -0.5) * kWheelbase});
    rig.wheels.push_back(wheel);
  }
}

}  // namespace hullwire::testing
