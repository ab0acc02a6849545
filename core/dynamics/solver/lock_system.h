#pragma once

#include <array>
#include <cstdint>

#include "hullwire/core/dynamics/solver/joint_rows.h"

namespace hullwire::dynamics {

using LockValues = std::array<double, JointRows::kMostLocks>;

// A row together with the impulses by which a joint's locks answer it, so that it disturbs none of
// them. Alone, a motor would see only the inertia about the body's centre, and be far too weak for
// a weight on a long arm.
struct FreeRow {
  Row whole;
  double response;
};

// How a joint's locks answer impulses along each other, factored as L D L'.
class LockSystem {
 public:
  void Factor(const JointRows& rows, const RowBodies& bodies) {
    count_ = rows.lock_count;
    LockValues pivots;
    for (uint32_t i = 0; i < count_; ++i) {
      const Row response = bodies.Response(rows.locks[i]);
      double pivot = Dot(rows.locks[i], response);
      for (uint32_t j = 0; j < i; ++j) {
        double entry = Dot(rows.locks[j], response);
        for (uint32_t k = 0; k < j; ++k) entry -= lower_[i][k] * lower_[j][k] * pivots[k];
        lower_[i][j] = entry * inverse_pivots_[j];
        pivot -= lower_[i][j] * entry;
      }
      pivots[i] = Max(pivot, 0) + bodies.Least(rows.locks[i]);
      inverse_pivots_[i] = pivots[i] > 0 ? 1 / pivots[i] : 0;
    }
  }

  // Turns speeds along the locks into the impulses that give them.
  void Solve(LockValues& values) const {
    for (uint32_t i = 0; i < count_; ++i) {
      for (uint32_t j = 0; j < i; ++j) values[i] -= lower_[i][j] * values[j];
    }
    for (uint32_t i = count_; i-- > 0;) {
      values[i] *= inverse_pivots_[i];
      for (uint32_t j = i + 1; j < count_; ++j) values[i] -= lower_[j][i] * values[j];
    }
  }

  FreeRow Free(const Row& row, const JointRows& rows, const RowBodies& bodies) const {
    const Row response = bodies.Response(row);
    LockValues answers{};
    for (uint32_t i = 0; i < count_; ++i) answers[i] = -Dot(rows.locks[i], response);
    Solve(answers);
    Row whole = row;
    for (uint32_t i = 0; i < count_; ++i) whole = whole + rows.locks[i] * answers[i];
    return {whole, Max(Dot(whole, response), 0) + bodies.Least(row)};
  }

 private:
  uint32_t count_;
  LockValues lower_[JointRows::kMostLocks];
  LockValues inverse_pivots_;
};

}  // namespace hullwire::dynamics
