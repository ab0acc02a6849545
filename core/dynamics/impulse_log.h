#pragma once

#include <cstddef>
#include <span>

#include "hullwire/core/dynamics/solver/contact_solver.h"

namespace hullwire::dynamics {

// Sums the impulses at each contact point over a step's intervals.
class ImpulseLog {
 public:
  void Clear() { rows_.clear(); }
  // Of an interval that has been solved, and whose bodies have not yet moved.
  void Add(std::span<const Touch> touches, const ContactSolver& solver, const Actors& actors);
  void Report(Impulses& impulses) const;

  size_t size() const { return rows_.size(); }
  size_t memory_bytes() const { return rows_.capacity_bytes(); }

 private:
  struct PointImpulse {
    uint64_t key;
    uint64_t parts;
    uint32_t id;
    uint32_t order;
    Vec3d point;
    Vec3 normal;
    Vec3 impulse;
  };

  void Merge();

  Column<PointImpulse> rows_;
};

}  // namespace hullwire::dynamics
