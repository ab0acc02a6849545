#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>

#include "absl/status/status.h"
#include "hullwire/core/base/function_ref.h"
#include "server/scenes/replica_lease.h"
#include "server/scenes/step_ledger.h"

namespace hullwire::server {

// What the database allows a scene that it knows of: to answer while the lease covers it, and to
// step while its checkpoint is recent. Any thread may call it. A step takes its lock only if it is
// the first since a checkpoint.
class Custody {
 public:
  static constexpr SceneClock::time_point kAllSaved = SceneClock::time_point::max();

  // `lease` is null where there are no other replicas, and `max_loss` absent unless it is durable.
  Custody(const ReplicaLease* lease, uint64_t term, std::optional<SceneClock::duration> max_loss)
      : lease_(lease), max_loss_(max_loss), term_(term) {}

  bool is_owned() const { return lease_ == nullptr || lease_->Covers(term_); }
  // The last in which the scene was known to be this replica's. 0: it has to be looked up.
  uint64_t term() const { return term_; }
  void set_term(uint64_t term) { term_ = term; }

  // The time of the first step that a crash would lose.
  SceneClock::time_point unsaved_since() const { return unsaved_since_; }
  bool MayStep(SceneClock::time_point now) const {
    return !max_loss_ || now - *max_loss_ < unsaved_since();
  }
  // Until it may step, a checkpoint fails or it is told to give up. The failure's message says why.
  absl::Status AwaitCheckpoint(FunctionRef<bool()> give_up);

  // Neither of these two may run during a step, unless the scene is not durable.
  void NoteStep(SceneClock::time_point now);
  void NoteCopied();
  // Of the last copy.
  void NoteSaved();
  void NoteFailed(absl::string_view cause);
  // Empty unless the last checkpoint failed.
  std::string failure() const;

 private:
  const ReplicaLease* const lease_;
  const std::optional<SceneClock::duration> max_loss_;
  std::atomic<uint64_t> term_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::atomic<SceneClock::time_point> unsaved_since_ = kAllSaved;
  std::atomic<SceneClock::time_point> uncopied_since_ = kAllSaved;
  std::string failure_;
};

}  // namespace hullwire::server
