// What the solver's inner loops work on. T is float in memory, and a register of lanes in a kernel.
// Vectors are in world axes. core/dynamics/solver/ fills the records and orders the calls.
#pragma once

#include <cstddef>
#include <cstdint>

#include "hullwire/core/kernels/instruction_set.h"
#include "hullwire/core/math/symmetric_matrix.h"

namespace hullwire {

// The same on every instruction set, so that each does the same sums.
inline constexpr uint32_t kBatchLanes = 16;
inline constexpr uint32_t kSolverPoints = 4;

template <class T>
struct BodyMotion {
  Vector3<T> velocity, spin;
  // Their integrals since the interval began.
  Vector3<T> shift, swing;
  // The true rotation since then.
  Quaternion<T> turn;
};

// A body's velocities less what contacts gave it in this substep. The difference is all of their
// impulses, which stay the same until they are solved again. So it warm-starts the next substep,
// and no pass over the contacts is needed for that.
template <class T>
struct FreeMotion {
  Vector3<T> velocity, spin;
  T padding[2];
};

// How an impulse moves a body.
template <class T>
struct BodyYield {
  Vector3<T> inverse_mass;
  // Added to each row's response, so that one along a locked axis asks for no endless impulse.
  T least;
  Symmetric3<T> inverse_inertia;
  T padding[2];
};

// What a substep does to a body by itself.
template <class T>
struct BodyDrive {
  Vector3<T> velocity_gain;
  // The shares that damping takes.
  T velocity_loss;
  Vector3<T> spin_gain;
  T spin_loss;
  // The principal axes when the interval began, and the coefficients of Euler's equations.
  Quaternion<T> axes;
  Vector3<T> coupling;
  T max_spin;
};

template <class T>
struct SolverPoint {
  // From the lesser body's centre.
  Vector3<T> lever;
  T separation;
};

// A manifold at an interval's start.
template <class T>
struct SolverContact {
  // From the greater body to the lesser.
  Vector3<T> normal;
  T dynamic_friction;
  // Added to a point's lever, it gives the greater body's.
  Vector3<T> offset;
  T static_friction;
  // The lesser's surface velocity less the greater's.
  Vector3<T> belt;
  T bounciness;
  // Impulses of a substep, to start from.
  Vector3<T> friction;
  T twist;
  T impulses[kSolverPoints];
  SolverPoint<T> points[kSolverPoints];
  // With which gravity and forces close the gap.
  T closing;
  T point_count;
  T padding[2];
};

// The same at its end.
template <class T>
struct SolvedContact {
  // Of the last substep.
  Vector3<T> friction;
  T twist;
  T impulses[kSolverPoints];
  // Of the whole interval.
  T totals[kSolverPoints];
  Vector3<T> friction_total;
  T least_separation;
};

// A direction in which a contact pushes: its levers crossed with it, and the spins that it gives.
template <class T>
struct RowArms {
  Vector3<T> greater, lesser, greater_spin, lesser_spin;
};

// The kernels' own form of a contact. All that a substep reads comes first.
template <class T>
struct ContactRows {
  struct Friction {
    Vector3<T> direction;
    RowArms<T> arms;
    T belt, impulse, total;
  };
  struct Point {
    RowArms<T> arms;
    // How an impulse at each point up to this one changes the speed here.
    T responses[kSolverPoints];
    T separation, impulse, total, rigid_mass, soft_mass, leak;
  };
  // For bouncing, and for parting bodies that overlap.
  struct Push {
    T overlap, rebound, target, impulse;
  };

  Vector3<T> normal, greater_inverse_mass, lesser_inverse_mass;
  T friction_coefficient, friction_mass;
  Friction frictions[2];
  // The third row of friction, about the normal. It acts as if at this distance from the centre.
  T twist_radius, twist;
  Vector3<T> greater_twist_spin, lesser_twist_spin;
  Point points[kSolverPoints];
  Push pushes[kSolverPoints];
};

// Contacts of which no two share a body that they can move. Spare lanes name body 0, which stands
// still, and a contact with no points.
struct ContactBatch {
  uint32_t greater[kBatchLanes];
  uint32_t lesser[kBatchLanes];
  // Where each is written back: for a body that contacts cannot move, to a spare one.
  uint32_t greater_out[kBatchLanes];
  uint32_t lesser_out[kBatchLanes];
  uint32_t contacts[kBatchLanes];
  uint32_t lanes;
  // The most that any of them has.
  uint32_t points;
};

struct alignas(64) BatchRows {
  std::byte bytes[kBatchLanes * sizeof(ContactRows<float>)];
};

// One interval's arrays and constants. Those of bodies are whole batches long.
struct SolverJob {
  BodyMotion<float>* motions;
  FreeMotion<float>* free_motions;
  const BodyYield<float>* yields;
  const BodyDrive<float>* drives;
  const SolverContact<float>* contacts;
  SolvedContact<float>* solved;
  const ContactBatch* batches;
  BatchRows* rows;

  float substep;
  float interval;
  // How far the last substep's impulses replace the remembered forces: 1, unless it is very short.
  float trust;
  // A soft row settles where speed + bias_rate * separation + softness * response * impulse is 0.
  float bias_rate;
  float softness;
  float max_speed;
  float max_depenetration_speed;
  float bounce_threshold;
  // Slower contacts have their static friction.
  float slip_speed;
  // A point that is deeper by this than its load explains is an overlap.
  float slop;
};

// Each takes the batches, of bodies or of contacts, from `first` to before `end`.
struct SolverKernels {
  using Pass = void (*)(const SolverJob& job, size_t first, size_t end);
  // Says whether it has any work for `push`.
  using Aim = bool (*)(const SolverJob& job, size_t first, size_t end);

  // Moves the bodies through one substep, and if `more` gives them their speeds for the next.
  void (*move_bodies)(const SolverJob& job, size_t first, size_t end, bool more);
  Pass start_bodies;
  Pass prepare;
  Pass warm_start;
  Pass solve;
  Aim aim_bounces;
  // With `motions` zeroed after it, `push` leaves in their velocities and spins how far to move.
  Aim aim_overlaps;
  Pass push;
  Pass finish;
};

// `set` must be one of AvailableInstructionSets().
const SolverKernels& SolverKernelsFor(InstructionSet set);

}  // namespace hullwire
