#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "hullwire/core/base/function_ref.h"
#include "hullwire/core/scene/scene.h"
#include "server/scenes/audience.h"
#include "server/scenes/custody.h"
#include "server/scenes/journal.h"
#include "server/scenes/scene_values.h"
#include "server/scenes/step_ledger.h"

namespace hullwire::server {

// The parts of a step that deal in messages, in the order in which they are called. No other step
// of the scene runs meanwhile.
struct StepMessages {
  // See StepLedger::Place.
  FunctionRef<bool(absl::string_view earlier)> says_the_same;
  // Fills in the changes. It is not called for a retry.
  FunctionRef<absl::Status(StepInput&)> read;
  // Once for each kind of watcher that there is. With no bytes, they are sent nothing.
  FunctionRef<SharedBytes(const SceneReader&, bool with_bodies)> announce;
  FunctionRef<SharedBytes(const SceneReader&)> respond;
};

// An `expected` of 0 matches any.
absl::Status CheckInstance(absl::string_view scene, uint64_t actual, uint64_t expected);
absl::Status LeaseHasRunOut(absl::string_view scene);

// A scene as it is served: the core's, with a name, an instance, ticks, a clock and an audience.
// Any thread may call it. Once it has ended, all that can fail does so with NOT_FOUND, or with
// UNAVAILABLE if it goes on in another LiveScene. So it does while its custody forbids it.
class LiveScene {
 public:
  // `timekeeper` is that of the steps that `core` has had.
  LiveScene(std::string name, const SceneSettings& settings, std::unique_ptr<Scene> core,
            Timekeeper timekeeper, const SceneLineage& lineage);

  // Before any other thread has it.
  void set_custody(std::shared_ptr<Custody> custody) { custody_ = std::move(custody); }

  const std::string& name() const { return name_; }
  const SceneSettings& settings() const { return settings_; }
  uint64_t instance() const { return instance_; }
  uint64_t epoch() const { return epoch_; }
  // 0 matches any.
  absl::Status CheckLineage(uint64_t instance, uint64_t epoch) const;
  Audience& audience() { return audience_; }
  Journal& journal() { return journal_; }
  bool has_ended() const { return audience_.has_ended(); }

  // Returns the response. `result` is filled before `announce` and `respond` are called.
  absl::StatusOr<SharedBytes> Step(const StepOrder& order, const StepMessages& messages,
                                   Collider& collider, StepResult& result,
                                   FunctionRef<bool()> cancelled);
  // `answer` should give up once the scene has ended, since Close waits for it.
  absl::Status Query(FunctionRef<absl::Status(const SceneReader&)> answer);
  // As Query, but it does not count as a use.
  absl::Status Inspect(FunctionRef<absl::Status(const Scene&, const SceneReader&)> look) const;

  // Also fills `contents`, unless that is null; then it never waits for a step or a query.
  absl::StatusOr<SceneInfo> Describe(SceneContents* contents = nullptr) const;
  // The watcher, which has a seat in the audience, is sent every step after this one.
  absl::StatusOr<SceneSnapshot> Snapshot(Watcher& watcher);
  absl::StatusOr<SceneImage> Save(bool with_history);
  // With the history from `stored_tick` on, or else all of it. Absent if the scene has ended, or a
  // long step is in the way. A copy that `is_last` ends the scene, between the same two steps.
  std::optional<LiveCopy> CopyForCheckpoint(std::optional<uint64_t> stored_tick, bool is_last);
  // As of the last step, whatever has become of the scene since.
  SceneInfo last_info() const;

  // Steps and queries do this themselves.
  void MarkUsed() { last_used_ = SceneClock::now(); }
  // Ends it unless it was used lately or is in use. Close must follow. While the lease has run out,
  // this ends its watches instead, and the time does not count.
  void EndIfIdle(SceneClock::time_point now);
  // Ends it, waits for the calls in progress, and lets go of its memory and its shapes.
  void Close();

 private:
  absl::Status CheckOwned() const {
    return custody_ == nullptr || custody_->is_owned() ? absl::OkStatus() : LeaseHasRunOut(name_);
  }
  absl::Status CheckServed() const { return has_ended() ? audience_.ending() : CheckOwned(); }
  absl::Status AwaitCheckpoint(FunctionRef<bool()> cancelled);
  // Needs `step_mutex_`.
  void Fill(LiveCopy& copy, size_t max_steps) const;
  void RefreshInfo();
  SceneInfo InfoOf(const SceneReader& scene, size_t memory_bytes) const;
  void End(absl::string_view how);
  absl::StatusOr<SharedBytes> Apply(const StepOrder& order, const StepInput& input,
                                    const StepMessages& messages, Collider& collider,
                                    StepResult& result, FunctionRef<bool()> cancelled);

  const std::string name_;
  const SceneSettings settings_;
  const uint64_t instance_;
  const uint64_t epoch_;
  // Null if the database knows nothing of it.
  std::shared_ptr<Custody> custody_;
  std::atomic<SceneClock::time_point> last_used_;
  Audience audience_;
  Journal journal_;

  // Shared by all who use `core_`, and taken before the next.
  mutable std::shared_mutex life_mutex_;
  std::unique_ptr<Scene> core_;
  // Held from a step's check of its tick to its response, so that its queries see no later step.
  std::timed_mutex step_mutex_;
  StepLedger ledger_;
  // As of the last step.
  mutable std::mutex info_mutex_;
  SceneInfo info_;
};

}  // namespace hullwire::server
