#include "server/store/sqlite.h"

#include <sqlite3.h>

#include <cerrno>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "server/store/dialect.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

// Only a backup or an inspection by another program competes for the file.
constexpr int kBusyMilliseconds = 5000;
constexpr std::chrono::seconds kLongestQueueing{30};

// SQLite takes a null pointer for NULL, not for an empty value.
const char* NonNull(absl::string_view bytes) { return bytes.empty() ? "" : bytes.data(); }

int Bind(sqlite3_stmt* statement, int index, const Connection::Parameter& parameter) {
  if (const auto* text = std::get_if<absl::string_view>(&parameter)) {
    return sqlite3_bind_text64(statement, index, NonNull(*text), text->size(), SQLITE_STATIC,
                               SQLITE_UTF8);
  }
  if (const auto* blob = std::get_if<Blob>(&parameter)) {
    return sqlite3_bind_blob64(statement, index, NonNull(blob->bytes), blob->bytes.size(),
                               SQLITE_STATIC);
  }
  return sqlite3_bind_int64(statement, index, std::get<int64_t>(parameter));
}

std::string ColumnBytes(sqlite3_stmt* statement, int column) {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, column));
  if (bytes == nullptr) return "";
  return {bytes, static_cast<size_t>(sqlite3_column_bytes(statement, column))};
}

// A quota, a limit on a file's size, and a disk that is found full on syncing.
bool IsLackOfRoom(int os_error) {
  return os_error == ENOSPC || os_error == EDQUOT || os_error == EFBIG;
}

// sqlite3_system_errno() is not told why a commit failed, but the write-ahead log's file is.
int LastErrorOfLog(sqlite3* connection) {
  sqlite3_file* log = nullptr;
  sqlite3_file_control(connection, "main", SQLITE_FCNTL_JOURNAL_POINTER, &log);
  int os_error = 0;
  if (log != nullptr && log->pMethods != nullptr) {
    log->pMethods->xFileControl(log, SQLITE_FCNTL_LAST_ERRNO, &os_error);
  }
  return os_error;
}

}  // namespace

bool WriterQueue::Enter(const void* writer) {
  std::unique_lock lock(mutex_);
  writers_.push_back(writer);
  if (moved_.wait_for(lock, kLongestQueueing, [&] { return writers_.front() == writer; })) {
    return true;
  }
  std::erase(writers_, writer);
  return false;
}

void WriterQueue::Leave(const void* writer) {
  const std::lock_guard lock(mutex_);
  std::erase(writers_, writer);
  moved_.notify_all();
}

void SqliteConnection::Release::operator()(sqlite3* connection) const {
  sqlite3_close_v2(connection);
}

void SqliteConnection::Release::operator()(sqlite3_stmt* statement) const {
  sqlite3_finalize(statement);
}

void SqliteConnection::AllowCheckpointOnClose() {
  sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
}

absl::StatusOr<std::vector<std::string>> SqliteConnection::Select(const char* sql,
                                                                  Parameters parameters) {
  HULLWIRE_RETURN_IF_ERROR(EnsureOpen());
  auto& prepared = statements_[sql];
  if (!prepared) {
    sqlite3_stmt* fresh = nullptr;
    const std::string spelled = SqliteDialect(sql);
    if (sqlite3_prepare_v2(connection_.get(), spelled.c_str(), -1, &fresh, nullptr) != SQLITE_OK) {
      return LastError();
    }
    prepared.reset(fresh);
  }
  sqlite3_stmt* const statement = prepared.get();
  const bool writes_alone = !enclosed_ && sqlite3_stmt_readonly(statement) == 0;
  if (writes_alone && !writers_.Enter(this)) return BusyStore();
  const absl::Cleanup reset = [&] {
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    if (writes_alone) writers_.Leave(this);
  };

  int index = 0;
  for (const Parameter& parameter : parameters) {
    if (Bind(statement, ++index, parameter) != SQLITE_OK) return LastError();
  }
  std::vector<std::string> values;
  for (int code = sqlite3_step(statement); code != SQLITE_DONE; code = sqlite3_step(statement)) {
    if (code != SQLITE_ROW) return LastError();
    for (int column = 0; column < sqlite3_column_count(statement); ++column) {
      values.push_back(ColumnBytes(statement, column));
    }
  }
  return values;
}

absl::Status SqliteConnection::RunScript(const std::string& sql) {
  HULLWIRE_RETURN_IF_ERROR(EnsureOpen());
  const std::string spelled = SqliteDialect(sql);
  const int code = sqlite3_exec(connection_.get(), spelled.c_str(), nullptr, nullptr, nullptr);
  return code == SQLITE_OK ? absl::OkStatus() : LastError();
}

absl::Status SqliteConnection::InTransaction(FunctionRef<absl::Status()> change) {
  if (!writers_.Enter(this)) return BusyStore();
  const absl::Cleanup leave = [this] { writers_.Leave(this); };
  return Enclose("BEGIN IMMEDIATE", change);
}

absl::Status SqliteConnection::InSnapshot(FunctionRef<absl::Status()> read) {
  return Enclose("BEGIN", read);
}

absl::Status SqliteConnection::EnsureOpen() {
  if (connection_) return absl::OkStatus();
  sqlite3* connection = nullptr;
  const int code =
      sqlite3_open_v2(path_.c_str(), &connection,
                      SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(connection);
  absl::Cleanup close = [this] { connection_.reset(); };
  if (code != SQLITE_OK) return LastError();
  if (sqlite3_db_readonly(connection, "main") == 1) {
    return absl::PermissionDeniedError("the file is not writable");
  }
  sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
  sqlite3_busy_timeout(connection, kBusyMilliseconds);
  HULLWIRE_RETURN_IF_ERROR(RunScript(R"sql(
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
    PRAGMA temp_store = MEMORY;
    PRAGMA journal_size_limit = 16777216;
  )sql"));
  std::move(close).Cancel();
  return absl::OkStatus();
}

absl::Status SqliteConnection::Enclose(const char* begin, FunctionRef<absl::Status()> statements) {
  HULLWIRE_RETURN_IF_ERROR(EnsureOpen());
  enclosed_ = true;
  const absl::Cleanup undo = [this] {
    if (sqlite3_get_autocommit(connection_.get()) == 0) Run("ROLLBACK", {}).IgnoreError();
    enclosed_ = false;
  };
  HULLWIRE_RETURN_IF_ERROR(Run(begin, {}));
  HULLWIRE_RETURN_IF_ERROR(statements());
  return Run("COMMIT", {});
}

absl::Status SqliteConnection::LastError() const {
  ++failures_;
  const std::string cause = Printable(sqlite3_errmsg(connection_.get()));
  int code = sqlite3_errcode(connection_.get());
  const int detail = sqlite3_extended_errcode(connection_.get());
  const bool was_writing = detail == SQLITE_IOERR_WRITE || detail == SQLITE_IOERR_FSYNC;
  if ((code == SQLITE_IOERR && IsLackOfRoom(sqlite3_system_errno(connection_.get()))) ||
      (was_writing && IsLackOfRoom(LastErrorOfLog(connection_.get())))) {
    code = SQLITE_FULL;
  }
  switch (code) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      return absl::DataLossError(absl::StrCat("the store is damaged: ", cause));
    case SQLITE_FULL:
    case SQLITE_NOMEM:
      return absl::ResourceExhaustedError(absl::StrCat("the store has no room: ", cause));
    case SQLITE_CONSTRAINT:
      return absl::AbortedError(absl::StrCat("the store refused a change: ", cause));
    case SQLITE_BUSY:
      return BusyStore();
    default:
      return absl::UnavailableError(absl::StrCat("the store failed: ", cause));
  }
}

}  // namespace hullwire::server
