#include "server/store/sharing/change_feed.h"

#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "server/store/bytes.h"
#include "server/store/schema.h"
#include "server/store/sharing/random_tag.h"
#include "server/store/status.h"

namespace hullwire::server {
namespace {

constexpr std::chrono::milliseconds kPollPause{100};
// A replica that falls further behind empties its cache.
constexpr int64_t kChangesKept = 10'000;
constexpr int64_t kChangesPerRead = 256;
constexpr uint32_t kStaleField = 1;

bool ParseMark(const std::string& serial, const std::string& stamp, ChangeFeed::Mark& mark) {
  return absl::SimpleAtoi(serial, &mark.serial) && absl::SimpleAtoi(stamp, &mark.stamp);
}

absl::StatusOr<ChangeFeed::Mark> ReadNewest(Connection& connection) {
  const auto row =
      connection.Select("SELECT serial, stamp FROM changes ORDER BY serial DESC LIMIT 1", {});
  if (!row.ok()) return row.status();
  ChangeFeed::Mark newest;
  if (row->empty() || !ParseMark(row->front(), row->back(), newest)) {
    return absl::DataLossError("the store is damaged: its table of changes is empty");
  }
  return newest;
}

// Adds what the rows after the first made stale, and moves `mark` to the last. False unless the
// first is `mark`, and all can be read.
bool ReadOn(const std::vector<std::string>& rows, ChangeFeed::Mark& mark,
            std::vector<std::string>& stale) {
  ChangeFeed::Mark first;
  if (rows.empty() || !ParseMark(rows[0], rows[1], first) || first != mark) return false;
  for (size_t i = 3; i < rows.size(); i += 3) {
    FieldReader record(rows[i + 2]);
    for (std::string reference; record.Read(kStaleField, reference);) stale.push_back(reference);
    if (!record.read_all() || !ParseMark(rows[i], rows[i + 1], mark)) return false;
  }
  return true;
}

}  // namespace

ChangeFeed::ChangeFeed(Database& database, ShapeCache& cache, const Log& log)
    : cache_(cache),
      log_(log),
      connection_(database.Connect({.statement = std::chrono::seconds(2)})),
      seen_(ReadNewest(*connection_).value_or(Mark{})),
      repeater_(kPollPause, [this] { Follow(); }) {}

absl::Status ChangeFeed::CatchUp(Connection& connection) {
  for (Mark start = seen();;) {
    const auto rows = connection.Select(
        "SELECT serial, stamp, CASE WHEN serial > ?1 THEN record END FROM changes"
        " WHERE serial >= ?1 ORDER BY serial LIMIT ?2",
        {start.serial, kChangesPerRead});
    if (!rows.ok()) return rows.status();
    absl::StatusOr<Mark> reached = start;
    std::vector<std::string> stale;
    const bool unbroken = ReadOn(*rows, *reached, stale);
    if (!unbroken) reached = ReadNewest(connection);
    if (!reached.ok()) return reached.status();

    const std::lock_guard lock(mutex_);
    if (seen_ == start) {
      unbroken ? cache_.Invalidate(stale) : cache_.InvalidateAll();
      seen_ = *reached;
      if (std::ssize(*rows) < 3 * kChangesPerRead) return absl::OkStatus();
    } else if (unbroken && seen_.serial >= reached->serial &&
               std::ssize(*rows) < 3 * kChangesPerRead) {
      // Another thread was quicker. Its mark may lie beyond this connection's snapshot.
      return absl::OkStatus();
    }
    start = seen_;
  }
}

absl::Status ChangeFeed::BeginChange(Connection& connection) {
  const auto format = connection.SelectNumber("SELECT format FROM hullwire_format FOR_UPDATE", {});
  if (!format.ok()) return format.status();
  if (const absl::Status known = CheckFormat(*format); !known.ok()) {
    return absl::UnavailableError(
        absl::StrCat("this replica cannot change the store: ", known.message()));
  }
  return CatchUp(connection);
}

absl::StatusOr<ChangeFeed::Mark> ChangeFeed::Publish(Connection& connection,
                                                     std::span<const std::string> stale) {
  std::string record;
  for (const std::string& reference : stale) AppendField(record, kStaleField, reference);
  const int64_t stamp = RandomTag();
  const absl::StatusOr<int64_t> serial = connection.SelectNumber(
      "INSERT INTO changes (serial, stamp, record) SELECT max(serial) + 1, ?, ? FROM changes"
      " RETURNING serial",
      {stamp, Blob{record}});
  if (!serial.ok()) return serial.status();
  HULLWIRE_RETURN_IF_ERROR(
      connection.Run("DELETE FROM changes WHERE serial < ?", {*serial - kChangesKept}));
  return Mark{*serial, stamp};
}

void ChangeFeed::Pass(const Mark& published) {
  const std::lock_guard lock(mutex_);
  if (seen_.serial + 1 == published.serial) seen_ = published;
}

void ChangeFeed::Follow() {
  const absl::Status status = CatchUp(*connection_);
  if (following_.exchange(status.ok()) == status.ok()) return;
  if (status.ok()) {
    log_.Write(LogLevel::kInfo, "the store answers again");
  } else {
    log_.Write(LogLevel::kWarning,
               absl::StrCat("serving only cached shapes and names: ", status.message()));
  }
}

ChangeFeed::Mark ChangeFeed::seen() {
  const std::lock_guard lock(mutex_);
  return seen_;
}

}  // namespace hullwire::server
