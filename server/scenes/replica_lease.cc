#include "server/scenes/replica_lease.h"

#include <ctime>

namespace hullwire::server {

LeaseTime TimeSinceBoot() {
  timespec time{};
  clock_gettime(CLOCK_BOOTTIME, &time);
  return std::chrono::seconds(time.tv_sec) + LeaseTime(time.tv_nsec);
}

void Peers::Observe(std::span<const ReplicaRow> replicas, LeaseTime now) {
  std::map<int64_t, Sighting> seen;
  const std::lock_guard lock(mutex_);
  for (const ReplicaRow& row : replicas) {
    const auto last = sightings_.find(row.id);
    const bool is_same = last != sightings_.end() && last->second.row.beat == row.beat;
    seen.emplace(row.id, Sighting{row, is_same ? last->second.since : now});
  }
  sightings_ = std::move(seen);
}

void Peers::Forget() {
  const std::lock_guard lock(mutex_);
  sightings_.clear();
}

std::optional<int64_t> Peers::SilentBeat(int64_t id, LeaseTime now) const {
  const std::lock_guard lock(mutex_);
  const auto found = sightings_.find(id);
  if (found == sightings_.end() || !found->second.IsSilentFor(1, now)) return std::nullopt;
  return found->second.row.beat;
}

bool Peers::IsFaltering(int64_t id, LeaseTime now) const {
  const std::lock_guard lock(mutex_);
  const auto found = sightings_.find(id);
  if (found == sightings_.end()) return false;
  return now - found->second.since >= std::chrono::milliseconds(found->second.row.lease_ms / 3);
}

std::vector<ReplicaRow> Peers::SilentFor(int leases, LeaseTime now) const {
  std::vector<ReplicaRow> silent;
  const std::lock_guard lock(mutex_);
  for (const auto& [id, sighting] : sightings_) {
    if (sighting.IsSilentFor(leases, now)) silent.push_back(sighting.row);
  }
  return silent;
}

}  // namespace hullwire::server
