#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "hullwire/core/dynamics/contacts/touch.h"

namespace hullwire::dynamics {

// The dynamic bodies and their manifolds: those that are awake in two lists, and each sleeping
// island's in lists of its own, which no step reads. Changes since the last Commit can be undone.
class Islands {
 public:
  // Borrows `actors`, whose own journal holds who is asleep.
  explicit Islands(Actors& actors) : actors_(actors) {}

  bool any_asleep() const { return !sleeping_.empty(); }
  // Both are in ascending order of id, as of the last Tidy.
  std::span<const uint32_t> awake() const { return awake_; }
  std::span<const Touch> touches() const { return touches_; }

  // Of a sleeping body: the slot that stands for its island.
  uint32_t FirstOfIsland(uint32_t slot) const {
    return sleeping_.at(actors_.states[slot].island).slots.front();
  }

  // Of a dynamic body: wakes its island, or adds it if it is new, and restarts its rest.
  void Wake(uint32_t slot);
  // The body's manifolds are void, and it may no longer be dynamic. It must not be asleep.
  void Forget(uint32_t slot) { forgotten_.push_back(slot); }
  // Brings the two lists up to date.
  void Tidy();

  // To be filled, and then to take the place of touches().
  Column<Touch>& next_touches() { return next_touches_; }
  std::span<Touch> AdoptNextTouches();
  std::span<Touch> EditTouches();

  // `groups` has one per awake body: 0 if it stays so, or else a number that it shares with the
  // rest of its island, at most the number of awake bodies.
  void Sleep(std::span<const uint32_t> groups);

  // Replaces `held` by a flag per pair, which ascend: whether a manifold of it is held.
  void ListHeld(std::span<const KeyedPair> pairs, Column<uint8_t>& held) const;
  // In no order.
  void AppendManifolds(std::vector<Manifold>& manifolds) const;

  void Commit();
  void Undo();

  size_t memory_bytes() const;

 private:
  struct Island {
    std::vector<uint32_t> slots;
    std::vector<Touch> touches;
  };

  Column<uint32_t>& EditAwake();
  static size_t BytesOf(const Island& island);

  Actors& actors_;
  Column<uint32_t> awake_;
  Column<Touch> touches_;
  std::map<uint64_t, Island> sleeping_;
  uint64_t last_island_ = 0;
  size_t sleeping_bytes_ = 0;

  // Since the last Commit. Islands that woke stay in `sleeping_` until the next.
  uint64_t last_committed_island_ = 0;
  Column<uint64_t> woken_;
  bool awake_is_kept_ = false;
  Column<uint32_t> kept_awake_;
  bool touches_are_kept_ = false;
  Column<Touch> kept_touches_;

  // Since the last Tidy.
  bool awake_is_tidy_ = true;
  size_t tidied_woken_ = 0;
  Column<uint32_t> forgotten_;
  Column<Touch> next_touches_;
  Column<uint64_t> numbers_;
};

}  // namespace hullwire::dynamics
