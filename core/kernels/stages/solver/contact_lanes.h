// A register's worth of a batch's contacts, and their bodies.
#pragma once

#include "hullwire/core/kernels/lanes/lanes.h"
#include "hullwire/core/kernels/solver_kernels.h"

namespace hullwire::HULLWIRE_ISA {

using Rows = ContactRows<Floats>;
static_assert(sizeof(Rows) * (kBatchLanes / kLanes) == sizeof(BatchRows));

// The first parts of a BodyMotion, in whole quads.
template <class T>
struct SeenMotion {
  Vector3<T> velocity, spin, shift, swing;
};
template <class T>
struct Speeds {
  Vector3<T> velocity, spin;
  T shift_x, shift_y;
};

inline Vec3s Scaled(const Vec3s& v, const Vec3s& by) {
  return {v.x * by.x, v.y * by.y, v.z * by.z};
}

struct ContactLanes {
  const ContactBatch& batch;
  uint32_t first_lane;
  Rows& rows;

  template <template <class> class Record, class Stored>
  Record<Floats> Read(const Stored* records, const uint32_t* indices) const {
    return Gather<Record>([&](uint32_t lane) { return records + indices[first_lane + lane]; });
  }
};

template <class Visit>
void ForEachLanes(const SolverJob& job, size_t first, size_t end, Visit visit) {
  for (size_t index = first; index < end; ++index) {
    const ContactBatch& batch = job.batches[index];
    Rows* rows = reinterpret_cast<Rows*>(job.rows[index].bytes);
    for (uint32_t lane = 0; lane < batch.lanes; lane += kLanes) {
      visit(ContactLanes{batch, lane, *rows++});
    }
  }
}

struct BodyPair {
  [[gnu::always_inline]] BodyPair(const SolverJob& job, const ContactLanes& lanes)
      : greater(lanes.Read<SeenMotion>(job.motions, lanes.batch.greater)),
        lesser(lanes.Read<SeenMotion>(job.motions, lanes.batch.lesser)) {}

  [[gnu::always_inline]] void Write(const SolverJob& job, const ContactLanes& lanes) const {
    Write(greater, job, lanes.batch.greater_out + lanes.first_lane);
    Write(lesser, job, lanes.batch.lesser_out + lanes.first_lane);
  }

  // How fast the bodies part along a row, and by how much they have.
  Floats Speed(const Vec3s& direction, const RowArms<Floats>& arms) const {
    return Dot(direction, lesser.velocity - greater.velocity) +
           (Dot(arms.lesser, lesser.spin) - Dot(arms.greater, greater.spin));
  }
  Floats Travel(const Vec3s& direction, const RowArms<Floats>& arms) const {
    return Dot(direction, lesser.shift - greater.shift) +
           (Dot(arms.lesser, lesser.swing) - Dot(arms.greater, greater.swing));
  }

  void Shove(const Rows& rows, const Vec3s& impulse) {
    greater.velocity = greater.velocity - Scaled(impulse, rows.greater_inverse_mass);
    lesser.velocity = lesser.velocity + Scaled(impulse, rows.lesser_inverse_mass);
  }
  void Spin(const Vec3s& greater_spin, const Vec3s& lesser_spin, Floats impulse) {
    greater.spin = greater.spin - greater_spin * impulse;
    lesser.spin = lesser.spin + lesser_spin * impulse;
  }
  void Spin(const RowArms<Floats>& arms, Floats impulse) {
    Spin(arms.greater_spin, arms.lesser_spin, impulse);
  }

  SeenMotion<Floats> greater, lesser;

 private:
  [[gnu::always_inline]] static void Write(const SeenMotion<Floats>& body, const SolverJob& job,
                                           const uint32_t* indices) {
    Scatter<Speeds>({body.velocity, body.spin, body.shift.x, body.shift.y}, [&](uint32_t lane) {
      return reinterpret_cast<Speeds<float>*>(job.motions + indices[lane]);
    });
  }
};

// The speed at point `at` that an impulse at point `from` gives.
inline Floats Response(const Rows& rows, uint32_t at, uint32_t from) {
  return at < from ? rows.points[from].responses[at] : rows.points[at].responses[from];
}

}  // namespace hullwire::HULLWIRE_ISA
