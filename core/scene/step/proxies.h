#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "hullwire/core/base/result.h"
#include "hullwire/core/query/collider.h"
#include "hullwire/core/scene/body_table.h"
#include "hullwire/core/scene/step/body_edits.h"
#include "hullwire/core/scene/step/close_bounds.h"
#include "hullwire/core/scene/step/slot_marks.h"
#include "hullwire/core/spatial/broad_phase.h"
#include "hullwire/core/spatial/keyed_pairs.h"

namespace hullwire {

class World;

// Keyed by ids, the lower first, with the slots in the same order. Ascending.
struct MeetingPairs {
  Column<KeyedPair> solids;
  // At least one of the two is a trigger.
  Column<KeyedPair> triggers;
};

// The bounds that stand for a scene's bodies. A body is stale in a step if its pairs must be tested
// again. Each Update is followed by Commit, or by Undo once the table is as it was.
class Proxies {
 public:
  // Borrows the first three, of which `world` may be null.
  Proxies(const SceneOptions& options, const BodyTable& bodies, const World* world,
          InstructionSet instruction_set)
      : options_(options),
        bodies_(bodies),
        world_(world),
        broad_phase_(instruction_set),
        close_bounds_(bodies, broad_phase_, instruction_set) {}

  void Update(const BodyEdits& edits, bool all_are_stale, WorkerPool* pool);
  // The pairs that hold a stale body, may be within their margin, and meet.
  Status FindPairs(const QueryLimits& limits, WorkerPool* pool, FunctionRef<bool()> cancelled,
                   MeetingPairs& pairs);
  void Commit();
  void Undo(WorkerPool* pool);

  // Removed bodies too.
  std::span<const uint32_t> stale() const { return stale_; }
  bool is_stale(uint32_t slot) const { return marks_.Has(slot, kStale); }
  // What a speculative body's margin has grown by.
  float lookahead(uint32_t slot) const { return lookaheads_[slot]; }
  // Whether any pair has ever had a margin.
  bool has_margins() const { return has_margins_; }
  const BroadPhase& broad_phase() const { return broad_phase_; }

  // Of the last FindPairs.
  size_t candidate_count() const { return candidate_count_; }
  size_t scratch_bytes() const { return candidates_.capacity_bytes() + spare_.capacity_bytes(); }
  void FreeScratch();
  // Less the scratch.
  size_t memory_bytes() const;

 private:
  static constexpr uint8_t kStale = 1;

  bool MarkStale(uint32_t slot);
  void Place(uint32_t slot, const Pose& start, bool sweeps);

  const SceneOptions& options_;
  const BodyTable& bodies_;
  const World* world_;
  BroadPhase broad_phase_;
  CloseBounds close_bounds_;
  Column<float> lookaheads_;
  bool has_margins_ = false;
  // Bodies whose bounds grew with their motion, and must shrink in the next step.
  Column<uint32_t> swollen_;

  Column<uint32_t> newly_swollen_;
  Column<uint32_t> stale_;
  SlotMarks marks_;
  Column<SlotPair> candidates_;
  size_t candidate_count_ = 0;
  Column<KeyedPair> spare_;
};

}  // namespace hullwire
