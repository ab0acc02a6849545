#include "hullwire/core/dynamics/contacts/pair_queries.h"

#include <algorithm>

namespace hullwire::dynamics {
namespace {

template <class Number, class Value>
std::span<const Number> Numbers(const Column<Value>& values) {
  return {reinterpret_cast<const Number*>(values.data()),
          values.size() * (sizeof(Value) / sizeof(Number))};
}

}  // namespace

void PairQueries::Clear() {
  const auto clear = [](auto&... columns) { (columns.clear(), ...); };
  clear(tags_, shapes_, positions_, rotations_, ends_, margins_, axes_);
}

void PairQueries::Add(uint32_t tag, const Shape& a, const Pose& pose_a, const Shape& b,
                      const Pose& pose_b, float margin, const Vec3& parting_axis) {
  const auto add_two = [](auto& column, const auto& first, const auto& second) {
    auto* const two = column.Extend(2);
    two[0] = first;
    two[1] = second;
  };
  add_two(shapes_, &a, &b);
  add_two(positions_, pose_a.position, pose_b.position);
  add_two(rotations_, pose_a.rotation, pose_b.rotation);
  margins_.push_back(margin);
  axes_.push_back(parting_axis);
  tags_.push_back(tag);
}

void PairQueries::SweepLastBy(const Vec3d& displacement) {
  ends_.push_back(positions_[positions_.size() - 2]);
  ends_.push_back(positions_[positions_.size() - 1] + displacement);
}

Status PairQueries::Run(Detail detail, StepBudget& budget, SweepFilter filter) {
  if (size() == 0) return {};
  // Only listed pairs are named in their rows.
  while (pairs_.size() < 2 * size()) pairs_.push_back(static_cast<uint32_t>(pairs_.size()));
  CollideQuery query;
  query.bodies = {shapes_, {}, {Numbers<double>(positions_), Numbers<float>(rotations_)}};
  query.pairs = std::span(pairs_.data(), 2 * size());
  query.detail = detail;
  query.margins = margins_;
  if (ends_.empty()) {
    query.parting_axes = axes_;
  } else {
    query.end_poses = Poses{Numbers<double>(ends_), {}};
    query.sweep_filter = filter;
  }
  if (Status status = budget.Collide(query, result_); !status.ok()) return status;

  rows_.resize(size());
  std::fill(rows_.begin(), rows_.end(), RowRange{});
  const Contacts& found = result_.contacts;
  for (uint32_t row = 0, point = 0; row < found.size(); point += found.point_counts[row++]) {
    RowRange& range = rows_[found.pairs[row]];
    if (range.rows++ == 0) range = {row, 1, point, 0};
    range.points += found.point_counts[row];
  }
  return {};
}

size_t PairQueries::memory_bytes() const {
  const auto bytes = [](const auto&... columns) { return (columns.capacity_bytes() + ...); };
  return bytes(tags_, shapes_, positions_, rotations_, ends_, margins_, axes_, pairs_, rows_,
               result_.hits, result_.contacts);
}

}  // namespace hullwire::dynamics
