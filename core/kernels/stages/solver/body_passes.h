// Bodies through a substep, one in each lane.
#pragma once

#include "hullwire/core/kernels/lanes/lanes.h"
#include "hullwire/core/kernels/solver_kernels.h"
#include "hullwire/core/math/turning.h"

namespace hullwire::HULLWIRE_ISA {

inline Vec3s NoLongerThan(const Vec3s& v, Floats limit) {
  const Floats square = LengthSquared(v);
  const Mask over = square > limit * limit;
  if (Bits(over) == 0) return v;
  return Select(over, v * (limit / Sqrt(square)), v);
}

// `q` turned by a small vector. It is left a little too long.
inline Quaternion<Floats> Turned(const Quaternion<Floats>& q, const Vec3s& turn) {
  // The tangent of half the angle, to its second term.
  const Vec3s part = turn * (Floats(0.5F) + LengthSquared(turn) * Floats(1.0F / 24));
  return Quaternion<Floats>{part.x, part.y, part.z, 1.0F} * q;
}

inline Quaternion<Floats> Unit(const Quaternion<Floats>& q) {
  const Floats scale = Floats(1.0F) / Sqrt((q.x * q.x + q.y * q.y) + (q.z * q.z + q.w * q.w));
  return {q.x * scale, q.y * scale, q.z * scale, q.w * scale};
}

// How a free body's spin changes in a substep: Euler's equations, by the midpoint rule.
inline Vec3s Tumbling(const BodyMotion<Floats>& body, const BodyDrive<Floats>& drive, Floats time) {
  const auto change = [&](const Vec3s& w) {
    const Vec3s& k = drive.coupling;
    return Vec3s{k.x * w.y * w.z, k.y * w.z * w.x, k.z * w.x * w.y} * time;
  };
  const Quaternion<Floats> axes = body.turn * drive.axes;
  const Vec3s own_spin = Rotate(Conjugate(axes), body.spin);
  const Vec3s by_old_axes = Rotate(axes, change(own_spin + change(own_spin) * 0.5F));
  return by_old_axes + Cross(body.spin, by_old_axes) * (time * 0.5F);
}

inline FreeMotion<Floats> Driven(const BodyMotion<Floats>& body, const BodyDrive<Floats>& drive) {
  const Vec3s velocity = body.velocity + drive.velocity_gain, spin = body.spin + drive.spin_gain;
  return {velocity - velocity * drive.velocity_loss, spin - spin * drive.spin_loss, {0.0F, 0.0F}};
}

template <template <class> class Record>
Record<Floats> LoadRun(const Record<float>* records) {
  return Gather<Record>([&](uint32_t lane) { return records + lane; });
}

template <template <class> class Record>
void StoreRun(const Record<Floats>& lanes, Record<float>* records) {
  Scatter<Record>(lanes, [&](uint32_t lane) { return records + lane; });
}

inline void StartBodies(const SolverJob& job, size_t first, size_t end) {
  for (size_t i = first * kBatchLanes; i < end * kBatchLanes; i += kLanes) {
    BodyMotion<Floats> body = LoadRun(job.motions + i);
    const FreeMotion<Floats> free = Driven(body, LoadRun(job.drives + i));
    body.velocity = free.velocity;
    body.spin = free.spin;
    StoreRun(body, job.motions + i);
    StoreRun(free, job.free_motions + i);
  }
}

inline void MoveBodies(const SolverJob& job, size_t first, size_t end, bool more) {
  const Floats time = job.substep;
  for (size_t i = first * kBatchLanes; i < end * kBatchLanes; i += kLanes) {
    BodyMotion<Floats> body = LoadRun(job.motions + i);
    const BodyDrive<Floats> drive = LoadRun(job.drives + i);
    const FreeMotion<Floats> was_free = LoadRun(job.free_motions + i);
    const Vec3s pushed = body.velocity - was_free.velocity, spun = body.spin - was_free.spin;

    body.velocity = NoLongerThan(body.velocity, job.max_speed);
    body.spin = NoLongerThan(body.spin, drive.max_spin);
    const Vec3s tumbling = Tumbling(body, drive, time);
    body.shift = body.shift + body.velocity * time;
    body.swing = body.swing + body.spin * time;
    body.turn = Unit(Turned(body.turn, (body.spin + tumbling * 0.5F) * time));
    body.spin = body.spin + tumbling;
    if (more) {
      const FreeMotion<Floats> free = Driven(body, drive);
      body.velocity = free.velocity + pushed;
      body.spin = free.spin + spun;
      StoreRun(free, job.free_motions + i);
    }
    StoreRun(body, job.motions + i);
  }
}

}  // namespace hullwire::HULLWIRE_ISA
