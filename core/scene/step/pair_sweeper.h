#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "hullwire/core/query/step_budget.h"
#include "hullwire/core/scene/body_table.h"
#include "hullwire/core/scene/step/body_edits.h"
#include "hullwire/core/spatial/keyed_pairs.h"

namespace hullwire {

// Continuous detection: sweeps those of a step's pairs in which a body asks for it and one moved.
class PairSweeper {
 public:
  // Borrows both.
  PairSweeper(const BodyTable& bodies, const BodyEdits& edits) : bodies_(bodies), edits_(edits) {}

  // Appends to `impacts`; without `rows`, only bodies.
  Status FindImpacts(std::span<const KeyedPair> solids, std::optional<Detail> rows,
                     StepBudget& budget, Contacts& impacts);
  // Replaces `passed` by the keys of the pairs that do not overlap now, but did on the way.
  Status FindPassages(std::span<const KeyedPair> triggers, std::span<const uint8_t> overlap_now,
                      StepBudget& budget, Column<uint64_t>& passed);

  void FreeMemory() { batch_ = {}; }
  size_t memory_bytes() const;

 private:
  struct PoseColumns {
    Column<double> positions;
    Column<float> rotations;

    void Add(const Pose& pose);
  };
  struct SweptBatch {
    Column<uint64_t> keys;
    Column<const Shape*> shapes;
    PoseColumns starts;
    PoseColumns ends;
    CollideResult result;
  };

  // `skipped` is empty, or has a flag per pair.
  Status Sweep(std::span<const KeyedPair> pairs, std::span<const uint8_t> skipped, Detail detail,
               SweepFilter filter, StepBudget& budget);

  const BodyTable& bodies_;
  const BodyEdits& edits_;
  SweptBatch batch_;
};

}  // namespace hullwire
