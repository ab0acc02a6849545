#include "hullwire/core/scene/queries/probe_pairs.h"

#include <algorithm>
#include <cstring>

namespace hullwire {

void ProbePairs::PoseColumns::Add(const Pose& pose) {
  std::memcpy(positions.Extend(3), &pose.position, sizeof pose.position);
  std::memcpy(rotations.Extend(4), &pose.rotation, sizeof pose.rotation);
}

void ProbePairs::clear() {
  pairs_.clear();
  shapes_.clear();
  for (PoseColumns* columns : {&starts_, &ends_}) {
    columns->positions.clear();
    columns->rotations.clear();
  }
}

void ProbePairs::Add(const ProbePair& pair, const PlacedProbe& a, const PlacedProbe& b,
                     bool sweeps) {
  pairs_.push_back(pair);
  for (const PlacedProbe* body : {&a, &b}) {
    shapes_.push_back(body->shape);
    starts_.Add(body->start);
    if (sweeps) ends_.Add(body->end);
  }
}

Status ProbePairs::Flush(const Probes& probes, QueryContext& context, QueryBudget& budget,
                         FunctionRef<void(const PairRows&)> visit) {
  CollideQuery query;
  query.bodies = {shapes_, {}, starts_.poses()};
  query.detail = probes.detail;
  query.margin = probes.margin;
  if (probes.end_poses) query.end_poses = ends_.poses();
  query.closest_approach = probes.closest_approach;
  query.sweep_filter = probes.sweep_filter;
  // The request's limits on rows are for those that are kept. The defaults bound this batch.
  QueryLimits limits;
  limits.max_points = std::max(limits.max_points, context.collider.options().limits.max_points);
  limits.max_work = budget.work_left();
  const Status status = context.collider.CollideChecked(query, limits, result_, context.cancelled);
  if (!status.ok()) {
    clear();
    if (status.error().code != ErrorCode::kResourceExhausted) return status.error();
    return ResourceExhausted("bodies go past what the request has left: " + status.error().message);
  }
  budget.Spend(result_.work);

  const Contacts& contacts = result_.contacts;
  RowRange range;
  size_t next_truncated = 0;
  for (uint32_t pair = 0; pair < pairs_.size(); ++pair) {
    if (result_.hits[pair] == 0) continue;
    range = {range.first_row + range.rows, 0, range.first_point + range.points, 0};
    for (size_t row = range.first_row;
         row < contacts.size() && contacts.bodies[2 * row] == 2 * pair; ++row) {
      ++range.rows;
      range.points += contacts.point_counts[row];
    }
    const size_t truncated_before = next_truncated;
    while (next_truncated < contacts.truncated.size() &&
           contacts.truncated[next_truncated] == 2 * pair) {
      next_truncated += 2;
    }
    visit({pairs_[pair], contacts, range, next_truncated > truncated_before});
  }
  clear();
  return {};
}

size_t ProbePairs::capacity_bytes() const {
  size_t bytes = pairs_.capacity_bytes() + shapes_.capacity_bytes() +
                 result_.hits.capacity_bytes() + result_.contacts.capacity_bytes();
  for (const PoseColumns* columns : {&starts_, &ends_}) {
    bytes += columns->positions.capacity_bytes() + columns->rotations.capacity_bytes();
  }
  return bytes;
}

}  // namespace hullwire
