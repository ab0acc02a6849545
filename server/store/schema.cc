#include "server/store/schema.h"

#include <algorithm>
#include <string>

#include "absl/strings/str_cat.h"
#include "server/store/scene_schema.h"
#include "server/store/status.h"

namespace hullwire::server {
namespace {

// The columns run from small to large, so that a listing never reads the large ones.
constexpr const char* kShapeTables = R"sql(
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
)sql";

constexpr const char* kSharingTables = R"sql(
  CREATE TABLE pins (
    scene TEXT NOT NULL,
    shape TEXT NOT NULL REFERENCES shapes (id),
    PRIMARY KEY (scene, shape)) WITHOUT ROWID;
  CREATE INDEX pins_by_shape ON pins (shape, scene);
  CREATE TABLE changes (
    serial INTEGER NOT NULL PRIMARY KEY,
    stamp INTEGER NOT NULL,
    record BLOB);
  INSERT INTO changes (serial, stamp) VALUES (1, NOW_MS);
  CREATE TABLE borrowers (
    id INTEGER NOT NULL PRIMARY KEY,
    expires INTEGER NOT NULL);
  CREATE TABLE loans (
    shape TEXT NOT NULL REFERENCES shapes (id) ON DELETE CASCADE,
    borrower INTEGER NOT NULL REFERENCES borrowers (id) ON DELETE CASCADE,
    scene TEXT NOT NULL,
    PRIMARY KEY (shape, borrower)) WITHOUT ROWID;
)sql";

}  // namespace

absl::Status CheckFormat(int64_t format) {
  if (format < 1) return absl::FailedPreconditionError("it is not a hullwire store");
  if (format <= kStoreFormat) return absl::OkStatus();
  return absl::FailedPreconditionError(absl::StrCat("a newer release wrote it in format ", format,
                                                    "; this one reads up to ", kStoreFormat));
}

absl::Status Migrate(Connection& connection, int64_t format) {
  // Entry N takes format N to format N + 1. Add to the end; never change one that was released.
  const std::string migrations[kStoreFormat] = {
      kShapeTables,
      absl::StrCat(kSharingTables, kSceneTables),
  };
  for (; format < kStoreFormat; ++format) {
    HULLWIRE_RETURN_IF_ERROR(connection.RunScript(migrations[format]));
  }
  return absl::OkStatus();
}

absl::Status CheckTables(const absl::StatusOr<std::vector<std::string>>& tables) {
  if (!tables.ok()) return tables.status();
  for (const char* table : {"shapes", "forms", "uses", "names", "pins", "changes", "borrowers",
                            "loans", "replicas", "scenes", "checkpoints"}) {
    if (std::ranges::find(*tables, table) == tables->end()) {
      return absl::DataLossError(absl::StrCat("the store is damaged: it has no table ", table));
    }
  }
  return absl::OkStatus();
}

}  // namespace hullwire::server
