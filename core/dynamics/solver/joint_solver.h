#pragma once

#include <cstddef>
#include <span>

#include "hullwire/core/base/result.h"
#include "hullwire/core/dynamics/bodies/attachments.h"
#include "hullwire/core/dynamics/saved_simulation.h"
#include "hullwire/core/dynamics/solver/lock_system.h"

namespace hullwire::dynamics {

using Joints = Attachments<SavedJoint>;

// What a joint did in an interval, and where that left it.
struct JointOutcome {
  JointId id;
  float position;
  Vec3 force;
  Vec3 torque;
  bool broke;
};

// Joints are soft constraints as contacts are, but their rows follow the bodies in each substep.
// All that one locks is solved at once, and its limits, spring and motor act on what that leaves.
class JointSolver {
 public:
  // Also marks the bodies that a motor or a kinematic body drives. The joints must stay in place
  // until Store.
  void Load(std::span<Joints::Item* const> joints, Actors& actors, const SolverBodies& bodies,
            float substep);
  // Before a substep's warm starts, which leave the spins far from any true ones.
  void NoteSpins(const SolverBodies& bodies);
  void WarmStart(SolverBodies& bodies);
  void Solve(SolverBodies& bodies, const SolverJob& job);
  // For pushes between contacts after the substeps. From Stiffen on, each Resist takes out the
  // speed that they have added along the locks.
  void Stiffen(SolverBodies& bodies);
  void Resist(SolverBodies& bodies);
  Status Store(const SolverBodies& bodies, const SolverJob& job, Column<JointOutcome>& outcomes);

  size_t memory_bytes() const { return links_.capacity_bytes(); }

 private:
  struct Link {
    SavedJoint* saved;
    uint32_t a, b;
    // At the interval's start.
    JointEnd end_a, end_b;
    Vec3d between;
    std::array<double, std::tuple_size_v<decltype(SavedJoint::forces)>> impulses;
    // Of this substep.
    JointRows rows;
    LockSystem locks;
    FreeRow axis, swing;
    Vec3d lever_a, lever_b, spin_a, spin_b;
    Row stiffened_speeds;
    // On B, about its anchor.
    Vec3d total_linear, total_angular;

    void Follow(const SolverBodies& bodies);
    Row Impulse() const;
    void AddToTotals(const Row& impulse);
    LockValues Corrections(const RowBodies& pair, const SolverJob& job) const;
  };

  Column<Link> links_;
};

}  // namespace hullwire::dynamics
