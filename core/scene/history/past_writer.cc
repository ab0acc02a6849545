#include "hullwire/core/scene/history/past_writer.h"

#include <algorithm>
#include <utility>

#include "hullwire/core/base/tight_growth.h"
#include "hullwire/core/shapes/solid_bounds.h"

namespace hullwire {
namespace {

// A bucket stays open until its moves have paid for its boxes at this rate. So bodies that seldom
// move make long buckets, not a larger history.
constexpr int64_t kIndexBytesPerMove = 11;
// An end is no move, and pays its own way.
constexpr int64_t kIndexBytesPerEnd = kSleeperBytes + 100;

}  // namespace

PastWriter::PastWriter(double seconds, size_t max_bytes, InstructionSet instruction_set,
                       double time)
    : seconds_(seconds),
      max_bytes_(std::min(max_bytes, PoseLog::kMaxRecords * sizeof(Pose))),
      instruction_set_(instruction_set) {
  StartAt(time);
}

void PastWriter::StartAt(double time) {
  past_ = Past();
  spare_bucket_ = Bucket();
  closed_bytes_ = 0;
  past_.steps.Push({time, past_.log.end(), 0, 0});
  OpenBucket();
}

void PastWriter::OpenBucket() {
  Bucket bucket = std::exchange(spare_bucket_, Bucket());
  bucket.first_step = past_.steps.end();
  bucket.first_record = past_.log.end();
  bucket.first_sleeper = kNoId;
  bucket.entries.clear();
  past_.buckets.Push(std::move(bucket));
  open_credit_ = -static_cast<int64_t>(2 * sizeof(Bucket));
}

bool PastWriter::IsBucketDue() const {
  const Bucket& open = past_.buckets.back();
  if (past_.steps.end() - open.first_step < kBucketSteps) return false;
  // Only a closed one can expire.
  if (open.first_step <= past_.steps.first()) return true;
  if (open.entries.empty()) return false;
  const size_t bytes =
      past_.movers->open_boxes.frozen_bytes() + open.entries.size() * sizeof(BucketEntry);
  const auto moves = static_cast<int64_t>(past_.log.end() - open.first_record);
  return static_cast<int64_t>(bytes) <= open_credit_ + moves * kIndexBytesPerMove;
}

void PastWriter::CloseBucket() {
  Bucket& bucket = past_.buckets.back();
  const size_t needed = bucket.entries.empty() ? 0 : past_.movers->open_boxes.frozen_bytes();
  if (bucket.boxes.memory_bytes() > needed + needed / 2 + 4 * sizeof(BoxNode) * kNodeWidth) {
    // It inherited the memory of a busier time.
    Column<BucketEntry> entries;
    entries.Append(bucket.entries);
    bucket.entries = std::move(entries);
    bucket.boxes = FrozenBoxes();
  }
  if (!bucket.entries.empty()) {
    past_.movers->open_boxes.Freeze(bucket.boxes);
    bucket.boxes.Rename([this](uint32_t track) { return past_.movers->tracks[track].entry; });
  }
  closed_bytes_ += bucket.memory_bytes();
  OpenBucket();
}

void PastWriter::Record(const StepChanges& changes, const PlacedBodies& bodies) {
  const bool closing = IsBucketDue();
  if (closing) CloseBucket();
  const uint64_t step = past_.steps.end(), open = past_.buckets.end() - 1;
  const size_t settled = changes.moved.size() + changes.begun.size();
  past_.steps.Push({changes.time, past_.log.end(), open, settled});
  past_.changed_bodies += settled;

  if (settled + changes.ended.size() > 0) {
    FillTo(past_.settled_in, bodies.slot_count(), uint64_t{0});
    FillTo(past_.track_of, bodies.slot_count(), kNoId);
  }
  if (!past_.movers && changes.moved.size() + changes.ended.size() > 0) {
    past_.movers = std::make_unique<Movers>(instruction_set_);
  }
  for (const EndedBody& body : changes.ended) RecordEnd(body);
  for (const uint32_t slot : changes.begun) past_.settled_in[slot] = step;
  if (!changes.moved.empty()) RecordMoves(changes.moved, bodies);

  if (Movers* movers = past_.movers.get()) {
    // Those that go on moving keep their places in the trees, which saves building them again.
    for (size_t i = 0; closing && i < past_.buckets[open - 1].entries.size(); ++i) {
      const uint32_t track = past_.buckets[open - 1].entries[i].track;
      if (movers->tracks[track].bucket != open) movers->open_boxes.Remove(track);
    }
    movers->open_boxes.Refresh(nullptr);
  }
  Expire(changes.moved.size());
  if (past_.movers) past_.movers->sleeper_boxes.Refresh(nullptr);
}

void PastWriter::RecordMoves(std::span<const MovedBody> moved, const PlacedBodies& bodies) {
  Movers& movers = *past_.movers;
  const uint64_t step = past_.steps.end() - 1, open = past_.buckets.end() - 1;
  const uint64_t age = step - past_.buckets.back().first_step;
  const auto moves_left = static_cast<double>(
      age < kBucketSteps ? std::max<uint64_t>(kBucketSteps - age, 2) : kBucketSteps / 2);
  size_t moved_last_step = 0;
  bool repeats_order = past_.log.end() - past_.steps[step - 1].first_record == moved.size();
  for (const auto& [slot, before] : moved) {
    uint32_t id = past_.track_of[slot];
    if (id == kNoId) [[unlikely]]
      id = AddTrack(slot);
    if (past_.settled_in[slot] + 1 == step) {
      ++moved_last_step;
    } else {
      Unsettle(slot);
    }
    past_.settled_in[slot] = step;

    Track& track = movers.tracks[id];
    repeats_order &= track.last_record + moved.size() == past_.log.end();
    track.last_record = past_.log.Append(before, track.last_record);
    const Pose after = bodies.pose(slot);
    const bool joined = track.bucket == open;
    if (joined && movers.leases[id].Holds(after)) continue;
    const WorldBounds leased =
        movers.leases[id].Renew(bodies.shape(slot), before, after, moves_left);
    movers.open_boxes.Set(id, joined ? Union(leased, movers.open_boxes.bounds(id)) : leased, false);
    if (!joined) JoinBucket(id, track.last_record, bodies.shape(slot), before);
  }
  past_.steps[step].repeats_order = repeats_order;
  if (step - 1 > past_.steps.first()) {
    past_.steps[step - 1].settled -= moved_last_step;
    past_.changed_bodies -= moved_last_step;
  }
}

void PastWriter::RecordEnd(const EndedBody& body) {
  Movers& movers = *past_.movers;
  const uint32_t id =
      past_.track_of[body.slot] == kNoId ? AddTrack(body.slot) : past_.track_of[body.slot];
  past_.track_of[body.slot] = kNoId;
  Unsettle(body.slot);
  Track& track = movers.tracks[id];
  track.ended = past_.steps.end() - 1;
  track.home = movers.remains.Add({body.shape, body.traits, body.pose});
  open_credit_ += kIndexBytesPerEnd;
  if (track.bucket == past_.buckets.end() - 1) return;
  movers.open_boxes.Set(id, SolidBounds(*body.shape, body.pose, 0), false);
  JoinBucket(id, PoseLog::kNoRecord, *body.shape, body.pose);
}

void PastWriter::Unsettle(uint32_t slot) {
  if (past_.settled_in[slot] <= past_.steps.first()) return;
  --past_.steps[past_.settled_in[slot]].settled;
  --past_.changed_bodies;
}

uint32_t PastWriter::AddTrack(uint32_t slot) {
  Movers& movers = *past_.movers;
  past_.track_of[slot] = movers.tracks.Add({.begun = past_.settled_in[slot], .home = slot});
  FillTo(movers.leases, movers.tracks.id_count(), Lease());
  return past_.track_of[slot];
}

// For a track's first change in the open bucket, before which it stood at `pose`.
void PastWriter::JoinBucket(uint32_t id, uint64_t record, const Shape& shape, const Pose& pose) {
  Movers& movers = *past_.movers;
  Track& track = movers.tracks[id];
  Bucket& bucket = past_.buckets.back();
  const uint64_t open = past_.buckets.end() - 1;
  if (track.bucket != kNever && record != PoseLog::kNoRecord) {
    Bucket& last = past_.buckets[track.bucket];
    last.entries[track.entry].next_record = static_cast<uint32_t>(record - last.first_record);
  }
  const uint64_t rested_from = track.bucket == kNever ? past_.buckets.first() : track.bucket + 1;
  if (rested_from < open && track.begun + 1 < bucket.first_step) {
    bucket.first_sleeper =
        movers.sleepers.Add({rested_from, open, track.last_record, id, bucket.first_sleeper});
    movers.sleeper_boxes.Set(bucket.first_sleeper, SolidBounds(shape, pose, 0), false);
    movers.sleepers_end = open;
    open_credit_ -= kSleeperBytes;
  }
  track.bucket = open;
  track.entry = static_cast<uint32_t>(bucket.entries.size());
  PushTightly(bucket.entries, {id, 0});
}

}  // namespace hullwire
