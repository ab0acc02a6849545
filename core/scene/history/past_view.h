#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "hullwire/core/scene/history/history.h"
#include "hullwire/core/scene/history/past.h"
#include "hullwire/core/scene/history/steady_motion.h"

namespace hullwire {

// The way to a body: a track and one of its records, or a slot of the present, or neither.
struct Lead {
  const Track* track = nullptr;
  uint64_t record = 0;
  uint32_t present_slot = kNoSlot;
};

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
    end_record_ = RecordsEnd(step_ + 1);
    uint64_t last_alike = step_ + 1;
    while (last_alike + 1 < steps.end() && last_alike <= step_ + 2 * kBucketSteps &&
           steps[last_alike + 1].repeats_order) {
      ++last_alike;
    }
    alike_records_ = RecordsEnd(last_alike) - first_record_;
  }

  uint64_t bucket() const { return bucket_; }

  // Calls walk(boxes, locate) for each place that has bodies, at this time or an earlier one in its
  // bucket. locate(view, slot) starts to fetch the body of a box, for `view` to See.
  template <class Walk>
  void Search(const BroadPhase& present, const Walk& walk) const {
    const Movers* movers = past_.movers.get();
    const Bucket& bucket = past_.buckets[bucket_];
    if (!bucket.entries.empty() && bucket_ + 1 == past_.buckets.end()) {
      walk(movers->open_boxes, [&](const PastView& view, uint32_t id) {
        return view.Approach(movers->tracks[id], movers->tracks[id].last_record);
      });
    } else if (!bucket.entries.empty()) {
      walk(bucket.boxes, [&](const PastView& view, uint32_t index) {
        const auto [id, next] = bucket.entries[index];
        const Track& track = movers->tracks[id];
        return view.Approach(track, next != 0 ? bucket.first_record + next : track.last_record);
      });
    }
    if (movers != nullptr && bucket_ < movers->sleepers_end) {
      walk(movers->sleeper_boxes, [&](const PastView& view, uint32_t id) {
        const Sleeper& sleeper = movers->sleepers[id];
        if (bucket_ < sleeper.first_bucket || sleeper.end_bucket <= bucket_) return Lead{};
        return view.Approach(movers->tracks[sleeper.track], sleeper.record);
      });
    }
    if (bodies_.body_count() > past_.changed_bodies || past_.earliest_settled <= step_) {
      walk(present, [&](const PastView& view, uint32_t slot) {
        const bool changed = slot < past_.settled_in.size() && past_.settled_in[slot] > view.step_;
        return changed ? Lead{} : Lead{.present_slot = slot};
      });
    }
  }

  // Fills in the body, or returns false if the lead's place is not the one to find it in.
  bool See(const Lead& lead, SeenOnRay& seen) const {
    seen.from = nullptr;
    if (lead.track != nullptr) return Follow(*lead.track, lead.record, seen);
    const uint32_t slot = lead.present_slot;
    if (slot != kNoSlot)
      seen.body = {&bodies_.shape(slot), &bodies_.traits(slot), bodies_.pose(slot)};
    return slot != kNoSlot;
  }

 private:
  uint64_t RecordsEnd(uint64_t step) const {
    return step + 1 < past_.steps.end() ? past_.steps[step + 1].first_record : past_.log.end();
  }

  // `record` is the track's last, or any from a step later than the next. Each link back from it
  // would wait for the one before. But steps mostly move the same bodies in the same order, so a
  // body's records are about a step's worth apart, and often exactly.
  [[gnu::always_inline]] Lead Approach(const Track& track, uint64_t record) const {
    __builtin_prefetch(&track);
    __builtin_prefetch(&track.home);
    if (record < first_record_) return {&track, record};
    const uint64_t per_step = end_record_ - first_record_;
    if (record - first_record_ < alike_records_) {
      const uint64_t own = first_record_ + (record - first_record_) % per_step;
      record = std::min(record, own + per_step);
      past_.log.PrefetchPose(own);
      past_.log.PrefetchPose(record);
      return {&track, record};
    }
    uint64_t guess = record, later = record;
    for (uint64_t hop = 0; hop < kBucketSteps && guess >= end_record_; ++hop) {
      past_.log.PrefetchLink(guess);
      later = std::exchange(guess, guess - per_step);
    }
    past_.log.PrefetchPose(guess);
    past_.log.PrefetchPose(later);
    return {&track, record};
  }

  bool Follow(const Track& track, uint64_t record, SeenOnRay& seen) const {
    SeenBody& body = seen.body;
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
    while (record >= end_record_) {
      const bool is_alike = record - first_record_ < alike_records_;
      const uint64_t earlier =
          is_alike ? record - (end_record_ - first_record_) : log.earlier(record);
      if (earlier < first_record_) break;
      later = std::exchange(record, earlier);
    }
    if (record >= end_record_ || share_ == 0) {
      body.pose = log.pose(record);
    } else if (later != PoseLog::kNoRecord) {
      seen.from = &log.pose(record);
      seen.to = &log.pose(later);
      seen.share = share_;
      body.pose.position = seen.from->position + (seen.to->position - seen.from->position) * share_;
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
  // Those of the next step, and of some after it that moved the same bodies in the same order.
  uint64_t alike_records_;
};

}  // namespace hullwire
