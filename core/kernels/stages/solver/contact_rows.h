// Contacts into the rows that substeps solve, and back. The rows are fixed for an interval.
#pragma once

#include "hullwire/core/kernels/stages/solver/contact_lanes.h"

namespace hullwire::HULLWIRE_ISA {

// 0 where nothing can move.
inline Floats MassOf(Floats response) {
  return Where(response > Floats(1e-30F), Floats(1.0F) / Max(response, 1e-30F));
}

struct YieldPair {
  BodyYield<Floats> greater, lesser;

  RowArms<Floats> Arms(const Vec3s& lever, const Vec3s& offset, const Vec3s& direction) const {
    const Vec3s of_greater = Cross(lever + offset, direction), of_lesser = Cross(lever, direction);
    return {of_greater, of_lesser, greater.inverse_inertia * of_greater,
            lesser.inverse_inertia * of_lesser};
  }
  Floats Linear(const Vec3s& at, const Vec3s& from) const {
    return Dot(at, Scaled(from, greater.inverse_mass + lesser.inverse_mass));
  }
  static Floats Angular(const RowArms<Floats>& at, const RowArms<Floats>& from) {
    return Dot(at.greater, from.greater_spin) + Dot(at.lesser, from.lesser_spin);
  }
  Floats least() const { return greater.least + lesser.least; }
};

inline void PreparePoints(const SolverJob& job, const SolverContact<Floats>& contact,
                          const YieldPair& yields, const BodyPair& bodies, uint32_t count,
                          Rows& rows) {
  const Floats linear = yields.Linear(contact.normal, contact.normal) + yields.least();
  const auto is_real = [&](uint32_t i) { return contact.point_count > static_cast<float>(i); };
  for (uint32_t i = 0; i < count; ++i) {
    Rows::Point& point = rows.points[i];
    point.arms = yields.Arms(contact.points[i].lever, contact.offset, contact.normal);
    for (uint32_t j = 0; j <= i; ++j) {
      point.responses[j] =
          Where(is_real(i), linear + yields.Angular(point.arms, rows.points[j].arms));
    }
  }
  for (uint32_t i = 0; i < count; ++i) {
    Rows::Point& point = rows.points[i];
    const Floats compliance = point.responses[i] * job.softness;
    point.rigid_mass = MassOf(point.responses[i]);
    point.soft_mass = MassOf(point.responses[i] + compliance);
    point.leak = compliance * point.soft_mass;
    point.impulse = contact.impulses[i];
    point.total = 0.0F;

    // The spring is shown only the depth that its load explains, or it would fling bodies apart.
    const Floats separation = contact.points[i].separation;
    const Floats sag = point.impulse * compliance / job.bias_rate;
    const Floats overlap = Max(-separation - sag - job.slop, 0.0F);
    point.separation = separation + overlap;

    const Floats approach = Max(-bodies.Speed(contact.normal, point.arms), 0.0F);
    const Floats impact =
        Sqrt(Max(approach * approach + contact.closing * Max(separation, 0.0F) * 2.0F, 0.0F));
    rows.pushes[i] = {overlap, Where(impact > job.bounce_threshold, impact * contact.bounciness),
                      0.0F, 0.0F};
  }
}

struct Pressure {
  Vec3s centre;
  // The load's mean distance from there.
  Floats radius;
};

// Where the load is, or before there is any, among the closest points.
inline Pressure FindPressure(const SolverJob& job, const SolverContact<Floats>& contact,
                             uint32_t count) {
  Floats load = 0.0F, closest = contact.points[0].separation;
  for (uint32_t i = 0; i < count; ++i) {
    load = load + contact.impulses[i];
    closest = Min(closest, contact.points[i].separation);
  }
  Vec3s sum = {0.0F, 0.0F, 0.0F};
  Floats weights[kSolverPoints], total = 0.0F, radius = 0.0F;
  for (uint32_t i = 0; i < count; ++i) {
    const Floats nearness = Floats(job.slop) / (contact.points[i].separation - closest + job.slop);
    weights[i] = Where(contact.point_count > static_cast<float>(i),
                       Select(load > 0.0F, contact.impulses[i], nearness * nearness));
    sum = sum + contact.points[i].lever * weights[i];
    total = total + weights[i];
  }
  const Floats per_total = MassOf(total);
  const Vec3s centre = sum * per_total;
  for (uint32_t i = 0; count > 1 && i < count; ++i) {
    radius =
        radius +
        weights[i] * Sqrt(LengthSquared(Cross(contact.points[i].lever - centre, contact.normal)));
  }
  return {centre, radius * per_total};
}

// Two rows at the centre of pressure and one about the normal, instead of two at each point. They
// share one limit, the ellipsoid of Howe and Cutkosky, so a body that spins slides more easily.
inline void PrepareFriction(const SolverJob& job, const SolverContact<Floats>& contact,
                            const YieldPair& yields, const BodyPair& bodies, uint32_t count,
                            Rows& rows) {
  // Duff and others, "Building an orthonormal basis, revisited".
  const Vec3s& n = contact.normal;
  const Floats sign = Select(n.z < 0.0F, Floats(-1.0F), Floats(1.0F));
  const Floats scale = Floats(-1.0F) / (sign + n.z), mixed = n.x * n.y * scale;
  const Vec3s tangents[2] = {{sign * n.x * n.x * scale + 1.0F, sign * mixed, -(sign * n.x)},
                             {mixed, sign + n.y * n.y * scale, -n.y}};

  const auto [centre, radius] = FindPressure(job, contact, count);
  Floats slip = 0.0F, most = 0.0F;
  for (int i = 0; i < 2; ++i) {
    const Vec3s& tangent = tangents[i];
    const RowArms<Floats> arms = yields.Arms(centre, contact.offset, tangent);
    rows.frictions[i] = {tangent, arms, Dot(contact.belt, tangent), Dot(contact.friction, tangent),
                         0.0F};
    const Floats speed = bodies.Speed(tangent, arms) + rows.frictions[i].belt;
    slip = slip + speed * speed;
    most = Max(most, yields.Linear(tangent, tangent) + yields.Angular(arms, arms));
  }
  const Vec3s twist_arm = n * radius;
  const RowArms<Floats> twist{twist_arm, twist_arm, yields.greater.inverse_inertia * twist_arm,
                              yields.lesser.inverse_inertia * twist_arm};
  rows.twist_radius = radius;
  rows.twist = contact.twist * MassOf(radius);
  rows.greater_twist_spin = twist.greater_spin;
  rows.lesser_twist_spin = twist.lesser_spin;

  // One mass for all three, so that sliding friction is exactly against the slip. By Gershgorin, it
  // overshoots in no direction.
  const auto& [one, other] = rows.frictions;
  const Floats across =
      Abs(yields.Linear(tangents[0], tangents[1]) + yields.Angular(one.arms, other.arms));
  const Floats twisting =
      Abs(yields.Angular(twist, one.arms)) + Abs(yields.Angular(twist, other.arms));
  rows.friction_mass =
      MassOf(Max(most + across, yields.Angular(twist, twist)) + twisting + yields.least());

  const Floats rim_slip = Dot(twist_arm, bodies.lesser.spin - bodies.greater.spin);
  rows.friction_coefficient = Select(slip + rim_slip * rim_slip > job.slip_speed * job.slip_speed,
                                     contact.dynamic_friction, contact.static_friction);
}

inline void PrepareContacts(const SolverJob& job, size_t first, size_t end) {
  ForEachLanes(job, first, end, [&](const ContactLanes& lanes) {
    const ContactBatch& batch = lanes.batch;
    const SolverContact<Floats> contact = lanes.Read<SolverContact>(job.contacts, batch.contacts);
    const YieldPair yields{lanes.Read<BodyYield>(job.yields, batch.greater),
                           lanes.Read<BodyYield>(job.yields, batch.lesser)};
    const BodyPair bodies(job, lanes);
    Rows& rows = lanes.rows;
    rows.normal = contact.normal;
    rows.greater_inverse_mass = yields.greater.inverse_mass;
    rows.lesser_inverse_mass = yields.lesser.inverse_mass;
    PreparePoints(job, contact, yields, bodies, batch.points, rows);
    PrepareFriction(job, contact, yields, bodies, batch.points, rows);
  });
}

inline void FinishContacts(const SolverJob& job, size_t first, size_t end) {
  ForEachLanes(job, first, end, [&](const ContactLanes& lanes) {
    const Rows& rows = lanes.rows;
    const auto& [one, other] = rows.frictions;
    const BodyPair bodies(job, lanes);
    SolvedContact<Floats> solved;
    solved.friction = one.direction * one.impulse + other.direction * other.impulse;
    solved.friction_total = one.direction * one.total + other.direction * other.total;
    solved.twist = rows.twist * rows.twist_radius;
    for (uint32_t i = 0; i < kSolverPoints; ++i) solved.impulses[i] = solved.totals[i] = 0.0F;
    for (uint32_t i = 0; i < lanes.batch.points; ++i) {
      const Rows::Point& point = rows.points[i];
      solved.impulses[i] = point.impulse;
      solved.totals[i] = point.total + rows.pushes[i].impulse;
      const Floats separation = point.separation + bodies.Travel(rows.normal, point.arms);
      solved.least_separation = i == 0 ? separation : Min(solved.least_separation, separation);
    }
    SolvedContact<float> spare;
    Scatter<SolvedContact>(solved, [&](uint32_t lane) {
      const uint32_t at = lanes.first_lane + lane;
      return at < lanes.batch.lanes ? job.solved + lanes.batch.contacts[at] : &spare;
    });
  });
}

}  // namespace hullwire::HULLWIRE_ISA
