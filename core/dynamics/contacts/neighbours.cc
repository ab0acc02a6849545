#include "hullwire/core/dynamics/contacts/neighbours.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "hullwire/core/base/memory_gate.h"
#include "hullwire/core/dynamics/tolerances.h"
#include "hullwire/core/query/candidates.h"
#include "hullwire/core/shapes/solid_bounds.h"

namespace hullwire::dynamics {
namespace {

// A box has room for this share of its body's radius, and for so many more intervals.
constexpr double kRoomShare = 0.08;
constexpr double kRoomIntervals = 2;

constexpr uint64_t kWorkPerBox = 200, kWorkPerCandidate = 20, kWorkPerPair = 10;

double RoomFor(const Actor& actor, const ActorState& state) {
  return state.lookahead + kRoomShare * actor.radius +
         Min(kRoomIntervals * state.lookahead, actor.radius);
}

}  // namespace

void Neighbours::Cover(size_t slots) {
  if (of_slot_.size() < slots) of_slot_.resize(slots);
}

void Neighbours::Refit(uint32_t slot) {
  if (of_slot_[slot].marks == 0) {
    changed_.push_back(slot);
  } else {
    // Its box may have been set already.
    changed_and_set_ = 0;
  }
  of_slot_[slot].marks |= kRefitted;
}

void Neighbours::Renew(uint32_t slot) {
  Refit(slot);
  of_slot_[slot].marks |= kRenewed;
}

void Neighbours::Settle(uint32_t slot) {
  has_settled_ = true;
  if (actors_.states[slot].odometer > of_slot_[slot].holds_until) Refit(slot);
}

WorldBounds Neighbours::Bounds(uint32_t slot, double room) const {
  const Actor& actor = actors_.fixed[slot];
  const ActorState& state = actors_.states[slot];
  const double margin =
      kNeighbourGap * options_.contact_offset / 2.0 + actor.material.rest_offset + room;
  const WorldBounds bounds = SolidBounds(*actor.shape, state.pose, margin);
  if (state.wheel_reach == 0) return bounds;
  const Vec3d origin = state.pose.position;
  return Union(bounds, Grown({origin, origin}, state.wheel_reach + margin));
}

void Neighbours::SetBoxes(size_t first_changed, WorkerPool* pool) {
  // The trees cannot be unwound.
  const RefusalScope unrefusable;
  for (size_t i = first_changed; i < changed_.size(); ++i) {
    const uint32_t slot = changed_[i];
    const Actor& actor = actors_.fixed[slot];
    const ActorState& state = actors_.states[slot];
    Box& box = of_slot_[slot];
    if (actor.shape == nullptr || (!actor.solid && state.wheel_reach == 0)) {
      if (std::exchange(box.is_set, false)) boxes_.Remove(slot);
      box.holds_until = std::numeric_limits<double>::infinity();
      continue;
    }
    const double room = state.active ? RoomFor(actor, state) : 0;
    boxes_.Set(slot, Bounds(slot, room), actor.type == BodyType::kStatic);
    box.is_set = true;
    // Turning changes which way is below a terrain.
    const bool has_below = !actor.shape->is_convex() && HasTerrain(*actor.shape);
    box.holds_until = has_below ? -1 : state.odometer + room;
  }
  boxes_.Refresh(pool);
  changed_and_set_ = changed_.size();
}

const BroadPhase& Neighbours::boxes(WorkerPool* pool) {
  if (changed_and_set_ < changed_.size()) SetBoxes(changed_and_set_, pool);
  return boxes_;
}

// By the balls round them, for as long as both boxes hold. That is most pairs of boxes in a pile.
bool Neighbours::StayApart(uint32_t a, uint32_t b) const {
  const auto reach = [&](uint32_t slot) {
    const Actor& actor = actors_.fixed[slot];
    if (!actor.shape->is_convex() || actors_.states[slot].wheel_reach > 0) {
      return std::numeric_limits<double>::infinity();
    }
    const double room = Max(of_slot_[slot].holds_until - actors_.states[slot].odometer, 0);
    return actor.radius + actor.material.rest_offset + room;
  };
  const double apart = reach(a) + reach(b) + kNeighbourGap * options_.contact_offset;
  return LengthSquared(actors_.states[a].centre - actors_.states[b].centre) > apart * apart;
}

void Neighbours::KeepMeeting(PairFilter meet) {
  found_.clear();
  for (auto [a, b] : candidates_) {
    if (actors_.fixed[b].id < actors_.fixed[a].id) std::swap(a, b);
    const Actor &one = actors_.fixed[a], &other = actors_.fixed[b];
    if (!one.solid || !other.solid || !(one.is_dynamic() || other.is_dynamic())) continue;
    if (StayApart(a, b)) continue;
    if (!(actors_.states[a].active || actors_.states[b].active) || !meet(a, b)) continue;
    found_.push_back({PairKey(one.id, other.id), {a, b}});
  }
  SortByKey(found_, spare_found_);
}

void Neighbours::MergeFound() {
  spare_pairs_.resize(pairs_.size() + found_.size());
  NearPair* out = spare_pairs_.data();
  const KeyedPair* found = found_.begin();
  const auto take_found = [&] {
    *out++ = {found->key, found->slots, -std::numeric_limits<double>::infinity(), {0, 0, 0}};
    ++found;
  };
  for (const NearPair& pair : pairs_) {
    while (found != found_.end() && found->key < pair.key) take_found();
    const auto [a, b] = pair.slots;
    const uint8_t marks = of_slot_[a].marks | of_slot_[b].marks;
    if (marks == 0) {
      if (actors_.states[a].active || actors_.states[b].active) *out++ = pair;
    } else if ((marks & kRenewed) == 0 && found != found_.end() && found->key == pair.key) {
      *out++ = pair;
      ++found;
    }
  }
  while (found != found_.end()) take_found();
  spare_pairs_.resize(out - spare_pairs_.data());
  std::swap(pairs_, spare_pairs_);
}

void Neighbours::ForgetChanges() {
  for (const uint32_t slot : changed_) of_slot_[slot].marks = 0;
  changed_.clear();
  changed_and_set_ = 0;
}

void Neighbours::Prime(WorkerPool* pool) {
  SetBoxes(0, pool);
  ForgetChanges();
}

Status Neighbours::Update(std::span<const uint32_t> awake, std::span<const uint32_t> movers,
                          PairFilter meet, StepBudget& budget) {
  for (const std::span<const uint32_t> active : {awake, movers}) {
    for (const uint32_t slot : active) {
      const ActorState& state = actors_.states[slot];
      const Box& box = of_slot_[slot];
      const double room = box.holds_until - state.odometer;
      // One that has slowed down would keep neighbours that are far away.
      if (box.last_active_update != updates_ || room < state.lookahead ||
          (box.is_set && room > 2 * RoomFor(actors_.fixed[slot], state))) {
        Refit(slot);
      }
    }
  }
  if (!changed_.empty()) {
    SetBoxes(0, budget.pool());
    Status status =
        FindCandidates(boxes_, budget.left(), budget.pool(), budget.cancelled(), candidates_);
    if (!status.ok()) return status;
    KeepMeeting(meet);
    status = CheckTestedPairs(found_.size(), budget.left());
    if (!status.ok()) return status;
    MergeFound();
  } else if (has_settled_) {
    const auto is_idle = [&](const NearPair& pair) {
      return !actors_.states[pair.slots.a].active && !actors_.states[pair.slots.b].active;
    };
    pairs_.resize(std::remove_if(pairs_.begin(), pairs_.end(), is_idle) - pairs_.begin());
  }
  has_settled_ = false;
  const uint64_t work = kWorkPerBox * changed_.size() + kWorkPerPair * pairs_.size() +
                        (changed_.empty() ? 0 : kWorkPerCandidate * candidates_.size());
  ForgetChanges();
  ++updates_;
  for (const std::span<const uint32_t> active : {awake, movers}) {
    for (const uint32_t slot : active) of_slot_[slot].last_active_update = updates_;
  }
  return budget.Spend(work);
}

size_t Neighbours::memory_bytes() const {
  return boxes_.memory_bytes() + of_slot_.capacity() * sizeof(Box) + changed_.capacity_bytes() +
         pairs_.capacity_bytes() + candidates_.capacity_bytes() + found_.capacity_bytes() +
         spare_found_.capacity_bytes() + spare_pairs_.capacity_bytes();
}

}  // namespace hullwire::dynamics
