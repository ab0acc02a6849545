#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "hullwire/core/query/step_budget.h"

namespace hullwire::dynamics {

// A batch of pairs at poses of their own, with a number of the caller's for each.
class PairQueries {
 public:
  void Clear();
  void Add(uint32_t tag, const Shape& a, const Pose& pose_a, const Shape& b, const Pose& pose_b,
           float margin, const Vec3& parting_axis = {0, 0, 0});
  // Makes the pair that was just added a sweep, in which only B moves, and does not turn. Either
  // every pair has one or none.
  void SweepLastBy(const Vec3d& displacement);
  Status Run(Detail detail, StepBudget& budget, SweepFilter filter = SweepFilter::kNone);

  size_t size() const { return tags_.size(); }
  uint32_t tag(size_t pair) const { return tags_[pair]; }
  float margin(size_t pair) const { return margins_[pair]; }
  // The rest is of the last run.
  bool hit(size_t pair) const { return result_.hits[pair] != 0; }
  const Vec3& parting_axis(size_t pair) const { return axes_[pair]; }
  const Contacts& contacts() const { return result_.contacts; }
  const RowRange& rows(size_t pair) const { return rows_[pair]; }
  Vec3 normal(uint32_t row) const {
    const float* const normal = &contacts().normals[3 * size_t{row}];
    return {normal[0], normal[1], normal[2]};
  }

  size_t memory_bytes() const;

 private:
  Column<uint32_t> tags_;
  Column<const Shape*> shapes_;
  Column<Vec3d> positions_;
  Column<Quat> rotations_;
  Column<Vec3d> ends_;
  Column<float> margins_;
  Column<Vec3> axes_;
  Column<uint32_t> pairs_;
  CollideResult result_;
  Column<RowRange> rows_;
};

}  // namespace hullwire::dynamics
