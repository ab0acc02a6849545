// The part of ShapeStore that deletes, and the transaction that every change goes through.
#include <set>
#include <thread>

#include "absl/strings/str_cat.h"
#include "server/store/shape_id.h"
#include "server/store/shape_store.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

using Clock = std::chrono::steady_clock;

// For other replicas' writers.
constexpr std::chrono::seconds kLongestTurn{30};
// For another replica to say that its scenes have let go of a shape.
constexpr std::chrono::seconds kLongestReturn{1};

// Fails unless every shape that uses `id` is among `deleted`.
absl::Status CheckUnused(ShapeTable& table, absl::string_view id,
                         const std::set<absl::string_view>& deleted) {
  const auto users = table.ReadUsers(id, deleted.size());
  if (!users.ok()) return users.status();
  for (const std::string& user : *users) {
    if (deleted.contains(user)) continue;
    const auto names = table.ReadNames(user);
    if (!names.ok()) return names.status();
    return absl::FailedPreconditionError(absl::StrCat(
        id, " is used by ", user, names->empty() ? "" : " (" + Quoted(names->front()) + ")",
        "; delete that by its id first, or in the same request"));
  }
  return absl::OkStatus();
}

absl::Status UsedByScene(absl::string_view id, absl::string_view scene, absl::string_view where) {
  return absl::FailedPreconditionError(
      absl::StrCat(id, " is used by scene ", Quoted(scene), ", ", where));
}

}  // namespace

absl::Status ShapeStore::Write(Connection& connection, Change change,
                               std::span<const absl::string_view> deleted,
                               FunctionRef<void(uint64_t)> fill_cache) {
  const Clock::time_point give_up = Clock::now() + kLongestTurn;
  const std::lock_guard writing(writer_mutex_);
  std::unique_lock committing(table_mutex_, std::defer_lock);
  absl::StatusOr<ChangeFeed::Mark> mark = ChangeFeed::Mark{};
  uint64_t invalidations = 0;
  bool has_turn = false;
  const auto transaction = [&] {
    if (changes_) HULLWIRE_RETURN_IF_ERROR(changes_->BeginChange(connection));
    has_turn = true;
    invalidations = cache_.invalidations();
    std::vector<std::string> stale;
    HULLWIRE_RETURN_IF_ERROR(change(stale));
    if (changes_) mark = changes_->Publish(connection, stale);
    if (!mark.ok()) return mark.status();

    committing.lock();
    const auto forget = [&] { cache_.Forget(stale); };
    if (deleted.empty()) {
      forget();
      return absl::OkStatus();
    }
    HULLWIRE_RETURN_IF_ERROR(uses_.Retire(deleted, forget));
    if (loans_) loans_->Forget(deleted);
    return absl::OkStatus();
  };
  absl::Status status = connection.InTransaction(transaction);
  while (IsBusy(status) && !has_turn && Clock::now() < give_up) {
    status = connection.InTransaction(transaction);
  }
  if (!status.ok()) return status;
  if (changes_) changes_->Pass(*mark);
  fill_cache(invalidations);
  return status;
}

absl::Status ShapeStore::Delete(std::span<const absl::string_view> references) {
  for (const Clock::time_point give_up = Clock::now() + kLongestReturn;;) {
    bool lent_elsewhere = false;
    absl::Status status = TryDelete(references, lent_elsewhere);
    if (!lent_elsewhere || Clock::now() >= give_up) return status;
    std::this_thread::sleep_for(SharedLoans::kReviewPause);
  }
}

absl::Status ShapeStore::TryDelete(std::span<const absl::string_view> references,
                                   bool& lent_elsewhere) {
  ShapeTable table(*writer_);
  // In the order in which loans and pins lock them.
  const std::set<absl::string_view> listed(references.begin(), references.end());
  const auto check = [&](absl::string_view reference, std::vector<std::string>& gone) {
    HULLWIRE_RETURN_IF_ERROR(table.FindId(reference).status());
    gone.emplace_back(reference);
    if (!IsId(reference)) return absl::OkStatus();
    HULLWIRE_RETURN_IF_ERROR(CheckUnused(table, reference, listed));
    HULLWIRE_RETURN_IF_ERROR(CheckNoSceneNeeds(reference, lent_elsewhere));
    const auto names = table.ReadNames(reference);
    if (names.ok()) gone.insert(gone.end(), names->begin(), names->end());
    return names.status();
  };
  const auto change = [&](std::vector<std::string>& gone) {
    for (const absl::string_view reference : listed) {
      if (IsId(reference)) HULLWIRE_RETURN_IF_ERROR(table.Lock(reference));
    }
    // All are looked up first, so a request may repeat one, or list both a shape and its name.
    std::set<absl::string_view> checked;
    for (size_t i = 0; i < references.size(); ++i) {
      if (!checked.insert(references[i]).second) continue;
      const absl::Status status = check(references[i], gone);
      if (!status.ok()) return Prefixed(absl::StrCat("shapes[", i, "]: "), status);
    }
    for (const absl::string_view reference : listed) {
      HULLWIRE_RETURN_IF_ERROR(table.Delete(reference));
    }
    return absl::OkStatus();
  };
  return Write(*writer_, change, references, [](uint64_t) {});
}

absl::Status ShapeStore::CheckNoSceneNeeds(absl::string_view id, bool& lent_elsewhere) {
  if (const std::optional<std::string> scene = uses_.FindUser(id)) {
    return UsedByScene(id, *scene, "in a body or in its history");
  }
  const auto pinner = ShapeTable(*writer_).ReadPinner(id);
  if (!pinner.ok()) return pinner.status();
  if (!pinner->empty()) return UsedByScene(id, pinner->front(), "in its last checkpoint");
  if (!loans_) return absl::OkStatus();
  const auto scene = loans_->FindUserElsewhere(*writer_, id);
  if (!scene.ok() || !scene->has_value()) return scene.status();
  lent_elsewhere = true;
  return UsedByScene(id, **scene, "on another replica");
}

}  // namespace hullwire::server
