// What a history keeps of earlier times. PastWriter changes it, and PastView reads it.
//
// Every move leaves a record in the log. Runs of steps form buckets, and at a time in one of them a
// body is found in just one of three places:
//  - if it has not changed since, in the present's broad phase;
//  - else if it moved or ended in the bucket, among the bucket's boxes, which hold all it did
//  there;
//  - else among the sleepers, which rested through whole buckets and changed later.
// Its pose then comes from following its records back.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "hullwire/core/base/column.h"
#include "hullwire/core/scene/body_table.h"
#include "hullwire/core/scene/history/lease.h"
#include "hullwire/core/scene/history/pool.h"
#include "hullwire/core/scene/history/pose_log.h"
#include "hullwire/core/scene/history/ring.h"
#include "hullwire/core/spatial/broad/frozen_boxes.h"
#include "hullwire/core/spatial/broad_phase.h"

namespace hullwire {

inline constexpr uint64_t kNever = ~uint64_t{0};
// The fewest in a closed bucket.
inline constexpr uint64_t kBucketSteps = 8;

struct PastStep {
  double time;
  uint64_t first_record;
  uint64_t bucket;
  // How many of the present's bodies last changed in it.
  size_t settled;
  // Whether it moved just the tracks of the step before, in their order.
  bool repeats_order = false;
};

// One life of a body that has moved or ended lately. A put starts another.
struct Track {
  uint64_t last_record = PoseLog::kNoRecord;
  // Steps. It may have begun earlier, if that is no longer covered.
  uint64_t begun = 0;
  uint64_t ended = kNever;
  // The last bucket in which it changed, and its entry there.
  uint64_t bucket = kNever;
  uint32_t entry = kNoId;
  // Its slot, or once it has ended its remains.
  uint32_t home = kNoId;
};

struct Remains {
  ShapePtr shape;
  BodyTraits traits;
  Pose pose;
};

struct BucketEntry {
  uint32_t track;
  // Its first record after the bucket, counted from the bucket's first; 0 while there is none.
  uint32_t next_record;
};

struct Bucket {
  size_t memory_bytes() const { return entries.capacity_bytes() + boxes.memory_bytes(); }

  uint64_t first_step = 0;
  uint64_t first_record = 0;
  // A list of those that woke in it.
  uint32_t first_sleeper = kNoId;
  Column<BucketEntry> entries;
  // By entry, once it is closed.
  FrozenBoxes boxes;
};

struct Sleeper {
  // The buckets that it rested through.
  uint64_t first_bucket;
  uint64_t end_bucket;
  // The track's last when it woke.
  uint64_t record;
  uint32_t track;
  uint32_t next;
};

// With its box and its share of a tree.
inline constexpr int64_t kSleeperBytes = 240;

// All that exists only for bodies that changed lately.
struct Movers {
  explicit Movers(InstructionSet instruction_set)
      : open_boxes(instruction_set), sleeper_boxes(instruction_set) {}

  Pool<Track> tracks;
  // These two by track, for those in the open bucket.
  Column<Lease> leases;
  BroadPhase open_boxes;
  Pool<Remains> remains;
  Pool<Sleeper> sleepers;
  BroadPhase sleeper_boxes;
  // No sleeper rested through this bucket or a later one.
  uint64_t sleepers_end = 0;
};

struct Past {
  // The first gives only the time that it starts at.
  Ring<PastStep> steps;
  // The last is open.
  Ring<Bucket> buckets;
  PoseLog log;
  // By slot: the last step that began or moved its body, and its track. They may be short.
  Column<uint64_t> settled_in;
  Column<uint32_t> track_of;
  // How many of the present's bodies changed after the first step. None last did before this one.
  size_t changed_bodies = 0;
  uint64_t earliest_settled = 0;
  // Null while there are no tracks.
  std::unique_ptr<Movers> movers;
};

}  // namespace hullwire
