#include "hullwire/core/scene/body_table.h"

#include <algorithm>
#include <bit>

namespace hullwire {

// Runs of ids stay in runs of buckets, so a step that lists them in order reads memory in order.
size_t BodyTable::BucketOf(BodyId id) const {
  constexpr uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
  const uint64_t run = id >> std::countr_zero(buckets_.size());
  return (id + (run * kGoldenRatio >> 32)) & (buckets_.size() - 1);
}

uint32_t BodyTable::SlotOf(BodyId id) const {
  if (buckets_.empty()) return kNoSlot;
  uint32_t slot = buckets_[BucketOf(id)];
  while (slot != kNoSlot && traits_[slot].id != id) slot = next_in_bucket_[slot];
  return slot;
}

void BodyTable::Rehash() {
  buckets_.resize(std::bit_ceil(2 * size_t{slot_count()}));
  std::fill(buckets_.begin(), buckets_.end(), kNoSlot);
  for (uint32_t slot = 0; slot < slot_count(); ++slot) {
    if (!is_live(slot)) continue;
    next_in_bucket_[slot] = std::exchange(buckets_[BucketOf(traits_[slot].id)], slot);
  }
}

Body BodyTable::Describe(uint32_t slot) const {
  const BodyTraits& traits = traits_[slot];
  const Rest& rest = rest_[slot];
  return {.id = traits.id,
          .shape = rest.shape,
          .pose = rest.parent ? rest.pose_in_parent : pose(slot),
          .type = traits.type,
          .trigger = traits.trigger,
          .layers = traits.layers,
          .mask = traits.mask,
          .group = traits.group,
          .detection = traits.detection,
          .ignore = rest.ignore,
          .margin = traits.margin,
          .parent = rest.parent};
}

Placements BodyTable::placements() const {
  const size_t count = slot_count();
  return {shapes_,
          {},
          {{reinterpret_cast<const double*>(positions_.data()), 3 * count},
           {reinterpret_cast<const float*>(rotations_.data()), 4 * count}}};
}

uint32_t BodyTable::Add(const Body& body) {
  uint32_t slot = slot_count();
  if (free_slots_.empty()) {
    shapes_.push_back(nullptr);
    traits_.Extend(1);
    positions_.Extend(1);
    rotations_.Extend(1);
    next_in_bucket_.Extend(1);
    rest_.emplace_back();
    if (slot_count() > buckets_.size()) Rehash();
  } else {
    slot = free_slots_[free_slots_.size() - 1];
    free_slots_.resize(free_slots_.size() - 1);
  }
  Replace(slot, body);
  next_in_bucket_[slot] = std::exchange(buckets_[BucketOf(body.id)], slot);
  return slot;
}

void BodyTable::Replace(uint32_t slot, const Body& body) {
  shapes_[slot] = body.shape.get();
  traits_[slot] = {body.id,   body.layers,    body.mask,    body.group,          body.margin + 0.0F,
                   body.type, body.detection, body.trigger, !body.ignore.empty()};
  SetPose(slot, body.pose);
  rest_[slot] = {body.shape, body.ignore, body.parent, body.pose};
  std::ranges::sort(rest_[slot].ignore);
}

void BodyTable::Remove(uint32_t slot) {
  uint32_t* link = &buckets_[BucketOf(traits_[slot].id)];
  while (*link != slot) link = &next_in_bucket_[*link];
  *link = next_in_bucket_[slot];
  shapes_[slot] = nullptr;
  rest_[slot] = {};
  free_slots_.push_back(slot);
}

size_t BodyTable::memory_bytes() const {
  return shapes_.capacity_bytes() + traits_.capacity_bytes() + positions_.capacity_bytes() +
         rotations_.capacity_bytes() + rest_.capacity() * sizeof(Rest) +
         free_slots_.capacity_bytes() + buckets_.capacity_bytes() +
         next_in_bucket_.capacity_bytes();
}

}  // namespace hullwire
