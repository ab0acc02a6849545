#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "hullwire/core/base/result.h"
#include "hullwire/core/scene/body_table.h"
#include "hullwire/core/scene/history/history.h"
#include "hullwire/core/scene/step.h"
#include "hullwire/core/scene/step/family.h"
#include "hullwire/core/scene/step/slot_marks.h"

namespace hullwire {

// To the bit, which is what an answer depends on.
inline bool IsSame(const Pose& a, const Pose& b) {
  using Bits = std::array<uint64_t, sizeof(Pose) / sizeof(uint64_t)>;
  return std::bit_cast<Bits>(a) == std::bit_cast<Bits>(b);
}

// Applies one step's removals, puts and moves to a table, and can take them back. Each Apply, even
// one that fails, is followed by Commit or Undo. Removed bodies keep their slots until Commit.
class BodyEdits {
 public:
  // Borrows `bodies`.
  explicit BodyEdits(BodyTable& bodies) : bodies_(bodies) {}

  // The input must have passed CheckStep, with the same name for its list of bodies to put.
  Status Apply(const StepInput& input, std::string_view put_field, size_t max_bodies);
  // After Apply: a simulation's move of a body that has no parent. It counts even if it is none.
  void AddMove(uint32_t slot, const Pose& pose);
  Status FinishAddedMoves() { return CarryChildren(/*teleport=*/false); }
  void Undo();
  // The result lasts until Forget.
  StepChanges Commit(double time);
  // Lets go of the shapes that the step replaced.
  void Forget();

  std::span<const uint32_t> removed() const { return removed_; }
  bool is_removed(uint32_t slot) const { return marks_.Has(slot, kRemoved); }
  // Each body that was put or has a new pose, and where its motion starts.
  std::span<const MovedBody> changed() const { return changed_; }
  // The first so many of them were put, in that order, or descend from one that was.
  size_t teleported_count() const { return begun_.size(); }
  // Of any body.
  Pose start(uint32_t slot) const {
    return marks_.Has(slot, kChanged) ? changed_[change_of_[slot]].before : bodies_.pose(slot);
  }
  // How many bodies ask to be swept, once the step is applied.
  size_t continuous_bodies() const { return continuous_after_; }

  size_t memory_bytes() const;

 private:
  enum Mark : uint8_t { kRemoved = 1, kPut = 2, kMoved = 4, kChanged = 8, kCarried = 16 };

  struct ReplacedBody {
    uint32_t slot;
    Body body;
  };
  struct OldLink {
    uint32_t child;
    uint32_t parent;
    uint32_t previous_sibling;
  };

  Status Remove(std::span<const BodyId> ids);
  Status Put(std::span<const Body> put, std::string_view field);
  Status LinkParents(const StepInput& input, std::string_view put_field);
  Status Move(std::span<const BodyId> ids, const Poses& poses);
  Status CarryChildren(bool teleport);

  void End(uint32_t slot);
  void NoteChange(uint32_t slot);

  BodyTable& bodies_;
  Family family_;
  size_t continuous_ = 0;

  // The rest is of the present step.
  size_t continuous_after_ = 0;
  SlotMarks marks_;
  Column<uint32_t> removed_;
  Column<uint32_t> put_;
  Column<uint32_t> added_;
  std::vector<ReplacedBody> replaced_;
  std::vector<EndedBody> ended_;
  Column<OldLink> old_links_;
  Column<uint32_t> new_links_;
  Column<MovedBody> old_poses_in_parent_;
  // The first begun_.size() were teleported.
  Column<MovedBody> changed_;
  Column<uint32_t> begun_;
  Column<uint32_t> change_of_;
  // Slots whose world pose, or whose descendants', must be worked out again.
  Column<uint32_t> carried_;
  Column<uint32_t> pending_;
};

}  // namespace hullwire
