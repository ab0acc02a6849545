#include "hullwire/core/scene/step/proxies.h"

#include <utility>

#include "hullwire/core/dynamics/world.h"
#include "hullwire/core/query/candidates.h"
#include "hullwire/core/scene/step/meeting.h"
#include "hullwire/core/shapes/placed_bounds.h"

namespace hullwire {

namespace {

// Turning does not move a sphere's surface.
double TurningReach(const Shape& shape) {
  return shape.summary().reach - (shape.is_convex() ? shape.convex().radius : 0);
}

}  // namespace

bool Proxies::MarkStale(uint32_t slot) {
  if (is_stale(slot)) return false;
  marks_.Add(slot, kStale);
  stale_.push_back(slot);
  return true;
}

void Proxies::Place(uint32_t slot, const Pose& start, bool sweeps) {
  const BodyTraits& traits = bodies_.traits(slot);
  const Shape& shape = bodies_.shape(slot);
  const Pose pose = bodies_.pose(slot);
  const double reach = shape.summary().reach;
  const bool speculates = traits.detection == Detection::kSpeculative;
  const double travel = sweeps || speculates ? Length(pose.position - start.position) : 0;
  const auto lookahead = static_cast<float>(
      speculates ? travel + TurnBound(start.rotation, pose.rotation) * TurningReach(shape) : 0);
  lookaheads_[slot] = lookahead;
  if (lookahead > 0 || travel > reach) newly_swollen_.push_back(slot);

  const double margin = options_.margin / 2.0 + traits.margin + lookahead;
  has_margins_ |= margin > 0;
  close_bounds_.Place(slot, world_ != nullptr ? margin + world_->HoldingReach(slot) : margin,
                      sweeps ? &start : nullptr);
}

void Proxies::Update(const BodyEdits& edits, bool all_are_stale, WorkerPool* pool) {
  marks_.ClearAll();
  marks_.Cover(bodies_.slot_count());
  close_bounds_.Cover(bodies_.slot_count());
  lookaheads_.resize(bodies_.slot_count());
  stale_.clear();
  newly_swollen_.clear();

  for (const uint32_t slot : edits.removed()) {
    MarkStale(slot);
    broad_phase_.Remove(slot);
  }
  // A body that does not ask to be swept may still be swept by one that does.
  const bool sweeps = edits.continuous_bodies() > 0;
  for (const auto& [slot, start] : edits.changed()) {
    MarkStale(slot);
    Place(slot, start, sweeps);
  }
  const auto place_at_rest = [&](uint32_t slot) {
    if (MarkStale(slot)) Place(slot, bodies_.pose(slot), false);
  };
  for (const uint32_t slot : swollen_) place_at_rest(slot);
  for (uint32_t slot = 0; all_are_stale && slot < bodies_.slot_count(); ++slot) {
    // Every pair has a body that is not static.
    if (bodies_.is_live(slot) && bodies_.traits(slot).type != BodyType::kStatic) {
      place_at_rest(slot);
    }
  }
  close_bounds_.Flush();
  broad_phase_.Refresh(pool);
}

Status Proxies::FindPairs(const QueryLimits& limits, WorkerPool* pool,
                          FunctionRef<bool()> cancelled, MeetingPairs& pairs) {
  pairs.solids.clear();
  pairs.triggers.clear();
  if (Status found = FindCandidates(broad_phase_, limits, pool, cancelled, candidates_);
      !found.ok()) {
    return found;
  }
  candidate_count_ = candidates_.size();
  close_bounds_.DropParted(candidates_);

  for (const auto& [one, other] : candidates_) {
    if (!Meet(bodies_, one, other, options_)) continue;
    const BodyTraits &a = bodies_.traits(one), &b = bodies_.traits(other);
    // Swapped by arithmetic, since no predictor can guess which id is lower.
    const uint32_t swap = 0U - (b.id < a.id ? 1U : 0U);
    const uint32_t ids = (a.id ^ b.id) & swap, slots = (one ^ other) & swap;
    Column<KeyedPair>& list = a.trigger || b.trigger ? pairs.triggers : pairs.solids;
    list.push_back({PairKey(a.id ^ ids, b.id ^ ids), {one ^ slots, other ^ slots}});
    if (list.size() <= limits.max_pairs) continue;
    if (Status checked = CheckTestedPairs(list.size(), limits); !checked.ok()) return checked;
  }
  SortByKey(pairs.solids, spare_);
  SortByKey(pairs.triggers, spare_);
  return {};
}

void Proxies::Commit() { std::swap(swollen_, newly_swollen_); }

void Proxies::Undo(WorkerPool* pool) {
  for (const uint32_t slot : stale_) {
    if (bodies_.is_live(slot)) {
      Place(slot, bodies_.pose(slot), false);
    } else {
      broad_phase_.Remove(slot);
    }
  }
  close_bounds_.Flush();
  broad_phase_.Refresh(pool);
}

void Proxies::FreeScratch() {
  candidates_ = {};
  spare_ = {};
}

size_t Proxies::memory_bytes() const {
  return broad_phase_.memory_bytes() + close_bounds_.memory_bytes() + lookaheads_.capacity_bytes() +
         swollen_.capacity_bytes() + newly_swollen_.capacity_bytes() + stale_.capacity_bytes() +
         marks_.memory_bytes();
}

}  // namespace hullwire
