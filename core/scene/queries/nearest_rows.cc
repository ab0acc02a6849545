#include "hullwire/core/scene/queries/nearest_rows.h"

#include <algorithm>
#include <limits>
#include <tuple>

namespace hullwire {

void NearestRows::Reset(const Probes& probes, size_t sets) {
  closest_approach_ = probes.closest_approach;
  entries_.resize(sets);
  std::ranges::fill(entries_, Entry{});
  kept_.clear();
}

// All that touch on the way are equally close, so the earliest of them wins.
bool NearestRows::Beats(const Entry& a, const Entry& b) const {
  const auto key = [this](const Entry& entry) {
    return std::tuple(closest_approach_ ? std::max(entry.distance, 0.0F) : 0.0F, entry.fraction,
                      entry.distance, entry.pair.is_self, entry.pair.probe, entry.pair.other);
  };
  return b.range.rows == 0 || key(a) < key(b);
}

void NearestRows::Offer(size_t set, const PairRows& rows) {
  const Contacts& contacts = rows.contacts;
  Entry& best = entries_[set];
  bool improved = false;
  uint32_t point = rows.range.first_point;
  for (uint32_t row = rows.range.first_row; row < rows.range.first_row + rows.range.rows; ++row) {
    const Entry entry{rows.pair,
                      contacts.distances[row],
                      contacts.fractions.empty() ? 0 : contacts.fractions[row],
                      {row, 1, point, contacts.point_counts[row]}};
    point += entry.range.points;
    if (!Beats(entry, best)) continue;
    best = entry;
    improved = true;
  }
  if (!improved) return;
  best.range = kept_.AppendRows(contacts, best.range);
  constexpr size_t kRowsPerSet = 4;
  if (kept_.size() > kRowsPerSet * entries_.size()) DropBeatenRows();
}

void NearestRows::DropBeatenRows() {
  spare_.clear();
  for (Entry& entry : entries_) entry.range = spare_.AppendRows(kept_, entry.range);
  kept_.clear();
  kept_.Append(spare_);
}

std::optional<ProbeRange> NearestRows::RangeToBeat(size_t set) const {
  const Entry& best = entries_[set];
  if (best.range.rows == 0) return std::nullopt;
  const double gap = std::max(best.distance, 0.0F);
  if (closest_approach_) return ProbeRange{gap, gap > 0 ? 1 : best.fraction};
  // An earlier hit may be at any distance within the margin.
  if (best.fraction > 0) return ProbeRange{std::numeric_limits<double>::infinity(), best.fraction};
  return ProbeRange{gap, 0};
}

std::optional<PairRows> NearestRows::Best(size_t set) const {
  const Entry& best = entries_[set];
  if (best.range.rows == 0) return std::nullopt;
  return PairRows{best.pair, kept_, best.range, false};
}

size_t NearestRows::capacity_bytes() const {
  return entries_.capacity_bytes() + kept_.capacity_bytes() + spare_.capacity_bytes();
}

}  // namespace hullwire
