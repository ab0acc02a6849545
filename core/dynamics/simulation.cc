#include "hullwire/core/dynamics/simulation.h"

namespace hullwire {
namespace {

template <class Result, class Visit>
void ForEachColumn(Result& result, Visit visit) {
  const auto each = [&](auto&... columns) { (visit(columns), ...); };
  each(result.moved, result.positions, result.rotations, result.linear_velocities,
       result.angular_velocities, result.slept, result.woke, result.broken_joints);
  auto& impulses = result.impulses;
  each(impulses.bodies, impulses.parts, impulses.point_ids, impulses.points, impulses.normals,
       impulses.impulses);
  auto& joints = result.joints;
  each(joints.joints, joints.positions, joints.forces, joints.torques);
  auto& wheels = result.wheels;
  each(wheels.wheels, wheels.extensions, wheels.spin_angles, wheels.spin_speeds, wheels.grounded,
       wheels.ground_bodies, wheels.points, wheels.normals, wheels.loads, wheels.longitudinal_slips,
       wheels.lateral_slips);
}

}  // namespace

void SimulationResult::clear() {
  ForEachColumn(*this, [](auto& column) { column.clear(); });
}

size_t SimulationResult::bytes() const {
  size_t total = 0;
  ForEachColumn(*this, [&](const auto& column) { total += column.size() * sizeof(column[0]); });
  return total;
}

}  // namespace hullwire
