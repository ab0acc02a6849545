#include "hullwire/core/scene/step/pair_tester.h"

#include <algorithm>
#include <utility>

namespace hullwire {

float PairTester::ContactOffset(SlotPair slots) const {
  return options_.margin + (bodies_.traits(slots.a).margin + bodies_.traits(slots.b).margin);
}

// Returns whether any is more than 0.
bool PairTester::FillMargins(std::span<const KeyedPair> pairs) {
  if (!proxies_.has_margins()) return false;
  bool any = false;
  margins_.resize(pairs.size());
  for (size_t i = 0; i < pairs.size(); ++i) {
    const SlotPair slots = pairs[i].slots;
    margins_[i] =
        ContactOffset(slots) + (proxies_.lookahead(slots.a) + proxies_.lookahead(slots.b));
    any |= margins_[i] > 0;
  }
  return any;
}

// Both lists ascend. The merge has no branch, since which of them moves on is a matter of chance.
void PairTester::RecallAxes(std::span<const KeyedPair> pairs) {
  axes_.resize(pairs.size() + 1);
  std::fill(axes_.begin(), axes_.end(), Vec3{0, 0, 0});
  for (size_t pair = 0, known = 0; pair < pairs.size() && known < known_axes_.size();) {
    const uint64_t key = pairs[pair].key, known_key = known_axes_[known].key;
    axes_[key == known_key ? pair : pairs.size()] = known_axes_[known].axis;
    pair += key <= known_key ? 1 : 0;
    known += known_key <= key ? 1 : 0;
  }
  axes_.resize(pairs.size());
}

void PairTester::RecordHits(std::span<const KeyedPair> pairs, TestedPairs& tested) const {
  tested.records.resize(pairs.size());
  size_t count = 0;
  for (size_t i = 0; i < pairs.size(); ++i) {
    tested.records[count] = {pairs[i], {}, PairRecord::kTouches};
    count += result_.hits[i];
  }
  tested.records.resize(count);
}

// Also turns the rows' slots into ids.
void PairTester::RecordRows(std::span<const KeyedPair> pairs, bool with_margins,
                            TestedPairs& tested) {
  Contacts& contacts = tested.rows;
  tested.records.resize(contacts.size());
  PairRecord* const records = tested.records.data();
  size_t count = 0;
  uint32_t* truncated = contacts.truncated.begin();
  for (uint32_t row = 0, point = 0; row < contacts.size();) {
    const uint32_t index = contacts.pairs[row];
    const uint32_t first_row = row, first_point = point;
    const auto [key, slots] = pairs[index];
    float least = contacts.distances[row];
    for (; row < contacts.size() && contacts.pairs[row] == index; ++row) {
      contacts.bodies[2 * size_t{row}] = FirstOf(key);
      contacts.bodies[2 * size_t{row} + 1] = SecondOf(key);
      least = std::min(least, contacts.distances[row]);
      point += contacts.point_counts[row];
    }

    uint8_t state = 0;
    const float offset = with_margins ? ContactOffset(slots) : 0;
    if (least <= 0 || !with_margins || margins_[index] == 0) state |= PairRecord::kTouches;
    if (offset > 0 && least <= offset) state |= PairRecord::kIsNear;
    if (truncated != contacts.truncated.end() && truncated[0] == slots.a &&
        truncated[1] == slots.b) {
      state |= PairRecord::kIsTruncated;
      *truncated++ = FirstOf(key);
      *truncated++ = SecondOf(key);
    }
    records[count++] = {
        pairs[index], {first_row, row - first_row, first_point, point - first_point}, state};
  }
  tested.records.resize(count);
  contacts.pairs.clear();
}

Status PairTester::Test(std::span<const KeyedPair> pairs, std::optional<Detail> rows,
                        bool with_margins, StepBudget& budget, TestedPairs& tested) {
  slots_.resize(2 * pairs.size());
  for (size_t i = 0; i < pairs.size(); ++i) {
    slots_[2 * i] = pairs[i].slots.a;
    slots_[2 * i + 1] = pairs[i].slots.b;
  }
  RecallAxes(pairs);
  CollideQuery query;
  query.bodies = bodies_.placements();
  query.pairs = slots_;
  query.parting_axes = axes_;
  if (with_margins) query.margins = margins_;
  // Within a margin, it takes the distance to tell whether a pair touches.
  query.detail = rows.value_or(with_margins ? Detail::kDeepest : Detail::kFlags);
  // The rows are written where they are wanted, so the tester holds none of its own.
  std::swap(tested.rows, result_.contacts);
  const Status status = budget.Collide(query, result_);
  std::swap(tested.rows, result_.contacts);
  if (!status.ok()) return status;

  known_axes_.resize(pairs.size());
  size_t known = 0;
  for (size_t i = 0; i < pairs.size(); ++i) {
    known_axes_[known] = {pairs[i].key, axes_[i]};
    known += LengthSquared(axes_[i]) > 0 ? 1 : 0;
  }
  known_axes_.resize(known);

  tested.records.clear();
  if (query.detail == Detail::kFlags) {
    RecordHits(pairs, tested);
    return {};
  }
  RecordRows(pairs, with_margins, tested);
  if (!rows) {
    tested.rows.clear();
    for (PairRecord& record : tested.records) record.rows = {};
  }
  return {};
}

Status PairTester::TestSolids(std::span<const KeyedPair> pairs, std::optional<Detail> rows,
                              StepBudget& budget, TestedPairs& tested) {
  return Test(pairs, rows, FillMargins(pairs), budget, tested);
}

Status PairTester::TestTriggers(std::span<const KeyedPair> pairs, StepBudget& budget,
                                TestedPairs& tested) {
  return Test(pairs, std::nullopt, false, budget, tested);
}

void PairTester::FreeMemory() {
  known_axes_ = {};
  axes_ = {};
  slots_ = {};
  margins_ = {};
  result_ = {};
}

size_t PairTester::memory_bytes() const {
  return known_axes_.capacity_bytes() + axes_.capacity_bytes() + slots_.capacity_bytes() +
         margins_.capacity_bytes() + result_.hits.capacity_bytes();
}

}  // namespace hullwire
