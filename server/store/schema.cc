#include "server/store/schema.h"

#include <array>
#include <cstdint>

#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "server/store/status.h"

namespace hullwire::server {
namespace {

// "HULW".
constexpr int64_t kApplicationId = 0x48554C57;

// Entry N takes format N to format N + 1. Add to the end; never change one that was released.
constexpr std::array kMigrations = {
    // The columns run from small to large, so that a listing never reads the large ones.
    R"sql(
      CREATE TABLE shapes (
        id TEXT NOT NULL PRIMARY KEY,
        summary BLOB NOT NULL,
        cooked BLOB NOT NULL);
      CREATE TABLE forms (
        shape TEXT NOT NULL REFERENCES shapes (id) ON DELETE CASCADE,
        piece INTEGER NOT NULL,
        bytes BLOB NOT NULL,
        PRIMARY KEY (shape, piece));
      CREATE TABLE uses (
        shape TEXT NOT NULL REFERENCES shapes (id) ON DELETE CASCADE,
        used TEXT NOT NULL REFERENCES shapes (id) DEFERRABLE INITIALLY DEFERRED,
        PRIMARY KEY (shape, used)) WITHOUT ROWID;
      CREATE INDEX uses_by_used ON uses (used, shape);
      CREATE TABLE names (
        name TEXT NOT NULL PRIMARY KEY,
        shape TEXT NOT NULL REFERENCES shapes (id) ON DELETE CASCADE) WITHOUT ROWID;
      CREATE INDEX names_by_shape ON names (shape, name);
    )sql",
};
constexpr int64_t kFormat = kMigrations.size();

absl::StatusOr<int64_t> SelectNumber(Sqlite& database, const char* sql) {
  const auto values = database.Select(sql);
  if (!values.ok()) return values.status();
  int64_t number = 0;
  if (values->size() != 1 || !absl::SimpleAtoi(values->front(), &number)) {
    return absl::InternalError(absl::StrCat(sql, " gave no number"));
  }
  return number;
}

// 0 for an empty file. It only reads.
absl::StatusOr<int64_t> StoredFormat(Sqlite& database) {
  const auto tables = SelectNumber(database, "SELECT count(*) FROM sqlite_master");
  const auto application = SelectNumber(database, "PRAGMA application_id");
  const auto format = SelectNumber(database, "PRAGMA user_version");
  for (const auto* number : {&tables, &application, &format}) {
    HULLWIRE_RETURN_IF_ERROR(number->status());
  }
  if (*tables == 0 && *application == 0 && *format == 0) return 0;
  if (*application != kApplicationId || *format < 1) {
    return absl::FailedPreconditionError("it is not a hullwire store");
  }
  if (*format > kFormat) {
    return absl::FailedPreconditionError(absl::StrCat("a newer release wrote it in format ",
                                                      *format, "; this one reads up to ", kFormat));
  }
  return *format;
}

absl::Status Migrate(Sqlite& database, int64_t format) {
  for (; format < kFormat; ++format) {
    HULLWIRE_RETURN_IF_ERROR(database.RunScript(kMigrations[format]));
  }
  return database.RunScript(absl::StrCat("PRAGMA application_id = ", kApplicationId,
                                         "; PRAGMA user_version = ", kFormat));
}

}  // namespace

absl::StatusOr<Sqlite> OpenDatabase(const std::string& path) {
  absl::StatusOr<Sqlite> database = Sqlite::Open(path);
  if (!database.ok()) return database;
  const absl::StatusOr<int64_t> format = StoredFormat(*database);
  if (!format.ok()) return format.status();

  HULLWIRE_RETURN_IF_ERROR(database->RunScript(R"sql(
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
    PRAGMA temp_store = MEMORY;
    PRAGMA journal_size_limit = 16777216;
  )sql"));
  if (*format < kFormat) {
    HULLWIRE_RETURN_IF_ERROR(database->InTransaction([&] { return Migrate(*database, *format); }));
  }
  // Reads the first page of each table: a check whose cost does not grow with the store.
  HULLWIRE_RETURN_IF_ERROR(
      database->RunScript("SELECT length(summary) FROM shapes ORDER BY id LIMIT 1;"
                          "SELECT piece FROM forms ORDER BY shape LIMIT 1;"
                          "SELECT used FROM uses ORDER BY shape LIMIT 1;"
                          "SELECT shape FROM names ORDER BY name LIMIT 1"));
  database->AllowCheckpointOnClose();
  return database;
}

}  // namespace hullwire::server
