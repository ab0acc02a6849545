#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "hullwire/core/scene/step.h"
#include "server/scenes/step_ledger.h"

namespace hullwire::server {

// A scene's last events, noted only while someone keeps asking. Any thread may call it.
class EventJournal {
 public:
  // In the order of the contract's Event.Kind, from 1.
  enum class Kind : uint8_t {
    kCollisionEntered = 1,
    kCollisionExited,
    kTriggerEntered,
    kTriggerExited,
    kNearEntered,
    kNearExited,
    kImpact,
    kSlept,
    kWoke,
    kJointBroken,
  };
  struct Event {
    Kind kind;
    uint64_t tick;
    double time;
    // A joint's id, for one that broke.
    BodyId a;
    // 0 unless it is a pair's.
    BodyId b;
  };

  void Note(const StepResult& result, double time) {
    if (is_wanted_.load(std::memory_order_relaxed)) Keep(result, time);
  }
  // Appends those kept after the first `after`, and returns how many have been noted.
  uint64_t Read(uint64_t after, SceneClock::time_point now, std::vector<Event>& events);

 private:
  void Keep(const StepResult& result, double time);

  std::atomic<bool> is_wanted_ = false;
  std::mutex mutex_;
  SceneClock::time_point wanted_until_;
  // The event numbered n, from 0, lies at n modulo its size.
  std::vector<Event> ring_;
  uint64_t count_ = 0;
};

// A scene's last queries, as bytes that it does not read. Any thread may call it.
class QueryJournal {
 public:
  struct Record {
    uint64_t serial = 0;
    std::string query;
    std::string surroundings;
  };
  struct State {
    double seconds_left;
    size_t count;
    uint64_t skipped;
  };

  // May stay true for one request past its time.
  bool is_recording() const { return is_recording_.load(std::memory_order_relaxed); }
  // How far around a query to look; none once the time is up.
  std::optional<float> RadiusAt(SceneClock::time_point now);

  void Start(SceneClock::time_point until, float radius);
  void Stop();
  void Clear();

  // Gives each its serial. They are dropped if it has stopped meanwhile.
  void Add(std::vector<Record> records, uint64_t skipped);
  State StateAt(SceneClock::time_point now) const;
  // Oldest first.
  std::vector<std::shared_ptr<const Record>> After(uint64_t serial) const;
  std::shared_ptr<const Record> Find(uint64_t serial) const;

 private:
  std::atomic<bool> is_recording_ = false;
  mutable std::mutex mutex_;
  SceneClock::time_point until_;
  float radius_ = 0;
  // Not a deque, which would allocate for every scene.
  std::list<std::shared_ptr<const Record>> records_;
  size_t bytes_ = 0;
  uint64_t last_serial_ = 0;
  uint64_t skipped_ = 0;
};

// What the inspector has asked a scene to note. Unasked, each half costs one relaxed load.
struct Journal {
  EventJournal events;
  QueryJournal queries;
};

}  // namespace hullwire::server
