#include "hullwire/core/scene/history/history_copy.h"

#include <algorithm>

#include "hullwire/core/scene/body_copy.h"

namespace hullwire {
namespace {

Body SavedBody(const Remains& remains) {
  return {.id = remains.traits.id,
          .shape = remains.shape,
          .pose = remains.pose,
          .type = remains.traits.type,
          .trigger = remains.traits.trigger,
          .layers = remains.traits.layers,
          .group = remains.traits.group};
}

}  // namespace

HistoryCopy::HistoryCopy(size_t expected_movers) { ReadyMemory(movers_, expected_movers); }

void HistoryCopy::Take(const Past& past, const BodyTable& present, size_t max_steps) {
  past_steps_ = past.steps.size();
  const uint64_t first = past.steps.end() - std::min(past_steps_, max_steps);
  steps_.reserve(past.steps.end() - first);
  for (uint64_t step = first; step < past.steps.end(); ++step) {
    const bool is_last = step + 1 == past.steps.end();
    steps_.push_back(
        {past.steps[step].time, is_last ? past.log.end() : past.steps[step + 1].first_record});
  }
  const uint64_t first_record = steps_.front().end_record;
  log_ = past.log.Share(first_record);

  for (uint32_t slot = 0; slot < past.settled_in.size() && slot < present.slot_count(); ++slot) {
    if (past.track_of[slot] != kNoId || past.settled_in[slot] <= first) continue;
    if (present.is_live(slot)) {
      begun_.emplace_back(past.settled_in[slot] - first, present.traits(slot).id);
    }
  }
  for (uint32_t i = 0; past.movers && i < past.movers->tracks.id_count(); ++i) {
    const Track& track = past.movers->tracks[i];
    if (track.home == kNoId || track.ended <= first) continue;
    const Remains* remains = track.ended != kNever ? &past.movers->remains[track.home] : nullptr;
    const BodyId id = remains != nullptr ? remains->traits.id : present.traits(track.home).id;
    if (remains != nullptr) ended_.emplace_back(track.ended - first, *remains);
    if (track.begun > first) begun_.emplace_back(track.begun - first, id);
    if (track.last_record >= first_record) movers_.push_back({track.last_record, id});
  }
}

void HistoryCopy::Take(const Forecast& forecast, const BodyTable& present) {
  forecast.ListVelocities(present, velocities_);
  // The fewest steps that give the same velocities.
  if (!velocities_.empty()) steps_ = {{forecast.start(), 0}, {forecast.now(), 0}};
  TakeOnlyTime(forecast.now());
}

void HistoryCopy::TakeOnlyTime(double time) { steps_.push_back({time, 0}); }

std::vector<SavedStep> HistoryCopy::Save() const {
  std::vector<SavedStep> steps(steps_.size());
  for (const auto& [step, id] : begun_) steps[step].begun.push_back(id);
  for (const auto& [step, remains] : ended_) steps[step].ended.push_back(SavedBody(remains));
  for (size_t i = 0; i < steps.size(); ++i) {
    steps[i].time = steps_[i].time;
    std::ranges::sort(steps[i].begun);
    std::ranges::sort(steps[i].ended, {}, &Body::id);
  }
  if (!movers_.empty()) AddMoves(steps);
  if (!velocities_.empty()) AddVelocities(steps);
  return steps;
}

void HistoryCopy::AddMoves(std::vector<SavedStep>& steps) const {
  // Each record tells the one before it whose it is. Going back in order reads memory in order.
  const uint64_t first = steps_.front().end_record;
  std::vector<BodyId> owners(steps_.back().end_record - first);
  for (const Mover& mover : movers_) owners[mover.last_record - first] = mover.id;
  for (size_t i = owners.size(); i-- > 0;) {
    const uint64_t earlier = log_.earlier(first + i);
    if (earlier >= first) owners[earlier - first] = owners[i];
  }
  for (size_t i = 1; i < steps.size(); ++i) {
    const uint64_t begin = steps_[i - 1].end_record, end = steps_[i].end_record;
    steps[i].moved.assign(owners.data() + (begin - first), owners.data() + (end - first));
    steps[i].poses_before.reserve(end - begin);
    for (uint64_t record = begin; record < end; ++record) {
      steps[i].poses_before.push_back(log_.pose(record));
    }
  }
}

void HistoryCopy::AddVelocities(std::vector<SavedStep>& steps) const {
  std::vector<Forecast::Velocity> by_id(velocities_.begin(), velocities_.end());
  std::ranges::sort(by_id, {}, &Forecast::Velocity::id);
  for (const auto& [change, id, has_moved_since] : by_id) {
    steps[1].moved.push_back(id);
    steps[1].poses_before.push_back(change.start);
    if (!has_moved_since) continue;
    steps[2].moved.push_back(id);
    steps[2].poses_before.push_back(change.end);
  }
}

}  // namespace hullwire
