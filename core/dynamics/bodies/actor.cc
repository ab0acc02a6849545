#include "hullwire/core/dynamics/bodies/actor.h"

namespace hullwire::dynamics {

Vec3 InverseMass(const Actor& actor) {
  const float inverse = 1 / actor.mass;
  return Unlocked(Vec3{inverse, inverse, inverse}, actor.settings().lock_position);
}

Symmetric3<float> InverseInertia(const Actor& actor, const ActorState& state) {
  const Matrix3<float> axes = ToMatrix(state.rotation * actor.inertia_axes);
  const Vec3& moments = actor.inertia;
  Symmetric3<float> inverse = Stretching(axes, {1 / moments.x, 1 / moments.y, 1 / moments.z});
  const AxisLocks& locks = actor.settings().lock_rotation;
  if (!Any(locks)) return inverse;

  // Each lock answers a torque with one about its own axis, just enough to cancel the spin there.
  auto m = Stretching(ToMatrix(Cast<double>(state.rotation * actor.inertia_axes)),
                      {1.0 / moments.x, 1.0 / moments.y, 1.0 / moments.z});
  for (int axis = 0; axis < 3; ++axis) {
    if (!locks[axis]) continue;
    Vec3d unit{0, 0, 0};
    unit[axis] = 1;
    const Vec3d spin = m * unit;
    m = m + Outer(spin, -1 / spin[axis]);
  }
  inverse = Cast<float>(m);
  if (locks.x) inverse.xx = inverse.xy = inverse.xz = 0;
  if (locks.y) inverse.yy = inverse.xy = inverse.yz = 0;
  if (locks.z) inverse.zz = inverse.xz = inverse.yz = 0;
  return inverse;
}

}  // namespace hullwire::dynamics
