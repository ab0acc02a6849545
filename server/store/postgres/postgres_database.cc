#include <libpq-fe.h>

#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "server/store/open_database.h"
#include "server/store/postgres/connection.h"
#include "server/store/schema.h"
#include "server/store/status.h"
#include "server/telemetry/text.h"

namespace hullwire::server {
namespace {

// "HULW": the advisory lock under which a replica migrates.
constexpr int64_t kMigrationLock = 0x48554C57;

// The URL's hosts, ports and database. libpq's own complaints quote the URL, and so do these parts
// if the password has an unescaped / or @.
absl::StatusOr<std::string> Locate(const std::string& url) {
  const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> options(
      PQconninfoParse(url.c_str(), nullptr), PQconninfoFree);
  absl::flat_hash_map<std::string, std::string> parts;
  for (const auto* option = options.get(); option != nullptr && option->keyword; ++option) {
    if (option->val != nullptr) parts[option->keyword] = option->val;
  }
  const std::string host = parts["host"];
  const std::string port = parts["port"];
  const std::string location =
      absl::StrCat(host, port.empty() ? "" : ":", port, "/", parts["dbname"]);
  if (!options || absl::StrContains(location, '@') ||
      port.find_first_not_of("0123456789,") != std::string::npos) {
    return absl::InvalidArgumentError(
        "--store is not a URL like postgresql://USER:PASSWORD@HOST:PORT/DATABASE, or has a "
        "parameter that libpq does not know. In a password, write % / ? @ as %25 %2F %3F %40");
  }
  return absl::StrCat("postgresql://", Printable(location));
}

// 0 if nothing is there yet.
absl::StatusOr<int64_t> StoredFormat(Connection& connection) {
  // Not to_regclass, whose cache can miss a table that was made while this waited for the lock.
  const auto marked = connection.SelectNumber(
      "SELECT count(*) FROM pg_tables"
      " WHERE tablename = 'hullwire_format' AND schemaname = ANY (current_schemas(false))",
      {});
  if (!marked.ok() || *marked == 0) return marked;
  const auto format = connection.SelectNumber("SELECT format FROM hullwire_format", {});
  if (!format.ok() && !absl::IsNotFound(format.status())) return format.status();
  HULLWIRE_RETURN_IF_ERROR(CheckFormat(format.value_or(0)));
  return *format;
}

// PostgreSQL's compression is slow, and gains nothing on floats.
absl::Status StorePiecesUncompressed(Connection& connection) {
  return connection.RunScript(
      "ALTER TABLE forms ALTER bytes SET STORAGE EXTERNAL;"
      "ALTER TABLE IF EXISTS checkpoints ALTER bytes SET STORAGE EXTERNAL");
}

absl::Status Prepare(Connection& connection) {
  HULLWIRE_RETURN_IF_ERROR(connection.Run("SELECT pg_advisory_xact_lock(?)", {kMigrationLock}));
  const absl::StatusOr<int64_t> format = StoredFormat(connection);
  if (!format.ok()) return format.status();
  if (*format == kStoreFormat) {
    return CheckTables(connection.Select(
        "SELECT tablename::text FROM pg_tables WHERE schemaname = ANY (current_schemas(false))",
        {}));
  }
  if (*format == 0) {
    HULLWIRE_RETURN_IF_ERROR(
        connection.RunScript("CREATE TABLE hullwire_format (format INTEGER NOT NULL);"
                             "INSERT INTO hullwire_format VALUES (0)"));
  }
  // First, since every writer of shapes holds this row.
  HULLWIRE_RETURN_IF_ERROR(connection.Run("UPDATE hullwire_format SET format = ?", {kStoreFormat}));
  HULLWIRE_RETURN_IF_ERROR(Migrate(connection, *format));
  return StorePiecesUncompressed(connection);
}

class PostgresDatabase final : public Database {
 public:
  PostgresDatabase(std::string url, std::string location)
      : url_(std::move(url)), location_(std::move(location)) {}

  std::unique_ptr<Connection> Connect(const Patience& patience) override {
    return std::make_unique<PostgresConnection>(url_, patience, failure_counter());
  }
  bool shared() const override { return true; }
  std::string location() const override { return location_; }

 private:
  std::string url_;
  std::string location_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<Database>> OpenPostgres(const std::string& url) {
  const absl::StatusOr<std::string> location = Locate(url);
  if (!location.ok()) return location.status();
  std::unique_ptr<Database> database = std::make_unique<PostgresDatabase>(url, *location);
  using std::chrono::seconds;
  const std::unique_ptr<Connection> connection =
      database->Connect({.connect = seconds(10),
                         .statement = seconds(70),
                         .lock = seconds(60),
                         .idle_in_transaction = seconds(10)});
  const absl::Status prepared = connection->InTransaction([&] { return Prepare(*connection); });
  if (!prepared.ok()) return Prefixed(absl::StrCat("cannot open ", *location, ": "), prepared);
  return database;
}

}  // namespace hullwire::server
