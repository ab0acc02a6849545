#include "server/scenes/journal.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace hullwire::server {
namespace {

constexpr size_t kMaxEvents = 100;
constexpr std::chrono::seconds kEventsWantedFor{5};
constexpr size_t kMaxRecords = 1000;
constexpr size_t kMaxRecordBytes = size_t{8} << 20;

size_t SizeOf(const QueryJournal::Record& record) {
  return record.query.size() + record.surroundings.size();
}

}  // namespace

void EventJournal::Keep(const StepResult& result, double time) {
  const std::lock_guard lock(mutex_);
  if (SceneClock::now() > wanted_until_) {
    is_wanted_ = false;
    return;
  }
  const auto keep = [&](Kind kind, const Column<BodyId>& ids, size_t ids_per_event = 2) {
    const size_t events = ids.size() / ids_per_event;
    for (size_t i = events - std::min(events, kMaxEvents); i < events; ++i) {
      const BodyId* own = &ids[ids_per_event * i];
      ring_[(count_ + i) % kMaxEvents] = {kind, result.tick, time, own[0],
                                          ids_per_event == 2 ? own[1] : 0};
    }
    count_ += events;
  };
  // The most telling come last, to be the ones that a crowded step leaves.
  keep(Kind::kNearExited, result.near.exited);
  keep(Kind::kNearEntered, result.near.entered);
  keep(Kind::kCollisionExited, result.collisions.exited);
  keep(Kind::kCollisionEntered, result.collisions.entered);
  keep(Kind::kWoke, result.simulation.woke, 1);
  keep(Kind::kSlept, result.simulation.slept, 1);
  keep(Kind::kTriggerEntered, result.triggers.entered);
  keep(Kind::kTriggerExited, result.triggers.exited);
  keep(Kind::kImpact, result.impacts.bodies);
  keep(Kind::kJointBroken, result.simulation.broken_joints, 1);
}

uint64_t EventJournal::Read(uint64_t after, SceneClock::time_point now,
                            std::vector<Event>& events) {
  const std::lock_guard lock(mutex_);
  ring_.resize(kMaxEvents);
  wanted_until_ = now + kEventsWantedFor;
  is_wanted_ = true;
  const uint64_t oldest = count_ - std::min<uint64_t>(count_, kMaxEvents);
  for (uint64_t n = std::max(after, oldest); n < count_; ++n) {
    events.push_back(ring_[n % kMaxEvents]);
  }
  return count_;
}

std::optional<float> QueryJournal::RadiusAt(SceneClock::time_point now) {
  const std::lock_guard lock(mutex_);
  if (is_recording_ && now < until_) return radius_;
  is_recording_ = false;
  return std::nullopt;
}

void QueryJournal::Start(SceneClock::time_point until, float radius) {
  const std::lock_guard lock(mutex_);
  until_ = until;
  radius_ = radius;
  is_recording_ = true;
}

void QueryJournal::Stop() {
  const std::lock_guard lock(mutex_);
  is_recording_ = false;
}

void QueryJournal::Clear() {
  const std::lock_guard lock(mutex_);
  records_.clear();
  bytes_ = 0;
  skipped_ = 0;
}

void QueryJournal::Add(std::vector<Record> records, uint64_t skipped) {
  const std::lock_guard lock(mutex_);
  if (!is_recording_) return;
  skipped_ += skipped;
  for (Record& record : records) {
    record.serial = last_serial_ + 1;
    records_.push_back(std::make_shared<const Record>(std::move(record)));
    ++last_serial_;
    bytes_ += SizeOf(*records_.back());
    while (records_.size() > kMaxRecords || bytes_ > kMaxRecordBytes) {
      bytes_ -= SizeOf(*records_.front());
      records_.pop_front();
    }
  }
}

QueryJournal::State QueryJournal::StateAt(SceneClock::time_point now) const {
  const std::lock_guard lock(mutex_);
  const double left = std::chrono::duration<double>(until_ - now).count();
  return {is_recording_ ? std::max(left, 0.0) : 0, records_.size(), skipped_};
}

std::vector<std::shared_ptr<const QueryJournal::Record>> QueryJournal::After(
    uint64_t serial) const {
  const std::lock_guard lock(mutex_);
  const auto first = std::ranges::partition_point(
      records_, [&](const auto& record) { return record->serial <= serial; });
  return {first, records_.end()};
}

std::shared_ptr<const QueryJournal::Record> QueryJournal::Find(uint64_t serial) const {
  const std::lock_guard lock(mutex_);
  const auto found = std::ranges::find(records_, serial, &Record::serial);
  return found == records_.end() ? nullptr : *found;
}

}  // namespace hullwire::server
