#pragma once

#include <atomic>
#include <chrono>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "server/scenes/durable/replica.h"

namespace hullwire::server {

// Brings the database up to date with the scenes that are held: it writes those that have changed,
// releases those that are wanted and deletes those that have expired. Any thread may call it.
class Checkpointer {
 public:
  explicit Checkpointer(Replica& replica) : replica_(replica) {}

  // How often to look for work.
  std::chrono::nanoseconds interval() const;
  // Does what is most pressing, in one transaction. False if nothing was due.
  bool WriteSome(Connection& connection);

  // From now on, these are due at once.
  void HurryStepsUntil(SceneClock::time_point time) { hurried_until_ = time; }
  void WaiveTenure() { is_tenure_waived_ = true; }
  void ReleaseAll() { releases_all_ = true; }

 private:
  struct Job;

  bool ShouldRelease(const Holding& holding) const;
  // Absent unless it is due. The earliest is the most pressing.
  std::optional<SceneClock::time_point> DueSince(const Holding& holding) const;
  std::vector<HoldingPtr> ListDue() const;
  // False if there is nothing to write just now.
  bool Prepare(Job& job);
  void Conclude(Job& job, const absl::Status& written);

  Replica& replica_;
  std::atomic<SceneClock::time_point> hurried_until_ = SceneClock::time_point::min();
  std::atomic<bool> is_tenure_waived_ = false;
  std::atomic<bool> releases_all_ = false;
};

}  // namespace hullwire::server
