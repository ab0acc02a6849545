#include "hullwire/core/scene/step/pair_sweeper.h"

#include <cstring>

#include "hullwire/core/scene/step/meeting.h"

namespace hullwire {

void PairSweeper::PoseColumns::Add(const Pose& pose) {
  std::memcpy(positions.Extend(3), &pose.position, sizeof pose.position);
  std::memcpy(rotations.Extend(4), &pose.rotation, sizeof pose.rotation);
}

Status PairSweeper::Sweep(std::span<const KeyedPair> pairs, std::span<const uint8_t> skipped,
                          Detail detail, SweepFilter filter, StepBudget& budget) {
  batch_.keys.clear();
  batch_.shapes.clear();
  for (PoseColumns* poses : {&batch_.starts, &batch_.ends}) {
    poses->positions.clear();
    poses->rotations.clear();
  }
  const auto stood_still = [&](uint32_t slot) {
    return IsSame(edits_.start(slot), bodies_.pose(slot));
  };
  for (size_t i = 0; i < pairs.size() && edits_.continuous_bodies() > 0; ++i) {
    const auto [a, b] = pairs[i].slots;
    const BodyTraits &of_a = bodies_.traits(a), &of_b = bodies_.traits(b);
    if (!IsSweptAgainst(of_a, of_b) && !IsSweptAgainst(of_b, of_a)) continue;
    if ((!skipped.empty() && skipped[i] != 0) || (stood_still(a) && stood_still(b))) continue;
    batch_.keys.push_back(pairs[i].key);
    for (const uint32_t slot : {a, b}) {
      batch_.shapes.push_back(&bodies_.shape(slot));
      batch_.starts.Add(edits_.start(slot));
      batch_.ends.Add(bodies_.pose(slot));
    }
  }
  CollideQuery query;
  query.bodies = {batch_.shapes, {}, {batch_.starts.positions, batch_.starts.rotations}};
  query.end_poses = Poses{batch_.ends.positions, batch_.ends.rotations};
  query.detail = detail;
  query.sweep_filter = filter;
  return budget.Collide(query, batch_.result);
}

Status PairSweeper::FindImpacts(std::span<const KeyedPair> solids, std::optional<Detail> rows,
                                StepBudget& budget, Contacts& impacts) {
  Status status = Sweep(solids, {}, rows.value_or(Detail::kFlags), SweepFilter::kNewParts, budget);
  if (!status.ok()) return status;
  Contacts& found = batch_.result.contacts;
  for (uint32_t pair = 0; !rows && pair < batch_.keys.size(); ++pair) {
    if (batch_.result.hits[pair] == 0) continue;
    found.bodies.push_back(2 * pair);
    found.bodies.push_back(2 * pair + 1);
  }
  for (Column<uint32_t>* column : {&found.bodies, &found.truncated}) {
    for (uint32_t& body : *column) {
      body = body % 2 == 0 ? FirstOf(batch_.keys[body / 2]) : SecondOf(batch_.keys[body / 2]);
    }
  }
  impacts.Append(found);
  return {};
}

Status PairSweeper::FindPassages(std::span<const KeyedPair> triggers,
                                 std::span<const uint8_t> overlap_now, StepBudget& budget,
                                 Column<uint64_t>& passed) {
  passed.clear();
  Status status = Sweep(triggers, overlap_now, Detail::kFlags, SweepFilter::kNone, budget);
  for (size_t pair = 0; status.ok() && pair < batch_.keys.size(); ++pair) {
    if (batch_.result.hits[pair] != 0) passed.push_back(batch_.keys[pair]);
  }
  return status;
}

size_t PairSweeper::memory_bytes() const {
  return batch_.keys.capacity_bytes() + batch_.shapes.capacity_bytes() +
         2 * (batch_.starts.positions.capacity_bytes() + batch_.starts.rotations.capacity_bytes()) +
         batch_.result.hits.capacity_bytes() + batch_.result.contacts.capacity_bytes();
}

}  // namespace hullwire
