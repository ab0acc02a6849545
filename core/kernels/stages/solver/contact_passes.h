// One substep's pass over contacts: soft constraints, as in Catto's "Solver2D", one in each lane.
#pragma once

#include "hullwire/core/kernels/stages/solver/contact_lanes.h"

namespace hullwire::HULLWIRE_ISA {

// A manifold's points are solved against each other before any impulse is applied. After one
// sweep alone, a box that lands flat would be left spinning.
inline constexpr int kPointSweeps = 3;

inline void WarmStart(const SolverJob& job, size_t first, size_t end) {
  ForEachLanes(job, first, end, [&](const ContactLanes& lanes) {
    const Rows& rows = lanes.rows;
    BodyPair bodies(job, lanes);
    Floats load = 0.0F;
    for (uint32_t i = 0; i < lanes.batch.points; ++i) {
      load = load + rows.points[i].impulse;
      bodies.Spin(rows.points[i].arms, rows.points[i].impulse);
    }
    Vec3s impulse = rows.normal * load;
    for (const Rows::Friction& friction : rows.frictions) {
      impulse = impulse + friction.direction * friction.impulse;
      bodies.Spin(friction.arms, friction.impulse);
    }
    bodies.Shove(rows, impulse);
    bodies.Spin(rows.greater_twist_spin, rows.lesser_twist_spin, rows.twist);
    bodies.Write(job, lanes);
  });
}

// Returns the sum of the impulses.
template <uint32_t kPoints>
[[gnu::always_inline]] inline Floats SolvePoints(const SolverJob& job, Rows& rows,
                                                 BodyPair& bodies) {
  Floats errors[kPoints], masses[kPoints], kept[kPoints], impulses[kPoints];
  const float substep_rate = 1 / job.substep;
#pragma GCC unroll 4
  for (uint32_t i = 0; i < kPoints; ++i) {
    const Rows::Point& point = rows.points[i];
    const Floats separation = point.separation + bodies.Travel(rows.normal, point.arms);
    // A gap may close within the substep, and no more.
    const Mask apart = separation > 0.0F;
    errors[i] = bodies.Speed(rows.normal, point.arms) +
                Select(apart, separation * substep_rate,
                       Max(separation * job.bias_rate, -job.max_depenetration_speed));
    masses[i] = Select(apart, point.rigid_mass, point.soft_mass);
    kept[i] = Floats(1.0F) - Where(!apart, point.leak);
    impulses[i] = point.impulse;
  }
#pragma GCC unroll 4
  for (int sweep = 0; sweep < (kPoints > 1 ? kPointSweeps : 1); ++sweep) {
#pragma GCC unroll 4
    for (uint32_t i = 0; i < kPoints; ++i) {
      const Floats impulse = Max(impulses[i] * kept[i] - masses[i] * errors[i], 0.0F);
      const Floats change = impulse - impulses[i];
      impulses[i] = impulse;
#pragma GCC unroll 4
      for (uint32_t j = 0; j < kPoints; ++j) errors[j] = errors[j] + Response(rows, j, i) * change;
    }
  }
  Floats load = 0.0F, added = 0.0F;
#pragma GCC unroll 4
  for (uint32_t i = 0; i < kPoints; ++i) {
    Rows::Point& point = rows.points[i];
    const Floats change = impulses[i] - point.impulse;
    bodies.Spin(point.arms, change);
    point.impulse = impulses[i];
    point.total = point.total + impulses[i];
    load = load + impulses[i];
    added = added + change;
  }
  bodies.Shove(rows, rows.normal * added);
  return load;
}

template <bool kTwists>
[[gnu::always_inline]] inline void SolveFriction(Floats load, Rows& rows, BodyPair& bodies) {
  auto& [one, other] = rows.frictions;
  const auto to_stop = [&](const Rows::Friction& row) {
    return row.impulse - rows.friction_mass * (bodies.Speed(row.direction, row.arms) + row.belt);
  };
  const Floats along_one = to_stop(one), along_other = to_stop(other);
  Floats square = along_one * along_one + along_other * along_other, twist = 0.0F;
  if constexpr (kTwists) {
    const Floats speed =
        Dot(rows.normal, bodies.lesser.spin - bodies.greater.spin) * rows.twist_radius;
    twist = rows.twist - rows.friction_mass * speed;
    square = square + twist * twist;
  }
  const Floats wanted = Sqrt(square);
  const Floats limit = load * rows.friction_coefficient;
  const Floats share = Select(wanted > limit, limit / Max(wanted, 1e-30F), Floats(1.0F));
  const auto apply = [&](Rows::Friction& row, Floats impulse) {
    const Floats change = impulse - row.impulse;
    row.impulse = impulse;
    row.total = row.total + impulse;
    bodies.Spin(row.arms, change);
    return row.direction * change;
  };
  const Vec3s of_one = apply(one, along_one * share);
  bodies.Shove(rows, of_one + apply(other, along_other * share));
  if constexpr (kTwists) {
    bodies.Spin(rows.greater_twist_spin, rows.lesser_twist_spin, twist * share - rows.twist);
    rows.twist = twist * share;
  }
}

template <uint32_t kPoints>
[[gnu::flatten]] void SolveLanes(const SolverJob& job, const ContactLanes& lanes) {
  BodyPair bodies(job, lanes);
  const Floats load = SolvePoints<kPoints>(job, lanes.rows, bodies);
  SolveFriction<(kPoints > 1)>(load, lanes.rows, bodies);
  bodies.Write(job, lanes);
}

inline void SolveContacts(const SolverJob& job, size_t first, size_t end) {
  ForEachLanes(job, first, end, [&](const ContactLanes& lanes) {
    switch (lanes.batch.points) {
      case 1:
        return SolveLanes<1>(job, lanes);
      case 2:
        return SolveLanes<2>(job, lanes);
      case 3:
        return SolveLanes<3>(job, lanes);
      default:
        return SolveLanes<4>(job, lanes);
    }
  });
}

}  // namespace hullwire::HULLWIRE_ISA
