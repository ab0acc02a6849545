#include "hullwire/core/dynamics/impulse_log.h"

#include <algorithm>
#include <tuple>

#include "hullwire/core/dynamics/columns.h"

namespace hullwire::dynamics {

void ImpulseLog::Add(std::span<const Touch> touches, const ContactSolver& solver,
                     const Actors& actors) {
  const bool had_rows = !rows_.empty();
  for (size_t i = 0; i < touches.size(); ++i) {
    const Manifold& manifold = touches[i].manifold;
    const SolverContact<float>& contact = solver.contacts()[i];
    const SolvedContact<float>& solved = solver.solved()[i];
    const auto totals = std::span(solved.totals).first(manifold.point_count);
    float load = 0;
    for (const float total : totals) load += total;
    const float sign = actors.fixed[touches[i].lesser].id == manifold.body_b ? 1 : -1;
    for (size_t point = 0; point < totals.size(); ++point) {
      if (!(totals[point] > 0)) continue;
      // Friction acts at the centre of pressure, so each point gets its share of the load's.
      const Vec3 impulse =
          contact.normal * totals[point] + solved.friction_total * (totals[point] / load);
      rows_.push_back(
          {touches[i].key(), PairKey(manifold.part_a, manifold.part_b), manifold.points[point].id,
           static_cast<uint32_t>(rows_.size()),
           actors.states[touches[i].lesser].centre + Cast<double>(contact.points[point].lever),
           contact.normal * sign, impulse * sign});
    }
  }
  if (had_rows) Merge();
}

void ImpulseLog::Merge() {
  const auto place = [](const PointImpulse& row) { return std::tie(row.key, row.parts, row.id); };
  std::ranges::sort(rows_, {}, [](const PointImpulse& row) {
    return std::tie(row.key, row.parts, row.id, row.order);
  });
  uint32_t count = 0;
  for (PointImpulse row : rows_) {
    if (count > 0 && place(rows_[count - 1]) == place(row))
      row.impulse = row.impulse + rows_[--count].impulse;
    row.order = count;
    rows_[count++] = row;
  }
  rows_.resize(count);
}

void ImpulseLog::Report(Impulses& impulses) const {
  for (const PointImpulse& row : rows_) {
    Append(impulses.bodies, FirstOf(row.key), SecondOf(row.key));
    Append(impulses.parts, FirstOf(row.parts), SecondOf(row.parts));
    impulses.point_ids.push_back(row.id);
    Append(impulses.points, row.point);
    Append(impulses.normals, row.normal);
    Append(impulses.impulses, row.impulse);
  }
}

}  // namespace hullwire::dynamics
