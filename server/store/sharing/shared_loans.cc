#include "server/store/sharing/shared_loans.h"

#include <utility>

#include "server/store/shape_table.h"
#include "server/store/sharing/random_tag.h"
#include "server/store/status.h"

namespace hullwire::server {
namespace {

constexpr std::chrono::seconds kRenewalPause{2};
constexpr int64_t kTermMilliseconds = 15'000;

}  // namespace

SharedLoans::SharedLoans(Database& database, ShapeUses& uses)
    : uses_(uses), borrower_(RandomTag()), connection_(database.Connect({})) {
  repeater_.emplace(kReviewPause, [this] { Review(); });
}

SharedLoans::~SharedLoans() {
  repeater_.reset();
  if (recorded_.empty() && returned_.empty()) return;
  connection_->Run("DELETE FROM borrowers WHERE id = ?", {borrower_}).IgnoreError();
}

absl::Status SharedLoans::Record(std::span<const std::string> ids) {
  if (Unrecorded(ids).empty()) return absl::OkStatus();
  const std::lock_guard writing(connection_mutex_);
  const Loans wanted = Unrecorded(ids);
  if (wanted.empty()) return absl::OkStatus();
  Loans loans = wanted;
  HULLWIRE_RETURN_IF_ERROR(Write(loans, {}));
  for (const auto& [id, scene] : wanted) {
    if (!loans.contains(id)) return NoSuchShape(id);
  }
  return absl::OkStatus();
}

void SharedLoans::RecordSoon(std::span<const std::string> ids) {
  if (const absl::Status status = Record(ids); status.ok() || absl::IsNotFound(status)) return;
  const std::lock_guard lock(mutex_);
  overdue_.insert(overdue_.end(), ids.begin(), ids.end());
}

void SharedLoans::Forget(std::span<const absl::string_view> references) {
  const std::lock_guard lock(mutex_);
  for (const absl::string_view reference : references) {
    if (recorded_.erase(std::string(reference)) != 0) returned_.emplace(reference);
  }
}

absl::StatusOr<std::optional<std::string>> SharedLoans::FindUserElsewhere(
    Connection& connection, absl::string_view id) const {
  const auto scenes = connection.Select(
      "SELECT scene FROM loans JOIN borrowers ON borrower = id"
      " WHERE shape = ? AND borrower <> ? AND expires > NOW_MS ORDER BY scene LIMIT 1",
      {id, borrower_});
  if (!scenes.ok()) return scenes.status();
  return scenes->empty() ? std::nullopt : std::optional(scenes->front());
}

SharedLoans::Loans SharedLoans::Unrecorded(std::span<const std::string> ids) {
  Loans loans;
  const std::lock_guard lock(mutex_);
  for (const std::string& id : ids) {
    if (recorded_.contains(id)) continue;
    if (std::optional<std::string> scene = uses_.FindUser(id)) loans[id] = *std::move(scene);
  }
  return loans;
}

void SharedLoans::Review() {
  std::unique_lock lock(mutex_);
  const std::vector<std::string> overdue = std::exchange(overdue_, {});
  lock.unlock();
  RecordSoon(overdue);

  const std::lock_guard writing(connection_mutex_);
  Loans passed_on;
  lock.lock();
  // Under the lock, so that whoever lends a shape now either is seen here or finds it unrecorded.
  if (const uint64_t returns = uses_.returns();
      std::exchange(reviewed_returns_, returns) != returns) {
    std::erase_if(recorded_, [&](const Loans::value_type& loan) {
      const std::optional<std::string> scene = uses_.FindUser(loan.first);
      if (!scene) returned_.insert(loan.first);
      if (scene && *scene != loan.second) passed_on[loan.first] = *scene;
      return !scene;
    });
  }
  const std::set<std::string> returned = returned_;
  const bool due = !recorded_.empty() && Clock::now() >= renew_at_;
  lock.unlock();
  if (due || !returned.empty() || !passed_on.empty()) Write(passed_on, returned).IgnoreError();
}

absl::Status SharedLoans::Write(Loans& loans, const std::set<std::string>& returned) {
  const Clock::time_point start = Clock::now();
  std::set<std::string> gone;
  const absl::Status written = connection_->InTransaction([&] {
    HULLWIRE_RETURN_IF_ERROR(Renew(loans));
    for (const auto& [id, scene] : loans) {
      const auto inserted = connection_->Select(
          "INSERT INTO loans (shape, borrower, scene)"
          " SELECT id, ?2, ?3 FROM shapes WHERE id = ?1 FOR_SHARE"
          " ON CONFLICT (shape, borrower) DO UPDATE SET scene = excluded.scene RETURNING shape",
          {id, borrower_, scene});
      if (!inserted.ok()) return inserted.status();
      if (inserted->empty()) gone.insert(id);
    }
    for (const std::string& id : returned) {
      HULLWIRE_RETURN_IF_ERROR(
          connection_->Run("DELETE FROM loans WHERE shape = ? AND borrower = ?", {id, borrower_}));
    }
    return absl::OkStatus();
  });

  const std::lock_guard lock(mutex_);
  if (!written.ok()) {
    // It may have committed all the same, so each is written again or taken back.
    for (const auto& [id, scene] : loans) {
      if (!recorded_.contains(id)) returned_.insert(id);
    }
    return written;
  }
  renew_at_ = start + kRenewalPause;
  for (const std::string& id : returned) returned_.erase(id);
  for (const std::string& id : gone) {
    loans.erase(id);
    recorded_.erase(id);
  }
  for (const auto& [id, scene] : loans) {
    recorded_[id] = scene;
    returned_.erase(id);
  }
  // A scene may have let go of one meanwhile.
  if (!loans.empty()) reviewed_returns_.reset();
  return written;
}

// If this replica's loans had lapsed, it adds them all to `loans`.
absl::Status SharedLoans::Renew(Loans& loans) {
  const auto renewed = connection_->Select(
      "UPDATE borrowers SET expires = NOW_MS + ? WHERE id = ? AND expires > NOW_MS RETURNING id",
      {kTermMilliseconds, borrower_});
  if (!renewed.ok() || !renewed->empty()) return renewed.status();
  {
    const std::lock_guard lock(mutex_);
    loans.insert(recorded_.begin(), recorded_.end());
  }
  HULLWIRE_RETURN_IF_ERROR(connection_->Run(
      "DELETE FROM borrowers WHERE id = ? OR expires < NOW_MS - 86400000", {borrower_}));
  return connection_->Run("INSERT INTO borrowers (id, expires) VALUES (?, NOW_MS + ?)",
                          {borrower_, kTermMilliseconds});
}

}  // namespace hullwire::server
