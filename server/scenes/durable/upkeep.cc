#include "server/scenes/durable/upkeep.h"

#include <chrono>
#include <memory>
#include <string>
#include <thread>
#include <vector>

#include "absl/strings/str_cat.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

// With two, one large scene does not hold up the rest.
constexpr int kWriters = 2;
constexpr std::chrono::milliseconds kPollInterval{5};
// How long a stop goes on trying while nothing but failures come of it.
constexpr std::chrono::seconds kLastTries{3};

}  // namespace

Upkeep::Upkeep(Replica& replica, ConnectionPool& connections)
    : replica_(replica), checkpointer_(replica), janitor_(replica, connections) {
  if (!replica.is_alone()) {
    lease_keeper_.emplace(replica).Renew();
    routines_.emplace_back(lease_keeper_->interval(), [this] {
      lease_keeper_->Renew();
      return false;
    });
  }
  for (int i = 0; i < kWriters; ++i) {
    const std::shared_ptr<Connection> connection = replica.database.Connect({});
    routines_.emplace_back(checkpointer_.interval(),
                           [this, connection] { return checkpointer_.WriteSome(*connection); });
  }
  routines_.emplace_back(Janitor::kInterval, [this] {
    if (const absl::Status swept = janitor_.Sweep(); !swept.ok()) {
      replica_.log.Write(LogLevel::kDebug, absl::StrCat("sweeping scenes: ", swept.message()));
    }
    return false;
  });
}

absl::Status Upkeep::CheckpointNow() {
  const SceneClock::time_point start = SceneClock::now();
  for (const HoldingPtr& holding : replica_.holdings.All()) {
    const std::string& name = holding->row.name;
    while (holding->row.durable && holding->custody->unsaved_since() <= start &&
           replica_.holdings.Find(name) == holding) {
      checkpointer_.HurryStepsUntil(start);
      if (!replica_.is_in_touch()) return LeaseHasRunOut(name);
      if (const std::string failure = holding->custody->failure(); !failure.empty()) {
        return absl::UnavailableError(
            absl::StrCat("scene ", Quoted(name), " cannot be checkpointed: ", failure));
      }
      std::this_thread::sleep_for(kPollInterval);
    }
  }
  return absl::OkStatus();
}

absl::Status Upkeep::Stop() {
  checkpointer_.ReleaseAll();
  SceneClock::time_point last_progress;
  uint64_t failures_by_then = 0;
  for (size_t before = 0; const size_t left = replica_.holdings.size(); before = left) {
    const SceneClock::time_point now = SceneClock::now();
    if (left != before) {
      last_progress = now;
      failures_by_then = replica_.figures.checkpoint_failures.value();
    }
    if (now - last_progress > kLastTries &&
        replica_.figures.checkpoint_failures.value() > failures_by_then) {
      break;
    }
    std::this_thread::sleep_for(kPollInterval);
  }
  routines_.clear();
  if (lease_keeper_) lease_keeper_->Resign();

  const std::vector<HoldingPtr> left = replica_.holdings.All();
  if (left.empty()) return absl::OkStatus();
  return absl::UnavailableError(
      absl::StrCat("the last steps of ", left.size(), left.size() == 1 ? " scene" : " scenes",
                   " could not be stored: ", left.front()->custody->failure()));
}

}  // namespace hullwire::server
