#pragma once

#include <cstddef>
#include <span>

#include "hullwire/core/dynamics/contacts/wheel_cast.h"
#include "hullwire/core/dynamics/solver/rows.h"

namespace hullwire::dynamics {

// What a wheel did in an interval. The ground's part is zeros unless it is grounded.
struct WheelOutcome {
  WheelId id;
  float extension;
  float spin_angle;
  float spin_speed;
  bool grounded;
  BodyId ground;
  Vec3d point;
  Vec3 normal;
  float load;
  float longitudinal_slip;
  float lateral_slip;
};

// A wheel is a spring along the ground's normal, and two rows of friction along the ground. Those
// give way as its slip curves say, so they are rigid at a standstill, and a parked car stays put.
class WheelSolver {
 public:
  // Also marks the bodies that a wheel or its ground drives. The wheels must stay in place until
  // Store.
  void Load(std::span<Wheels::Item* const> wheels, std::span<const WheelGround> grounds,
            Actors& actors, const SolverBodies& bodies, float substep, float sleep_speed);
  void WarmStart(SolverBodies& bodies) const;
  void Solve(SolverBodies& bodies, const SolverJob& job);
  Status Store(SolverBodies& bodies, const SolverJob& job, Column<WheelOutcome>& outcomes);

  size_t memory_bytes() const { return hubs_.capacity_bytes() + counts_.capacity_bytes(); }

 private:
  struct Hub {
    SavedWheel* saved;
    // A is the ground, and B the wheel's body.
    uint32_t a, b;
    BodyId ground_id;
    WheelGround ground;
    Row lift, forwards, sideways;
    // Of the ground's surface, along those last two.
    double belt[2];
    // How far the hub drops for a unit along the normal.
    double leverage;
    double stiffness, damping;
    double spin_angle, spin_speed;
    std::array<double, 4> impulses;
    std::array<double, 2> slip_speeds;
    double total_load;

    double Extension(const RowBodies& bodies) const;
    void Carry(RowBodies& bodies, const SolverJob& job);
    void Grip(RowBodies& bodies, double time);
    // The speed that the motor and brake leave it, after an impulse along the tread.
    double SpinAfter(double impulse, double time) const;
  };

  Column<Hub> hubs_;
  // Of each solver body's wheels.
  Column<uint32_t> counts_;
};

}  // namespace hullwire::dynamics
