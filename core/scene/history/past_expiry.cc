// The half of PastWriter that lets go of old steps and counts bytes.
#include <algorithm>
#include <utility>

#include "hullwire/core/base/memory_gate.h"
#include "hullwire/core/scene/history/past_writer.h"

namespace hullwire {
namespace {

constexpr size_t kBytesKeptInAnyCase = size_t{1} << 20;

}  // namespace

void PastWriter::Expire(size_t records_per_step) {
  // Refusing steps instead would be for ever, since only steps let a history expire.
  const size_t max_bytes = last_bytes_ > kBytesKeptInAnyCase && IsMemoryScarce()
                               ? std::min(max_bytes_, last_bytes_)
                               : max_bytes_;
  const Ring<PastStep>& steps = past_.steps;
  const double now = steps.back().time;
  while (steps.size() > 1) {
    const double start = steps[steps.first()].time, next = steps[steps.first() + 1].time;
    const bool stale = next == start || (next < now && next <= now - seconds_);
    if (!stale && BytesInUse() <= max_bytes) break;
    DropStep(records_per_step);
  }
  if (steps.size() == 1 && BytesInUse() > max_bytes) StartAt(now);
  last_bytes_ = BytesInUse();
  if (past_.movers && past_.movers->tracks.size() == 0) {
    past_.movers.reset();
    spare_bucket_ = Bucket();
  }
  uint64_t& earliest = past_.earliest_settled;
  earliest = std::max(earliest, steps.first() + 1);
  while (earliest < steps.end() && steps[earliest].settled == 0) ++earliest;
}

void PastWriter::DropStep(size_t records_per_step) {
  Ring<PastStep>& steps = past_.steps;
  steps.Pop();
  past_.changed_bodies -= steps[steps.first()].settled;
  const uint64_t next = steps.first() + 1;
  const uint64_t kept = next < steps.end() ? steps[next].first_record : past_.log.end();
  // The number of steps that fit in the history wavers by one.
  past_.log.DropBefore(kept, 2 * records_per_step);
  const Ring<Bucket>& buckets = past_.buckets;
  while (buckets.size() > 1 && buckets[buckets.first() + 1].first_step <= next) DropBucket();
}

void PastWriter::DropBucket() {
  const uint64_t number = past_.buckets.first();
  spare_bucket_ = past_.buckets.Pop();
  closed_bytes_ -= spare_bucket_.memory_bytes();
  Movers* movers = past_.movers.get();
  for (const BucketEntry& entry : spare_bucket_.entries) {
    const Track& track = movers->tracks[entry.track];
    if (track.bucket != number) continue;
    if (track.ended == kNever) {
      past_.track_of[track.home] = kNoId;
    } else {
      movers->remains.Release(track.home);
    }
    movers->tracks.Release(entry.track);
  }
  for (uint32_t& id = past_.buckets[number + 1].first_sleeper; id != kNoId;) {
    const uint32_t gone = std::exchange(id, movers->sleepers[id].next);
    movers->sleeper_boxes.Remove(gone);
    movers->sleepers.Release(gone);
  }
}

// Counts pools by what they hold, since an expiry that frees nothing would never be the last.
size_t PastWriter::BytesInUse() const {
  const Ring<PastStep>& steps = past_.steps;
  const uint64_t kept = steps.size() > 1 ? steps[steps.first() + 1].first_record : past_.log.end();
  size_t bytes = (past_.log.end() - kept) * (sizeof(Pose) + sizeof(uint32_t)) +
                 steps.size() * sizeof(PastStep) + past_.buckets.size() * sizeof(Bucket) +
                 closed_bytes_ + past_.buckets.back().memory_bytes();
  if (const Movers* movers = past_.movers.get()) {
    // With its place in the open bucket's trees.
    constexpr size_t kTrackBytes = sizeof(Track) + sizeof(Lease) + 200;
    bytes += movers->tracks.size() * kTrackBytes + movers->remains.size() * sizeof(Remains) +
             movers->sleepers.size() * kSleeperBytes;
  }
  return bytes;
}

size_t PastWriter::memory_bytes() const {
  size_t bytes = past_.log.memory_bytes() + past_.steps.capacity_bytes() +
                 past_.buckets.capacity_bytes() + closed_bytes_ +
                 past_.buckets.back().memory_bytes() + spare_bucket_.memory_bytes() +
                 past_.settled_in.capacity_bytes() + past_.track_of.capacity_bytes();
  if (const Movers* movers = past_.movers.get()) {
    bytes += sizeof(Movers) + movers->tracks.capacity_bytes() + movers->leases.capacity_bytes() +
             movers->open_boxes.memory_bytes() + movers->remains.capacity_bytes() +
             movers->sleepers.capacity_bytes() + movers->sleeper_boxes.memory_bytes();
  }
  return bytes;
}

}  // namespace hullwire
