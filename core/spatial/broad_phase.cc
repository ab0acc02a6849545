#include "hullwire/core/spatial/broad_phase.h"

#include <algorithm>

#include "hullwire/core/math/select.h"

namespace hullwire {
namespace {

bool Overlap(const WorldBounds& a, const WorldBounds& b) {
  return a.min.x <= b.max.x && a.min.y <= b.max.y && a.min.z <= b.max.z && b.min.x <= a.max.x &&
         b.min.y <= a.max.y && b.min.z <= a.max.z;
}

}  // namespace

class BroadPhase::State {
 public:
  struct Entry {
    WorldBounds bounds;
    bool live, is_static, pending, changed;
  };
  Column<Entry> entries;
  Column<uint32_t> along_x;
};

BroadPhase::BroadPhase(InstructionSet /*instruction_set*/) : state_(std::make_unique<State>()) {}
BroadPhase::~BroadPhase() = default;

void BroadPhase::Set(uint32_t slot, const WorldBounds& bounds, bool is_static) {
  while (state_->entries.size() <= slot) state_->entries.push_back({});
  state_->entries[slot] = {bounds, true, is_static, true, false};
}

void BroadPhase::Remove(uint32_t slot) {
  if (slot < state_->entries.size()) state_->entries[slot] = {};
}

void BroadPhase::Clear() { state_->entries.clear(); }

void BroadPhase::Refresh(WorkerPool* /*pool*/) {
  auto& [entries, along_x] = *state_;
  along_x.clear();
  for (uint32_t slot = 0; slot < entries.size(); ++slot) {
    entries[slot].changed = std::exchange(entries[slot].pending, false);
    if (entries[slot].live) along_x.push_back(slot);
  }
  std::sort(along_x.begin(), along_x.end(), [this](uint32_t a, uint32_t b) {
    return state_->entries[a].bounds.min.x < state_->entries[b].bounds.min.x;
  });
}

bool BroadPhase::FindChangedPairs(size_t limit, WorkerPool* /*pool*/, Column<SlotPair>& pairs) {
  const auto& [entries, along_x] = *state_;
  pairs.clear();
  for (size_t i = 0; i < along_x.size(); ++i) {
    const State::Entry& a = entries[along_x[i]];
    for (size_t j = i + 1; j < along_x.size(); ++j) {
      const State::Entry& b = entries[along_x[j]];
      if (b.bounds.min.x > a.bounds.max.x) break;
      if (!(a.changed || b.changed) || (a.is_static && b.is_static)) continue;
      if (!Overlap(a.bounds, b.bounds)) continue;
      if (pairs.size() == limit) return false;
      pairs.push_back({along_x[i], along_x[j]});
    }
  }
  return true;
}

void BroadPhase::ForEachOverlap(const WorldBounds& bounds,
                                FunctionRef<bool(uint32_t slot)> visit) const {
  for (const uint32_t slot : state_->along_x) {
    if (Overlap(bounds, state_->entries[slot].bounds) && !visit(slot)) return;
  }
}

double BroadPhase::ForEachAlong(const BoxCast& cast, double limit,
                                FunctionRef<double(uint32_t slot)> visit) const {
  for (const uint32_t slot : state_->along_x) {
    if (limit < 0) break;
    const WorldBounds& box = state_->entries[slot].bounds;
    double enter = 0, leave = limit;
    for (int axis = 0; axis < 3; ++axis) {
      const double low = box.min[axis] - cast.origin[axis] - cast.half_extents[axis];
      const double high = box.max[axis] - cast.origin[axis] + cast.half_extents[axis];
      const double step = cast.displacement[axis];
      if (step == 0) {
        if (low > 0 || high < 0) leave = -1;
        continue;
      }
      enter = Max(enter, Min(low / step, high / step));
      leave = Min(leave, Max(low / step, high / step));
    }
    if (enter <= leave * (1 + 1e-15)) limit = visit(slot);
  }
  return limit;
}

double BroadPhase::ForEachNear(const WorldBounds& bounds, double limit,
                               FunctionRef<double(uint32_t slot)> visit) const {
  for (const uint32_t slot : state_->along_x) {
    if (limit < 0) break;
    const WorldBounds& box = state_->entries[slot].bounds;
    const Vec3d gap = Max(Max(Vec3d{0, 0, 0}, box.min - bounds.max), bounds.min - box.max);
    if (Length(gap) <= limit) limit = visit(slot);
  }
  return limit;
}

size_t BroadPhase::memory_bytes() const {
  return state_->entries.capacity_bytes() + state_->along_x.capacity_bytes();
}

}  // namespace hullwire
