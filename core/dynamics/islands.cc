#include "hullwire/core/dynamics/islands.h"

#include <algorithm>
#include <utility>

namespace hullwire::dynamics {

Column<uint32_t>& Islands::EditAwake() {
  if (!awake_is_kept_) {
    kept_awake_.clear();
    kept_awake_.Append(awake_);
    awake_is_kept_ = true;
  }
  return awake_;
}

void Islands::Wake(uint32_t slot) {
  const auto add = [&](uint32_t member) {
    ActorState& state = actors_.states.Edit(member);
    state.island = 0;
    state.rest_seconds = 0;
    if (std::exchange(state.active, true)) return;
    EditAwake().push_back(member);
    awake_is_tidy_ = false;
  };
  const uint64_t island = actors_.states[slot].island;
  if (island == 0) return add(slot);
  woken_.push_back(island);
  for (const uint32_t member : sleeping_.at(island).slots) add(member);
}

void Islands::Tidy() {
  if (!awake_is_tidy_ || !forgotten_.empty()) {
    Column<uint32_t>& awake = EditAwake();
    const auto is_gone = [&](uint32_t slot) { return !actors_.fixed[slot].is_dynamic(); };
    awake.resize(std::remove_if(awake.begin(), awake.end(), is_gone) - awake.begin());
    std::ranges::sort(awake, {}, [&](uint32_t slot) { return actors_.fixed[slot].id; });
    awake_is_tidy_ = true;
  }
  if (tidied_woken_ == woken_.size() && forgotten_.empty()) return;

  std::vector<const Touch*> woken;
  for (; tidied_woken_ < woken_.size(); ++tidied_woken_) {
    for (const Touch& touch : sleeping_.at(woken_[tidied_woken_]).touches) woken.push_back(&touch);
  }
  // A pair's manifolds lie in one list, so their addresses keep their order.
  std::ranges::sort(woken, {}, [](const Touch* touch) { return std::pair(touch->key(), touch); });
  std::ranges::sort(forgotten_);
  next_touches_.clear();
  const auto keep = [&](const Touch& touch) {
    if (!std::ranges::binary_search(forgotten_, touch.greater) &&
        !std::ranges::binary_search(forgotten_, touch.lesser)) {
      next_touches_.push_back(touch);
    }
  };
  auto next = woken.begin();
  for (const Touch& touch : touches_) {
    for (; next != woken.end() && (*next)->key() < touch.key(); ++next) keep(**next);
    keep(touch);
  }
  for (; next != woken.end(); ++next) keep(**next);
  AdoptNextTouches();
  forgotten_.clear();
}

std::span<Touch> Islands::AdoptNextTouches() {
  if (!std::exchange(touches_are_kept_, true)) std::swap(touches_, kept_touches_);
  std::swap(touches_, next_touches_);
  return touches_;
}

std::span<Touch> Islands::EditTouches() {
  next_touches_.clear();
  next_touches_.Append(touches_);
  return AdoptNextTouches();
}

size_t Islands::BytesOf(const Island& island) {
  return 2 * sizeof(Island) + island.slots.capacity() * sizeof(uint32_t) +
         island.touches.capacity() * sizeof(Touch);
}

void Islands::Sleep(std::span<const uint32_t> groups) {
  Column<uint32_t>& awake = EditAwake();
  numbers_.resize(awake.size() + 1);
  std::fill(numbers_.begin(), numbers_.end(), 0);
  size_t staying = 0;
  for (size_t i = 0; i < groups.size(); ++i) {
    const uint32_t slot = awake[i];
    if (groups[i] == 0) {
      awake[staying++] = slot;
      continue;
    }
    uint64_t& number = numbers_[groups[i]];
    if (number == 0) number = ++last_island_;
    sleeping_[number].slots.push_back(slot);
    ActorState& state = actors_.states.Edit(slot);
    state.island = number;
    state.active = false;
    state.velocity = state.spin = {0, 0, 0};
  }
  awake.resize(staying);

  next_touches_.clear();
  for (const Touch& touch : touches_) {
    const uint64_t island =
        std::max(actors_.states[touch.greater].island, actors_.states[touch.lesser].island);
    if (island == 0) {
      next_touches_.push_back(touch);
    } else if (touch.manifold.held) {
      // Any other's body could go without waking the island.
      sleeping_.at(island).touches.push_back(touch);
    }
  }
  AdoptNextTouches();
}

void Islands::ListHeld(std::span<const KeyedPair> pairs, Column<uint8_t>& held) const {
  // Moves `touch` past the pair's manifolds.
  const auto any_is_held = [](const Touch*& touch, const Touch* end, uint64_t key) {
    bool any = false;
    for (; touch != end && touch->key() <= key; ++touch) {
      any |= (touch->key() == key) & touch->manifold.held;
    }
    return any;
  };
  held.resize(pairs.size());
  const Touch* awake = touches_.begin();
  for (size_t i = 0; i < pairs.size(); ++i) {
    const auto [key, slots] = pairs[i];
    const uint64_t island =
        any_asleep() ? std::max(actors_.states[slots.a].island, actors_.states[slots.b].island) : 0;
    if (island == 0) {
      held[i] = any_is_held(awake, touches_.end(), key) ? 1 : 0;
      continue;
    }
    const std::vector<Touch>& touches = sleeping_.at(island).touches;
    const Touch* const end = touches.data() + touches.size();
    const Touch* touch = std::ranges::lower_bound(touches.data(), end, key, {}, &Touch::key);
    held[i] = any_is_held(touch, end, key) ? 1 : 0;
  }
}

void Islands::AppendManifolds(std::vector<Manifold>& manifolds) const {
  manifolds.reserve(manifolds.size() + touches_.size());
  for (const Touch& touch : touches_) manifolds.push_back(touch.manifold);
  for (const auto& [number, island] : sleeping_) {
    for (const Touch& touch : island.touches) manifolds.push_back(touch.manifold);
  }
}

void Islands::Commit() {
  for (auto made = sleeping_.upper_bound(last_committed_island_); made != sleeping_.end(); ++made) {
    sleeping_bytes_ += BytesOf(made->second);
  }
  for (const uint64_t island : woken_) {
    sleeping_bytes_ -= BytesOf(sleeping_.at(island));
    sleeping_.erase(island);
  }
  woken_.clear();
  tidied_woken_ = 0;
  last_committed_island_ = last_island_;
  awake_is_kept_ = touches_are_kept_ = false;
}

void Islands::Undo() {
  if (awake_is_kept_) std::swap(awake_, kept_awake_);
  if (touches_are_kept_) std::swap(touches_, kept_touches_);
  sleeping_.erase(sleeping_.upper_bound(last_committed_island_), sleeping_.end());
  woken_.clear();
  forgotten_.clear();
  awake_is_tidy_ = true;
  kept_touches_ = {};
  next_touches_ = {};
  Commit();
}

size_t Islands::memory_bytes() const {
  return sleeping_bytes_ + awake_.capacity_bytes() + kept_awake_.capacity_bytes() +
         touches_.capacity_bytes() + kept_touches_.capacity_bytes() +
         next_touches_.capacity_bytes() + woken_.capacity_bytes() + numbers_.capacity_bytes();
}

}  // namespace hullwire::dynamics
