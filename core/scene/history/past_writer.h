#pragma once

#include <cstddef>
#include <cstdint>

#include "hullwire/core/scene/history/history.h"
#include "hullwire/core/scene/history/past.h"
#include "hullwire/core/scene/history/placed_bodies.h"

namespace hullwire {

// Adds steps to a Past, and lets old ones expire.
class PastWriter {
 public:
  // Starts with one step, at `time`.
  PastWriter(double seconds, size_t max_bytes, InstructionSet instruction_set, double time);

  void Record(const StepChanges& changes, const PlacedBodies& bodies);

  const Past& past() const { return past_; }
  size_t memory_bytes() const;

 private:
  void StartAt(double time);
  void OpenBucket();
  bool IsBucketDue() const;
  void CloseBucket();
  void RecordMoves(std::span<const MovedBody> moved, const PlacedBodies& bodies);
  void RecordEnd(const EndedBody& body);
  void Unsettle(uint32_t slot);
  uint32_t AddTrack(uint32_t slot);
  void JoinBucket(uint32_t id, uint64_t record, const Shape& shape, const Pose& pose);

  void Expire(size_t records_per_step);
  void DropStep(size_t records_per_step);
  void DropBucket();
  size_t BytesInUse() const;

  double seconds_;
  size_t max_bytes_;
  InstructionSet instruction_set_;
  Past past_;
  // What may still be spent on the open bucket's boxes, beside what its records earn.
  int64_t open_credit_ = 0;
  size_t closed_bytes_ = 0;
  // In use after the last step.
  size_t last_bytes_ = 0;
  // The last that expired, for its memory.
  Bucket spare_bucket_;
};

}  // namespace hullwire
