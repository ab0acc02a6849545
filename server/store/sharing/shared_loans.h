#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "server/store/database.h"
#include "server/store/shape_uses.h"
#include "server/store/sharing/repeater.h"

namespace hullwire::server {

// Tells other replicas which shapes this one's scenes use, so that they delete none. A loan is
// written before the scene gets the shape, and taken back soon after the last scene lets go. The
// loans of a replica that has gone silent lapse. Any thread may call it.
class SharedLoans {
 public:
  static constexpr std::chrono::milliseconds kReviewPause{100};

  // Borrows both.
  SharedLoans(Database& database, ShapeUses& uses);
  SharedLoans(const SharedLoans&) = delete;
  SharedLoans& operator=(const SharedLoans&) = delete;
  ~SharedLoans();

  // Of shapes that `uses` has lent. It touches the database only for those that are new to this
  // replica. NOT_FOUND if one has been deleted.
  absl::Status Record(std::span<const std::string> ids);
  // As above, where it is too late to refuse. What cannot be written now is written later.
  void RecordSoon(std::span<const std::string> ids);
  // Of shapes that this replica is deleting, which takes their rows too.
  void Forget(std::span<const absl::string_view> references);

  // A scene on another replica that uses the shape, whose row the caller has locked.
  absl::StatusOr<std::optional<std::string>> FindUserElsewhere(Connection& connection,
                                                               absl::string_view id) const;

 private:
  using Clock = std::chrono::steady_clock;
  // A shape's id, and the name of one scene that uses it.
  using Loans = std::map<std::string, std::string>;

  Loans Unrecorded(std::span<const std::string> ids);
  void Review();
  // These need `connection_mutex_`. Write takes out of `loans` those whose shapes are gone.
  absl::Status Write(Loans& loans, const std::set<std::string>& returned);
  absl::Status Renew(Loans& loans);

  ShapeUses& uses_;
  const int64_t borrower_;

  std::mutex connection_mutex_;
  std::unique_ptr<Connection> connection_;
  Clock::time_point renew_at_;

  std::mutex mutex_;
  Loans recorded_;
  // Shapes that are not in `recorded_`, but may still have a row.
  std::set<std::string> returned_;
  std::vector<std::string> overdue_;
  std::optional<uint64_t> reviewed_returns_;

  std::optional<Repeater> repeater_;
};

}  // namespace hullwire::server
