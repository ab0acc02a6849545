#include "server/scenes/custody.h"

#include <algorithm>
#include <chrono>

#include "absl/strings/str_cat.h"

namespace hullwire::server {
namespace {

constexpr std::chrono::seconds kLongestWait{5};
constexpr std::chrono::milliseconds kPollInterval{20};

}  // namespace

absl::Status Custody::AwaitCheckpoint(FunctionRef<bool()> give_up) {
  const SceneClock::time_point deadline = SceneClock::now() + kLongestWait;
  do {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, kPollInterval,
                      [this] { return MayStep(SceneClock::now()) || !failure_.empty(); });
    if (MayStep(SceneClock::now())) return absl::OkStatus();
    if (!failure_.empty()) {
      return absl::UnavailableError(absl::StrCat("its checkpoints are failing: ", failure_));
    }
  } while (SceneClock::now() < deadline && !give_up());
  return absl::UnavailableError("its checkpoints are lagging");
}

void Custody::NoteStep(SceneClock::time_point now) {
  if (uncopied_since_.load() != kAllSaved) return;
  const std::lock_guard lock(mutex_);
  uncopied_since_ = now;
  unsaved_since_ = std::min(unsaved_since(), now);
}

void Custody::NoteCopied() {
  const std::lock_guard lock(mutex_);
  uncopied_since_ = kAllSaved;
}

void Custody::NoteSaved() {
  const std::lock_guard lock(mutex_);
  unsaved_since_ = uncopied_since_.load();
  failure_.clear();
  changed_.notify_all();
}

void Custody::NoteFailed(absl::string_view cause) {
  const std::lock_guard lock(mutex_);
  failure_ = std::string(cause);
  changed_.notify_all();
}

std::string Custody::failure() const {
  const std::lock_guard lock(mutex_);
  return failure_;
}

}  // namespace hullwire::server
