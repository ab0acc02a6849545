#include "server/store/sqlite.h"

#include <sqlite3.h>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_cat.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

// Only a backup or an inspection by another program competes for the file.
constexpr int kBusyMilliseconds = 5000;

// SQLite takes a null pointer for NULL, not for an empty value.
const char* NonNull(absl::string_view bytes) { return bytes.empty() ? "" : bytes.data(); }

int Bind(sqlite3_stmt* statement, int index, const Sqlite::Parameter& parameter) {
  if (const auto* text = std::get_if<absl::string_view>(&parameter)) {
    return sqlite3_bind_text64(statement, index, NonNull(*text), text->size(), SQLITE_STATIC,
                               SQLITE_UTF8);
  }
  if (const auto* blob = std::get_if<Sqlite::Blob>(&parameter)) {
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

}  // namespace

void Sqlite::Release::operator()(sqlite3* connection) const { sqlite3_close_v2(connection); }

void Sqlite::Release::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

absl::StatusOr<Sqlite> Sqlite::Open(const std::string& path) {
  sqlite3* connection = nullptr;
  const int code =
      sqlite3_open_v2(path.c_str(), &connection,
                      SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
  Sqlite database(connection);
  if (code != SQLITE_OK) return database.LastError();
  if (sqlite3_db_readonly(connection, "main") == 1) {
    return absl::PermissionDeniedError("the file is not writable");
  }
  sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
  sqlite3_busy_timeout(connection, kBusyMilliseconds);
  return database;
}

void Sqlite::AllowCheckpointOnClose() {
  sqlite3_db_config(connection_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
}

absl::Status Sqlite::RunScript(const std::string& sql) {
  const int code = sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr);
  return code == SQLITE_OK ? absl::OkStatus() : LastError();
}

absl::StatusOr<std::vector<std::string>> Sqlite::Select(const char* sql, Parameters parameters) {
  auto& prepared = statements_[sql];
  if (!prepared) {
    sqlite3_stmt* fresh = nullptr;
    if (sqlite3_prepare_v2(connection_.get(), sql, -1, &fresh, nullptr) != SQLITE_OK) {
      return LastError();
    }
    prepared.reset(fresh);
  }
  sqlite3_stmt* const statement = prepared.get();
  const absl::Cleanup reset = [statement] {
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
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

absl::Status Sqlite::Run(const char* sql, Parameters parameters) {
  return Select(sql, parameters).status();
}

absl::Status Sqlite::InTransaction(FunctionRef<absl::Status()> change) {
  HULLWIRE_RETURN_IF_ERROR(Run("BEGIN IMMEDIATE"));
  const absl::Cleanup undo = [this] {
    if (sqlite3_get_autocommit(connection_.get()) == 0) Run("ROLLBACK").IgnoreError();
  };
  HULLWIRE_RETURN_IF_ERROR(change());
  return Run("COMMIT");
}

absl::Status Sqlite::LastError() const {
  const std::string cause = Printable(sqlite3_errmsg(connection_.get()));
  switch (sqlite3_errcode(connection_.get())) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
      return absl::DataLossError(absl::StrCat("the store is damaged: ", cause));
    case SQLITE_FULL:
    case SQLITE_NOMEM:
      return absl::ResourceExhaustedError(absl::StrCat("the store has no room: ", cause));
    default:
      return absl::UnavailableError(absl::StrCat("the store failed: ", cause));
  }
}

}  // namespace hullwire::server
