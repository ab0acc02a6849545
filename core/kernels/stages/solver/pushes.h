// After the substeps: rigid pushes along the normals, which make bodies bounce and part those that
// overlap. Every contact takes part, so that nothing is pushed into its neighbours, but one that
// is not disturbed changes nothing.
#pragma once

#include "hullwire/core/kernels/stages/solver/contact_lanes.h"

namespace hullwire::HULLWIRE_ISA {

// aim(point, gap, speed, push) sets a target, and returns the lanes that need a push for it.
template <class Aim>
bool AimPushes(const SolverJob& job, size_t first, size_t end, Aim aim) {
  uint32_t needed = 0;
  ForEachLanes(job, first, end, [&](const ContactLanes& lanes) {
    Rows& rows = lanes.rows;
    const BodyPair bodies(job, lanes);
    for (uint32_t i = 0; i < lanes.batch.points; ++i) {
      const Rows::Point& point = rows.points[i];
      const Floats gap = Max(point.separation + bodies.Travel(rows.normal, point.arms), 0.0F);
      rows.pushes[i].impulse = 0.0F;
      const Mask pushes = aim(point, gap, bodies.Speed(rows.normal, point.arms), rows.pushes[i]);
      needed |= Bits(pushes & (point.rigid_mass > 0.0F));
    }
  });
  return needed != 0;
}

inline bool AimBounces(const SolverJob& job, size_t first, size_t end) {
  const auto aim = [&](const Rows::Point& point, Floats gap, Floats speed, Rows::Push& push) {
    const Mask bounces = (point.total > 0.0F) & (push.rebound > 0.0F);
    push.target = Select(bounces, push.rebound, Min(speed, -gap / job.interval));
    return bounces;
  };
  return AimPushes(job, first, end, aim);
}

inline bool AimOverlaps(const SolverJob& job, size_t first, size_t end) {
  // All at once could overshoot, since the rows take no account of turning.
  constexpr float kShareAtOnce = 0.5F;
  const float farthest = job.max_depenetration_speed * job.interval;
  const auto aim = [&](const Rows::Point&, Floats gap, Floats, Rows::Push& push) {
    push.target = Min(push.overlap * kShareAtOnce, farthest) - gap;
    return push.target > 0.0F;
  };
  return AimPushes(job, first, end, aim);
}

inline void Push(const SolverJob& job, size_t first, size_t end) {
  ForEachLanes(job, first, end, [&](const ContactLanes& lanes) {
    Rows& rows = lanes.rows;
    const uint32_t count = lanes.batch.points;
    BodyPair bodies(job, lanes);
    Floats errors[kSolverPoints], before[kSolverPoints];
    uint32_t disturbed = 0;
    for (uint32_t i = 0; i < count; ++i) {
      errors[i] = bodies.Speed(rows.normal, rows.points[i].arms) - rows.pushes[i].target;
      before[i] = rows.pushes[i].impulse;
      disturbed |= Bits((errors[i] < 0.0F) | (before[i] > 0.0F));
    }
    for (uint32_t sweep = 0; disturbed != 0 && sweep < count; ++sweep) {
      for (uint32_t i = 0; i < count; ++i) {
        Floats& impulse = rows.pushes[i].impulse;
        const Floats next = Max(impulse - rows.points[i].rigid_mass * errors[i], 0.0F);
        const Floats change = next - impulse;
        impulse = next;
        for (uint32_t j = 0; j < count; ++j) errors[j] = errors[j] + Response(rows, j, i) * change;
      }
    }
    Floats added = 0.0F;
    for (uint32_t i = 0; i < count; ++i) {
      const Floats change = rows.pushes[i].impulse - before[i];
      bodies.Spin(rows.points[i].arms, change);
      added = added + change;
    }
    bodies.Shove(rows, rows.normal * added);
    bodies.Write(job, lanes);
  });
}

}  // namespace hullwire::HULLWIRE_ISA
