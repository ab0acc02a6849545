#include "hullwire/core/dynamics/solver/colouring.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace hullwire::dynamics {

void Colouring::Colour(std::span<const ContactLink> links, const SolverBodies& bodies) {
  constexpr uint32_t kBitColours = 32;
  constexpr Taken kNone{0, kBitColours};
  taken_.resize(1 + bodies.awake_count);
  std::fill(taken_.begin(), taken_.end(), kNone);
  groups_.resize(links.size());
  group_starts_.clear();
  for (size_t i = 0; i < links.size(); ++i) {
    const auto of = [&](uint32_t body) -> Taken& {
      return taken_[bodies.can_push(body) ? body : 0];
    };
    Taken &one = of(links[i].greater), &other = of(links[i].lesser);
    auto colour = static_cast<uint32_t>(std::countr_one(one.colours | other.colours));
    if (colour < kBitColours) {
      one.colours |= 1U << colour;
      other.colours |= 1U << colour;
    } else {
      colour = std::max(one.next_extra, other.next_extra);
      one.next_extra = other.next_extra = colour + 1;
    }
    taken_[0] = kNone;
    while (group_starts_.size() < size_t{kSolverPoints} * (colour + 1)) group_starts_.push_back(0);
    groups_[i] = kSolverPoints * colour + (kSolverPoints - links[i].points);
    ++group_starts_[groups_[i]];
  }
}

void Colouring::Sort(std::span<const ContactLink> links, SolverBodies& bodies) {
  Colour(links, bodies);
  colour_ends_.clear();
  uint32_t lanes = 0;
  for (size_t group = 0; group < group_starts_.size(); ++group) {
    lanes += std::exchange(group_starts_[group], lanes);
    if (group % kSolverPoints != kSolverPoints - 1) continue;
    colour_ends_.push_back((lanes + kBatchLanes - 1) / kBatchLanes);
    lanes = colour_ends_[colour_ends_.size() - 1] * kBatchLanes;
  }

  batches_.resize(lanes / kBatchLanes);
  size_t spares = 0;
  for (uint32_t first = 0; const uint32_t end : colour_ends_) {
    for (uint32_t index = first; index < end; ++index) {
      const size_t chunk = (index - first) / kBatchesPerChunk;
      spares = std::max(spares, chunk + 1);
      ContactBatch& batch = batches_[index];
      batch = {};
      std::ranges::fill(batch.contacts, static_cast<uint32_t>(links.size()));
      std::ranges::fill(batch.greater_out, bodies.first_spare() + static_cast<uint32_t>(chunk));
      std::ranges::copy(batch.greater_out, batch.lesser_out);
    }
    first = end;
  }
  bodies.AddSpares(spares);

  for (uint32_t i = 0; i < links.size(); ++i) {
    const auto [greater, lesser, points] = links[i];
    const uint32_t place = group_starts_[groups_[i]]++, lane = place % kBatchLanes;
    ContactBatch& batch = batches_[place / kBatchLanes];
    batch.greater[lane] = greater;
    batch.lesser[lane] = lesser;
    if (bodies.can_push(greater)) batch.greater_out[lane] = greater;
    if (bodies.can_push(lesser)) batch.lesser_out[lane] = lesser;
    batch.contacts[lane] = i;
    ++batch.lanes;
    batch.points = std::max(batch.points, points);
  }
}

size_t Colouring::memory_bytes() const {
  return taken_.capacity_bytes() + groups_.capacity_bytes() + group_starts_.capacity_bytes() +
         batches_.capacity_bytes() + colour_ends_.capacity_bytes();
}

}  // namespace hullwire::dynamics
