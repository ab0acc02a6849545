#pragma once

#include <cstddef>

#include "hullwire/core/dynamics/world.h"
#include "hullwire/core/scene/step/pair_tester.h"

namespace hullwire {

// Pairs that a simulation holds against each other touch, whatever their distance. The solver stops
// bodies at the surface, where its sign is a matter of rounding.
class HeldPairs {
 public:
  // As PairTester::TestSolids, which is spared the held pairs unless their rows are wanted.
  Status Test(const World& world, std::span<const KeyedPair> pairs, std::optional<Detail> rows,
              PairTester& tester, StepBudget& budget, TestedPairs& tested);

  size_t memory_bytes() const {
    return held_.capacity_bytes() + others_.capacity_bytes() + records_.capacity_bytes();
  }

 private:
  Column<uint8_t> held_;
  Column<KeyedPair> others_;
  Column<PairRecord> records_;
};

}  // namespace hullwire
