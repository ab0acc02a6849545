// What joints and wheels are solved with: rows between two bodies, one at a time, in doubles.
#pragma once

#include <cstdint>

#include "hullwire/core/dynamics/solver/solver_bodies.h"
#include "hullwire/core/math/select.h"

namespace hullwire::dynamics {

// An impulse along it pushes B along `linear` and about `arm_b`, and A the other way.
struct Row {
  Vec3d linear, arm_a, arm_b;
};

inline Row RowAlong(const Vec3d& direction, const Vec3d& lever_a, const Vec3d& lever_b) {
  return {direction, Cross(lever_a, direction), Cross(lever_b, direction)};
}
inline Row RowAbout(const Vec3d& axis) { return {{0, 0, 0}, axis, axis}; }
inline Row operator+(const Row& a, const Row& b) {
  return {a.linear + b.linear, a.arm_a + b.arm_a, a.arm_b + b.arm_b};
}
inline Row operator*(const Row& row, double scale) {
  return {row.linear * scale, row.arm_a * scale, row.arm_b * scale};
}
inline double Dot(const Row& a, const Row& b) {
  return Dot(a.linear, b.linear) + (Dot(a.arm_a, b.arm_a) + Dot(a.arm_b, b.arm_b));
}

// Two of the solver's bodies, as they are in this substep.
class RowBodies {
 public:
  RowBodies(SolverBodies& bodies, uint32_t a, uint32_t b)
      : bodies_(bodies), a_(a), b_(b), of_a_(YieldOf(a)), of_b_(YieldOf(b)) {}

  // Its dot product with a row is how fast they part along that, or by how much they have.
  Row Speeds() const {
    const BodyMotion<float>&a = bodies_.motions[a_], &b = bodies_.motions[b_];
    return {Cast<double>(b.velocity) - Cast<double>(a.velocity), -Cast<double>(a.spin),
            Cast<double>(b.spin)};
  }
  Row Travels() const {
    const BodyMotion<float>&a = bodies_.motions[a_], &b = bodies_.motions[b_];
    return {Cast<double>(b.shift) - Cast<double>(a.shift), -Cast<double>(a.swing),
            Cast<double>(b.swing)};
  }
  // What an impulse adds to Speeds.
  Row Response(const Row& impulse) const {
    return {Scaled(impulse.linear, of_a_.inverse_mass + of_b_.inverse_mass),
            of_a_.inverse_inertia * impulse.arm_a, of_b_.inverse_inertia * impulse.arm_b};
  }
  // Added to a row's own response, which locks can make tiny. It is 0 only about an axis of bodies
  // that cannot turn at all.
  double Least(const Row& row) const {
    constexpr double kShare = 1e-6;
    const Vec3d linear = of_a_.inverse_mass + of_b_.inverse_mass;
    return LengthSquared(row.linear) * (bodies_.yields[a_].least + bodies_.yields[b_].least) +
           kShare * (LengthSquared(row.linear) * (linear.x + linear.y + linear.z) +
                     LengthSquared(row.arm_a) * of_a_.least_turning +
                     LengthSquared(row.arm_b) * of_b_.least_turning);
  }

  void Apply(const Row& impulse) {
    Change(a_, of_a_, -impulse.linear, -impulse.arm_a);
    Change(b_, of_b_, impulse.linear, impulse.arm_b);
  }

 private:
  struct Yield {
    Vec3d inverse_mass;
    Symmetric3<double> inverse_inertia;
    double least_turning;
  };

  static Vec3d Scaled(const Vec3d& v, const Vec3d& by) {
    return {v.x * by.x, v.y * by.y, v.z * by.z};
  }

  Yield YieldOf(uint32_t index) const {
    const BodyYield<float>& yield = bodies_.yields[index];
    Symmetric3<double> inertia = Cast<double>(yield.inverse_inertia);
    // Locks are fixed in the world, and the rest turns with the body.
    if (bodies_.drives[index].coupling != Vec3{0, 0, 0}) {
      return {Cast<double>(yield.inverse_mass),
              Rotate(ToMatrix(Cast<double>(bodies_.motions[index].turn)), inertia), 0};
    }
    return {Cast<double>(yield.inverse_mass), inertia, inertia.xx + inertia.yy + inertia.zz};
  }

  // Contacts warm-start from what is not in the free motion, so this goes into both.
  void Change(uint32_t index, const Yield& yield, const Vec3d& linear, const Vec3d& angular) {
    if (!bodies_.can_push(index)) return;
    const Vec3 velocity = Cast<float>(Scaled(linear, yield.inverse_mass));
    const Vec3 spin = Cast<float>(yield.inverse_inertia * angular);
    const auto add = [&](auto& motion) {
      motion.velocity = motion.velocity + velocity;
      motion.spin = motion.spin + spin;
    };
    add(bodies_.motions[index]);
    add(bodies_.free_motions[index]);
  }

  SolverBodies& bodies_;
  uint32_t a_, b_;
  Yield of_a_, of_b_;
};

// A row's speed now, which includes its `impulse`, and how much a unit more adds to that. Each
// function gives the impulse that it should have instead.
struct RowState {
  double speed;
  double response;
  double impulse;

  double ToReach(double target) const { return impulse + (target - speed) / response; }

  // The stiffer the spring is for its mass, the more of the substep's own stretch counts. So a
  // soft one loses no energy, and a stiff one stays stable.
  double OfSpring(double stretch, double stiffness, double damping, double time) const {
    const double stiff = stiffness * time * time * response;
    const double drag = time * (damping + stiffness * time * stiff / (1 + stiff));
    return (-time * stiffness * stretch - drag * (speed - response * impulse)) /
           (1 + drag * response);
  }

  // As a contact's, where `gap` is to stay above 0. It comes back no faster than `most_speed`.
  double OfStop(double gap, double most_speed, const SolverJob& job) const {
    if (gap > 0) return Max(ToReach(-gap / job.substep), 0);
    const double target = Min(-gap * job.bias_rate, most_speed + job.softness * response * impulse);
    return Max(ToReach(target) / (1 + job.softness), 0);
  }
};

}  // namespace hullwire::dynamics
