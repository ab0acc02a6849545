#include "hullwire/core/scene/step/held_pairs.h"

#include <utility>

namespace hullwire {

Status HeldPairs::Test(const World& world, std::span<const KeyedPair> pairs,
                       std::optional<Detail> rows, PairTester& tester, StepBudget& budget,
                       TestedPairs& tested) {
  world.state().islands.ListHeld(pairs, held_);
  others_.resize(pairs.size());
  size_t count = 0;
  for (size_t i = 0; i < pairs.size(); ++i) {
    others_[count] = pairs[i];
    count += rows || held_[i] == 0 ? 1 : 0;
  }
  others_.resize(count);
  if (Status status = tester.TestSolids(others_, rows, budget, tested); !status.ok()) return status;

  records_.clear();
  const PairRecord* found = tested.records.begin();
  for (size_t i = 0; i < pairs.size(); ++i) {
    const bool was_found = found != tested.records.end() && found->pair.key == pairs[i].key;
    if (!was_found && held_[i] == 0) continue;
    PairRecord record = was_found ? *found++ : PairRecord{pairs[i], {}, 0};
    if (held_[i] != 0) {
      record.state |= PairRecord::kTouches;
      if (tester.ContactOffset(pairs[i].slots) > 0) record.state |= PairRecord::kIsNear;
    }
    records_.push_back(record);
  }
  std::swap(tested.records, records_);
  return {};
}

}  // namespace hullwire
