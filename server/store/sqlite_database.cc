#include <filesystem>
#include <system_error>
#include <utility>

#include "absl/strings/str_cat.h"
#include "server/store/data_directory.h"
#include "server/store/open_database.h"
#include "server/store/schema.h"
#include "server/store/sqlite.h"
#include "server/store/status.h"

namespace hullwire::server {
namespace {

// "HULW".
constexpr int64_t kApplicationId = 0x48554C57;

// 0 for an empty file. It only reads.
absl::StatusOr<int64_t> StoredFormat(Connection& connection) {
  const auto tables = connection.SelectNumber("SELECT count(*) FROM sqlite_master", {});
  const auto application = connection.SelectNumber("PRAGMA application_id", {});
  const auto format = connection.SelectNumber("PRAGMA user_version", {});
  for (const auto* number : {&tables, &application, &format}) {
    HULLWIRE_RETURN_IF_ERROR(number->status());
  }
  if (*tables == 0 && *application == 0 && *format == 0) return 0;
  HULLWIRE_RETURN_IF_ERROR(CheckFormat(*application == kApplicationId ? *format : 0));
  return *format;
}

// A check whose cost does not grow with the store.
absl::Status ReadFirstRows(Connection& connection) {
  const auto tables = connection.Select(
      "SELECT replace(name, '\"', '\"\"') FROM sqlite_master WHERE type = 'table'", {});
  if (!tables.ok()) return tables.status();
  for (const std::string& table : *tables) {
    // Through its key, and without.
    const std::string select = absl::StrCat("SELECT * FROM \"", table, "\" ");
    HULLWIRE_RETURN_IF_ERROR(connection.RunScript(
        absl::StrCat(select, "ORDER BY 1 LIMIT 1;", select, "NOT INDEXED LIMIT 1")));
  }
  return connection.RunScript("SELECT 1 FROM shapes, forms, uses, names LIMIT 0");
}

absl::Status Upgrade(Connection& connection, int64_t format) {
  HULLWIRE_RETURN_IF_ERROR(Migrate(connection, format));
  return connection.RunScript(absl::StrCat("PRAGMA application_id = ", kApplicationId,
                                           "; PRAGMA user_version = ", kStoreFormat));
}

bool HasBytes(const std::string& path) {
  std::error_code error;
  return std::filesystem::file_size(path, error) > 0 && !error;
}

class SqliteDatabase final : public Database {
 public:
  SqliteDatabase(DataDirectory directory, std::string location)
      : directory_(std::move(directory)), location_(std::move(location)) {}

  absl::Status Prepare() {
    // SQLite would start afresh, and delete the log.
    if (!HasBytes(path_) && HasBytes(path_ + "-wal")) {
      return absl::DataLossError("the store is damaged: it is empty or missing, but has a log");
    }
    const absl::StatusOr<int64_t> format = StoredFormat(first_);
    if (!format.ok()) return format.status();
    if (*format == kStoreFormat) {
      HULLWIRE_RETURN_IF_ERROR(
          CheckTables(first_.Select("SELECT name FROM sqlite_master WHERE type = 'table'", {})));
    }
    if (*format != 0) HULLWIRE_RETURN_IF_ERROR(ReadFirstRows(first_));

    HULLWIRE_RETURN_IF_ERROR(first_.RunScript("PRAGMA journal_mode = WAL"));
    if (*format < kStoreFormat) {
      HULLWIRE_RETURN_IF_ERROR(first_.InTransaction([&] { return Upgrade(first_, *format); }));
    }
    first_.AllowCheckpointOnClose();
    return absl::OkStatus();
  }

  std::unique_ptr<Connection> Connect(const Patience& /*patience*/) override {
    return std::make_unique<SqliteConnection>(path_, writers_, failure_counter());
  }
  bool shared() const override { return false; }
  std::string location() const override { return location_; }
  const std::string& path() const { return path_; }

 private:
  DataDirectory directory_;
  std::string location_;
  std::string path_ = directory_.path() / "hullwire.db";
  WriterQueue writers_;
  // The last to close, which folds the log into the file.
  SqliteConnection first_{path_, writers_, failure_counter()};
};

}  // namespace

absl::StatusOr<std::unique_ptr<Database>> OpenSqlite(const std::string& data_dir) {
  absl::StatusOr<DataDirectory> directory = DataDirectory::Claim(data_dir);
  if (!directory.ok()) return directory.status();
  auto database = std::make_unique<SqliteDatabase>(*std::move(directory), data_dir);
  if (const absl::Status prepared = database->Prepare(); !prepared.ok()) {
    return Prefixed(absl::StrCat("cannot open ", database->path(), ": "), prepared);
  }
  return std::unique_ptr<Database>(std::move(database));
}

}  // namespace hullwire::server
