#pragma once

#include <cstdint>
#include <utility>

#include "hullwire/core/scene/history/history.h"
#include "hullwire/core/scene/history/past.h"
#include "hullwire/core/scene/history/steady_motion.h"

namespace hullwire {

// A Past at one time, from that of its first step to just before that of its last.
class PastView {
 public:
  PastView(const Past& past, const BodyTable& bodies, double time)
      : past_(past), bodies_(bodies), step_(past.steps.first()) {
    const Ring<PastStep>& steps = past.steps;
    for (size_t count = steps.size(); count > 1; count -= count / 2) {
      step_ += steps[step_ + count / 2].time <= time ? count / 2 : 0;
    }
    const PastStep& next = steps[step_ + 1];
    // Even if both differences overflow.
    share_ = Min((time - steps[step_].time) / (next.time - steps[step_].time), 1);
    bucket_ = next.bucket;
    first_record_ = next.first_record;
    end_record_ = step_ + 2 < steps.end() ? steps[step_ + 2].first_record : past.log.end();
  }

  // Calls walk(boxes, see) for each place that has bodies. see(slot, body) fills in the body of a
  // box, or returns false if that is not the place to find it.
  template <class Walk>
  void Search(const BroadPhase& present, Walk& walk) const {
    const Movers* movers = past_.movers.get();
    const Bucket& bucket = past_.buckets[bucket_];
    if (!bucket.entries.empty() && bucket_ + 1 == past_.buckets.end()) {
      walk(movers->open_boxes, [&](uint32_t id, SeenBody& body) {
        return See(movers->tracks[id], movers->tracks[id].last_record, body);
      });
    } else if (!bucket.entries.empty()) {
      walk(bucket.boxes, [&](uint32_t index, SeenBody& body) {
        const auto [id, next] = bucket.entries[index];
        const Track& track = movers->tracks[id];
        return See(track, next != 0 ? bucket.first_record + next : track.last_record, body);
      });
    }
    if (movers != nullptr && bucket_ < movers->sleepers_end) {
      walk(movers->sleeper_boxes, [&](uint32_t id, SeenBody& body) {
        const Sleeper& sleeper = movers->sleepers[id];
        return sleeper.first_bucket <= bucket_ && bucket_ < sleeper.end_bucket &&
               See(movers->tracks[sleeper.track], sleeper.record, body);
      });
    }
    if (bodies_.body_count() > past_.changed_bodies || past_.earliest_settled <= step_) {
      walk(present, [&](uint32_t slot, SeenBody& body) {
        if (slot < past_.settled_in.size() && past_.settled_in[slot] > step_) return false;
        body = {&bodies_.shape(slot), &bodies_.traits(slot), bodies_.pose(slot)};
        return true;
      });
    }
  }

 private:
  // Each link would wait for the one before. But steps mostly move the same bodies in the same
  // order, so a body's records are about a step's worth apart.
  [[gnu::always_inline]] void PrefetchChain(uint64_t record) const {
    if (record < first_record_) return;
    uint64_t later = record;
    for (uint64_t hop = 0; hop < kBucketSteps && record >= end_record_; ++hop) {
      past_.log.PrefetchLink(record);
      later = std::exchange(record, record - (end_record_ - first_record_));
    }
    past_.log.PrefetchPose(record);
    past_.log.PrefetchPose(later);
  }

  // `record` is the track's last, or any from a step later than the next.
  bool See(const Track& track, uint64_t record, SeenBody& body) const {
    PrefetchChain(record);
    if (track.begun > step_ || track.ended <= step_) return false;
    const bool moves_later = record >= first_record_;
    const Remains* remains = track.ended != kNever ? &past_.movers->remains[track.home] : nullptr;
    if (remains == nullptr && !moves_later) return false;
    body.shape = remains != nullptr ? remains->shape.get() : &bodies_.shape(track.home);
    body.traits = remains != nullptr ? &remains->traits : &bodies_.traits(track.home);
    if (!moves_later) {
      body.pose = remains->pose;
      return true;
    }
    const PoseLog& log = past_.log;
    uint64_t later = PoseLog::kNoRecord;
    while (record >= end_record_ && log.earlier(record) >= first_record_) {
      later = std::exchange(record, log.earlier(record));
    }
    if (record >= end_record_ || share_ == 0) {
      body.pose = log.pose(record);
    } else if (later != PoseLog::kNoRecord) {
      body.pose = Between(*body.shape, log.pose(record), log.pose(later), share_);
    } else {
      const Pose last = remains != nullptr ? remains->pose : bodies_.pose(track.home);
      body.pose = Between(*body.shape, log.pose(record), last, share_);
    }
    return true;
  }

  const Past& past_;
  const BodyTable& bodies_;
  // The last step by this time, and how far the next has come.
  uint64_t step_;
  double share_;
  // Of the next step.
  uint64_t bucket_;
  uint64_t first_record_;
  uint64_t end_record_;
};

}  // namespace hullwire
