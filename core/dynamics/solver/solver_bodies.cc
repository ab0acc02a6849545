#include "hullwire/core/dynamics/solver/solver_bodies.h"

#include <algorithm>
#include <limits>

#include "hullwire/core/dynamics/tolerances.h"

namespace hullwire::dynamics {
namespace {

constexpr BodyDrive<float> kNoDrive{
    {}, 0, {}, 0, {0, 0, 0, 1}, {}, std::numeric_limits<float>::infinity()};

BodyDrive<float> DriveOf(const Actor& actor, const ActorState& state, float substep) {
  const RigidBody& rigid = actor.settings();
  const auto loss = [&](float damping) { return damping * substep / (1 + damping * substep); };
  const auto& [x, y, z] = actor.inertia;
  // A lock takes up the torque that would make it tumble.
  const Vec3 coupling =
      Any(rigid.lock_rotation) ? Vec3{0, 0, 0} : Vec3{(y - z) / x, (z - x) / y, (x - y) / z};
  return {state.acceleration * substep,
          loss(rigid.linear_damping),
          state.angular_acceleration * substep,
          loss(rigid.angular_damping),
          state.rotation * actor.inertia_axes,
          coupling,
          rigid.max_angular_speed};
}

}  // namespace

void SolverBodies::Load(Actors& actors, std::span<const uint32_t> awake,
                        std::span<const uint32_t> movers, float substep) {
  awake_count = static_cast<uint32_t>(awake.size());
  const size_t used = 1 + awake.size() + movers.size();
  const size_t count = (used + kBatchLanes - 1) / kBatchLanes * kBatchLanes;
  motions.resize(count);
  free_motions.resize(count);
  yields.resize(count);
  drives.resize(count);
  const auto stand_still = [&](size_t index) {
    motions[index] = kNoMotion;
    yields[index] = {};
    drives[index] = kNoDrive;
  };
  stand_still(0);
  for (size_t index = 1 + awake.size(); index < count; ++index) stand_still(index);

  uint32_t index = 0;
  for (const std::span<const uint32_t> slots : {awake, movers}) {
    for (const uint32_t slot : slots) {
      const Actor& actor = actors.fixed[slot];
      ActorState& state = actors.states.Edit(slot);
      state.solver_index = ++index;
      motions[index] = {state.velocity, state.spin, {}, {}, kNoMotion.turn};
      if (!actor.is_dynamic()) continue;
      const float least = Any(actor.settings().lock_position) ? kLockedResponse / actor.mass : 0;
      yields[index] = {InverseMass(actor), least, InverseInertia(actor, state), {}};
      drives[index] = DriveOf(actor, state, substep);
    }
  }
}

void SolverBodies::AddSpares(size_t count) { std::fill_n(motions.Extend(count), count, kNoMotion); }

size_t SolverBodies::memory_bytes() const {
  return motions.capacity_bytes() + free_motions.capacity_bytes() + yields.capacity_bytes() +
         drives.capacity_bytes();
}

}  // namespace hullwire::dynamics
