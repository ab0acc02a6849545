#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>

#include "server/memory/budget.h"

namespace hullwire::server {

// Says when a busy daemon should give its free pages back. Each of the allocator's arenas keeps the
// most that it ever held, so resident memory would creep up as threads take turns at the work.
class SlackKeeper {
 public:
  using Clock = std::chrono::steady_clock;

  // Giving them back holds up allocations for a moment, so it is rare, and only for a gain.
  bool IsReleaseDue(const MemoryUsage& usage, Clock::time_point now) {
    least_slack_ = std::min(least_slack_, SlackOf(usage));
    return now >= next_release_ && SlackOf(usage) > least_slack_ + usage.resident_bytes / 50;
  }
  void NoteRelease(const MemoryUsage& usage, Clock::time_point now) {
    least_slack_ = SlackOf(usage);
    next_release_ = now + std::chrono::seconds(10);
  }

 private:
  static size_t SlackOf(const MemoryUsage& usage) {
    return usage.resident_bytes - std::min(usage.heap_bytes, usage.resident_bytes);
  }

  size_t least_slack_ = 0;
  Clock::time_point next_release_;
};

}  // namespace hullwire::server
