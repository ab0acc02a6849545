#include "server/store/postgres/connection.h"

#include <libpq-fe.h>
#include <poll.h>

#include <algorithm>
#include <array>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "server/store/dialect.h"
#include "server/store/postgres/values.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

using std::chrono::milliseconds;

// A live server reports its own timeout first, and the connection survives.
constexpr milliseconds kGrace{500};
// After a failure that was slow to come, all who queued behind it fail at once.
constexpr milliseconds kSlowFailure{1000};
constexpr milliseconds kRest{250};

// Settings that the guarantees rest on, whatever the server's defaults.
std::string SessionScript(const Patience& patience) {
  return absl::StrCat(
      "SET statement_timeout = ", patience.statement.count(),
      "; SET lock_timeout = ", patience.lock.count(),
      "; SET idle_in_transaction_session_timeout = ", patience.idle_in_transaction.count(),
      "; SET default_transaction_isolation = 'read committed'"
      "; SET tcp_keepalives_idle = 30; SET tcp_user_timeout = 30000"
      "; SELECT set_config('synchronous_commit', 'on', false)"
      "  WHERE current_setting('synchronous_commit') = 'off'");
}

bool IsReadable(int socket) {
  pollfd wanted{socket, POLLIN, 0};
  return poll(&wanted, 1, 0) > 0;
}

}  // namespace

void PostgresConnection::Release::operator()(pg_conn* connection) const { PQfinish(connection); }

void PostgresConnection::Release::operator()(pg_result* result) const { PQclear(result); }

absl::StatusOr<std::vector<std::string>> PostgresConnection::Select(const char* sql,
                                                                    Parameters parameters) {
  HULLWIRE_RETURN_IF_ERROR(EnsureOpen());
  const BoundParameters bound(parameters);
  const int count = static_cast<int>(parameters.size());
  // Prepared apart, so that the server's idle timeout also covers the sending of a large value.
  if (!prepared_.contains(sql)) {
    std::string name = absl::StrCat("s", prepared_.size());
    const std::string spelled = PostgresDialect(sql);
    HULLWIRE_RETURN_IF_ERROR(Await(PQsendPrepare(connection_.get(), name.c_str(), spelled.c_str(),
                                                 count, bound.types.data()))
                                 .status());
    prepared_.emplace(sql, std::move(name));
  }
  const absl::StatusOr<Answer> rows = Await(
      PQsendQueryPrepared(connection_.get(), prepared_.at(sql).c_str(), count, bound.values.data(),
                          bound.lengths.data(), bound.formats.data(), 1));
  if (!rows.ok()) return rows.status();
  return ValuesOf(rows->get());
}

absl::Status PostgresConnection::RunScript(const std::string& sql) {
  HULLWIRE_RETURN_IF_ERROR(EnsureOpen());
  return Await(PQsendQuery(connection_.get(), PostgresDialect(sql).c_str())).status();
}

absl::Status PostgresConnection::InTransaction(FunctionRef<absl::Status()> change) {
  return Enclose("BEGIN", change);
}

absl::Status PostgresConnection::InSnapshot(FunctionRef<absl::Status()> read) {
  return Enclose("BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY", read);
}

absl::Status PostgresConnection::EnsureOpen() {
  busy_since_ = Clock::now();
  // The rest of a transaction must not run outside it.
  if (enclosed_) return connection_ ? absl::OkStatus() : last_failure_;
  // A server that speaks unasked is saying goodbye.
  if (connection_ && !IsReadable(PQsocket(connection_.get()))) return absl::OkStatus();
  return busy_since_ < reconnect_at_ ? last_failure_ : Open();
}

absl::Status PostgresConnection::Open() {
  const std::string seconds =
      absl::StrCat(std::chrono::ceil<std::chrono::seconds>(patience_.connect).count());
  // The URL comes last, and overrides the others.
  const std::array<const char*, 5> keys = {"connect_timeout", "fallback_application_name",
                                           "target_session_attrs", "dbname", nullptr};
  const std::array<const char*, 5> values = {seconds.c_str(), "hullwired", "read-write",
                                             url_.c_str(), nullptr};
  prepared_.clear();
  connection_.reset(PQconnectdbParams(keys.data(), values.data(), 1));
  PGconn* const connection = connection_.get();
  if (PQstatus(connection) != CONNECTION_OK || PQsetnonblocking(connection, 1) != 0) {
    return Drop(PQerrorMessage(connection));
  }
  PQsetNoticeProcessor(connection, [](void* /*context*/, const char* /*notice*/) {}, nullptr);
  absl::Status set = Await(PQsendQuery(connection, SessionScript(patience_).c_str())).status();
  if (!set.ok()) connection_.reset();
  return set;
}

absl::Status PostgresConnection::Enclose(const char* begin,
                                         FunctionRef<absl::Status()> statements) {
  HULLWIRE_RETURN_IF_ERROR(RunScript(begin));
  enclosed_ = true;
  const absl::Cleanup undo = [this] {
    if (connection_ && PQtransactionStatus(connection_.get()) != PQTRANS_IDLE &&
        !RunScript("ROLLBACK").ok()) {
      connection_.reset();
    }
    enclosed_ = false;
  };
  HULLWIRE_RETURN_IF_ERROR(statements());
  // COMMIT would roll back, and call that a success.
  if (PQtransactionStatus(connection_.get()) == PQTRANS_INERROR) return last_failure_;
  return RunScript("COMMIT");
}

absl::StatusOr<PostgresConnection::Answer> PostgresConnection::Await(int sent) {
  if (sent == 0) return Drop(PQerrorMessage(connection_.get()));
  const Clock::time_point deadline = Clock::now() + patience_.statement + kGrace;
  Answer last;
  for (;;) {
    HULLWIRE_RETURN_IF_ERROR(Exchange(deadline));
    Answer next(PQgetResult(connection_.get()));
    if (!next) break;
    last = std::move(next);
  }
  if (PQstatus(connection_.get()) != CONNECTION_OK) return Drop(PQerrorMessage(connection_.get()));
  if (PQresultStatus(last.get()) != PGRES_FATAL_ERROR) return last;
  ++failures_;
  last_failure_ = FailureOf(last.get());
  // A server that has become a standby is given up, for the URL's next.
  const char* const state = PQresultErrorField(last.get(), PG_DIAG_SQLSTATE);
  if (state != nullptr && absl::string_view(state) == "25006") connection_.reset();
  return last_failure_;
}

// Until all is sent and an answer is whole.
absl::Status PostgresConnection::Exchange(Clock::time_point deadline) {
  PGconn* const connection = connection_.get();
  for (;;) {
    const int unsent = PQflush(connection);
    if (unsent < 0) return Drop(PQerrorMessage(connection));
    if (PQisBusy(connection) == 0) return absl::OkStatus();
    const milliseconds left = std::chrono::ceil<milliseconds>(deadline - Clock::now());
    pollfd wanted{PQsocket(connection), POLLIN, 0};
    if (unsent != 0) wanted.events |= POLLOUT;
    if (poll(&wanted, 1, static_cast<int>(std::max<int64_t>(left.count(), 0))) == 0) {
      return Drop("it did not answer in time");
    }
    if (PQconsumeInput(connection) == 0) return Drop(PQerrorMessage(connection));
  }
}

absl::Status PostgresConnection::Drop(absl::string_view cause) {
  ++failures_;
  const std::string line =
      absl::StrReplaceAll(absl::StripAsciiWhitespace(cause), {{"\n\t", " "}, {"\n", "; "}});
  last_failure_ =
      absl::UnavailableError(absl::StrCat("PostgreSQL is out of reach: ", Printable(line)));
  connection_.reset();
  const Clock::time_point now = Clock::now();
  if (now - busy_since_ > kSlowFailure) reconnect_at_ = now + kRest;
  return last_failure_;
}

}  // namespace hullwire::server
