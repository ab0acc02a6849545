#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "hullwire/core/query/step_budget.h"
#include "hullwire/core/scene/body_table.h"
#include "hullwire/core/scene/step/pair_memory.h"
#include "hullwire/core/scene/step/proxies.h"

namespace hullwire {

// Tests a step's pairs at their new poses, exactly as a query of them alone would. It remembers the
// axes that parted pairs in the step before, which may only prove a miss.
class PairTester {
 public:
  // Borrows all three.
  PairTester(const SceneOptions& options, const BodyTable& bodies, const Proxies& proxies)
      : options_(options), bodies_(bodies), proxies_(proxies) {}

  // Without `rows` it finds only each pair's state.
  Status TestSolids(std::span<const KeyedPair> pairs, std::optional<Detail> rows,
                    StepBudget& budget, TestedPairs& tested);
  Status TestTriggers(std::span<const KeyedPair> pairs, StepBudget& budget, TestedPairs& tested);

  float ContactOffset(SlotPair slots) const;
  // One per pair of the last test.
  std::span<const uint8_t> hits() const { return result_.hits; }

  void FreeMemory();
  size_t memory_bytes() const;

 private:
  bool FillMargins(std::span<const KeyedPair> pairs);
  void RecallAxes(std::span<const KeyedPair> pairs);
  Status Test(std::span<const KeyedPair> pairs, std::optional<Detail> rows, bool with_margins,
              StepBudget& budget, TestedPairs& tested);
  void RecordHits(std::span<const KeyedPair> pairs, TestedPairs& tested) const;
  void RecordRows(std::span<const KeyedPair> pairs, bool with_margins, TestedPairs& tested);

  struct KeyedAxis {
    uint64_t key;
    Vec3 axis;
  };

  const SceneOptions& options_;
  const BodyTable& bodies_;
  const Proxies& proxies_;
  Column<KeyedAxis> known_axes_;
  Column<Vec3> axes_;
  Column<uint32_t> slots_;
  Column<float> margins_;
  CollideResult result_;
};

}  // namespace hullwire
