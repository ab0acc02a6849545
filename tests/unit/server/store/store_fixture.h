#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include "server/store/open_database.h"
#include "server/store/shape_id.h"
#include "server/store/shape_store.h"
#include "tests/unit/server/scratch_directory.h"

namespace hullwire::server {

using Code = absl::StatusCode;
using References = std::vector<absl::string_view>;

// These are canonical as they stand.
inline ShapeRecipe Cube(double half) { return {BoxDefinition{{half, half, half}}}; }
inline ShapeRecipe Wedge() {
  return {HullDefinition{{0, 0, 0, 0, 0, 3, 0, 2, 0, 1, 0, 0, 1, 0, 3}}};
}
// Its form takes more than one piece.
inline ShapeRecipe Terrain() {
  HeightFieldDefinition field{600, 600, std::vector<float>(600 * 600), 1, 1};
  field.heights.back() = 7;
  return {field};
}

inline double HalfOf(const Shape* cube) { return cube->summary().bounds_max.x; }

// On SQLite, unless HULLWIRE_TEST_POSTGRES is the URL of a database that it may empty, as in
// tests/store.
class Store : public testing::Test {
 public:
  Store() {
    if (postgres != nullptr) {
      database = OpenPostgres(postgres).value();
      RunSql("DROP SCHEMA public CASCADE; CREATE SCHEMA public");
    }
    Reopen();
  }

  void Reopen(const Limits& limits = {}) {
    store.reset();
    database.reset();
    database =
        (postgres != nullptr ? OpenPostgres(postgres) : OpenSqlite(directory.path())).value();
    store = std::make_unique<ShapeStore>(*database, limits, log);
  }
  Code Register(const std::vector<NewShape>& entries, bool replace_names = false) {
    return store->Register(entries, replace_names, [] { return false; }).status().code();
  }
  absl::StatusOr<StoredShape> Get(absl::string_view reference) {
    return store->Get(reference, [] { return false; });
  }
  Code Resolve(const References& references, PinnedShapes& found) {
    const auto no_field = [](size_t) { return std::string(); };
    return store->Resolve(references, no_field, [] { return false; }, found).code();
  }
  // With no regard for foreign keys.
  void RunSql(const std::string& sql) const {
    const std::string unchecked = database->shared() ? "SET session_replication_role = replica;"
                                                     : "PRAGMA foreign_keys = OFF;";
    ASSERT_EQ(database->Connect({})->RunScript(unchecked + sql), absl::OkStatus());
  }

  const char* postgres = std::getenv("HULLWIRE_TEST_POSTGRES");
  ScratchDirectory directory;
  Log log{LogLevel::kError};
  std::unique_ptr<Database> database;
  std::unique_ptr<ShapeStore> store;
};

}  // namespace hullwire::server
